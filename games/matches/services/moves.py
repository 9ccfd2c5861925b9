"""A move by a person, and a move that falls due."""

from django.utils.translation import gettext_lazy as _

from games.engine import Action, Verb
from games.matches import history
from games.matches.game import Game
from games.matches.refusal import NOT_NOW, Late, Refused
from games.matches.services.log import Behind, act, retrying
from games.matches.steps import By, Pause


def play(game: Game, seat: int, verb: Verb, argument: str, prompt: str) -> Game:
    """Play for `seat` in answer to `prompt`, or raise `Refused`."""

    def attempt(game: Game) -> Game:
        if game.ending or not _answers(game, verb, prompt):
            raise Late
        if game.paused is Pause.AGREED:
            raise Refused(_("The match is paused."))
        if game.controls[seat].bot:
            raise Refused(_("A bot is playing for you. Take your seat back first."))
        if verb is Verb.NEXT:
            if not game.terms.waits_between_deals or game.state.over:
                raise Refused(NOT_NOW)
            return act(game, Action(None, verb), By.PERSON)
        return act(game, Action(seat, verb, argument), By.PERSON)

    return retrying(game, attempt)


def _answers(game: Game, verb: Verb, prompt: str) -> bool:
    if verb is Verb.CHALLENGE:  # made out of turn, so it need only be about this deal
        return prompt.startswith(f"{game.id}.{game.state.deal.number}.")
    return prompt == game.prompt


def play_due(game: Game, action: Action, by: By) -> Game:
    """Store what fell due in `game`, unless something else happened first."""
    try:
        return act(game, action, by)
    except Behind:
        return history.caught_up(game)

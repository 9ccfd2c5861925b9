"""A pair's report from a score pad: one that was opened for its game, or any other."""

from typing import NamedTuple

from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from games.matches.refusal import NOT_NOW, Refused
from games.scorepad.models import FORMAT_VERSION, Pad
from games.scorepad.parts import sides_of
from games.scorepad.services import open_pad
from games.tournaments.models import Fixture, GamePad, Pair
from games.tournaments.outcomes import GameResult
from games.tournaments.programme import Programme
from games.tournaments.services import results
from games.tournaments.services.locking import amending


def pad_for(pair: Pair, fixture_id: int) -> Pad:
    """The pair's one pad for a game. The first pair of the game is its first side."""
    with amending(pair.tournament_id) as programme:
        fixture = programme.fixture(fixture_id)
        if pair not in fixture.pairs or not fixture.real or fixture.decided:
            raise Refused(NOT_NOW)
        if kept := fixture.pads.filter(pair=pair).first():
            return kept.pad
        seated = [each.names[at] for at in (0, 1) for each in fixture.pairs]
        pad = open_pad(programme.tournament.rules, seated, pair.get_absolute_url())
        return fixture.pads.create(pair=pair, pad=pad).pad


def hand_in(pad: Pad) -> None:
    kept = GamePad.objects.filter(pad=pad).first()
    if kept is None:
        raise Refused(_("This pad no longer belongs to a game. Give the score to the organiser."))
    results.report(kept.pair, kept.fixture_id, GameResult.of_score(*pad.score))


class PadReading(NamedTuple):
    """What a pair would report, if it was this side of a pad."""

    names: str
    tokens: int
    game: Fixture
    score: tuple[int, ...]


def readings(programme: Programme, pair: Pair, at_hand: QuerySet[Pad]) -> list[PadReading]:
    """The two ways to read a pad that was not opened from the game, as either side may be ours."""
    game = next((each for each in programme.open if each.real and pair in each.pairs), None)
    if game is None or game.reported:
        return []
    pad = at_hand.filter(back="", format_version=FORMAT_VERSION, used_at__gte=game.drawn_at).first()
    if pad is None or pad.rules.players != 4 or not pad.lines:
        return []
    score, own = pad.score, game.pairs.index(pair)
    return [
        PadReading(side.names, score[side.number], game, score[:: 1 if side.number == own else -1])
        for side in sides_of(pad.rules, tuple(pad.players))
    ]


def game_awaiting(player_id: int) -> Fixture | None:
    """The latest of a player's games with real cards that has no score yet."""
    pairs = Pair.objects.filter(competitors__player=player_id)
    unscored = Fixture.objects.filter(real=True, decided=False, reported=[])
    return unscored.filter(Q(first__in=pairs) | Q(second__in=pairs)).order_by("drawn_at").last()

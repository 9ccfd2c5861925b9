"""Playing the computer: a private, unrated match with no clock."""

from django.db import transaction

from games.bots import Level
from games.engine import Action, Cards, Phase, Rules, Verb
from games.engine.deck import gathered
from games.matches import history
from games.matches.models import Match
from games.matches.refusal import NOT_NOW, Refused
from games.matches.services import log, results
from games.matches.steps import By, Ending
from games.matches.terms import COMPUTER, Terms
from games.tables.models import Status, Table
from games.tables.services.locking import sitting_at
from games.tables.services.seating import Setup, open_table
from games.tables.services.sitting import Sitting


def open_practice(player_id: int, rules: Rules, level: Level, terms: Terms = COMPUTER) -> Table:
    """Open a practice table in place of the player's last one, so that they never pile up."""
    with transaction.atomic():
        for earlier in Table.objects.filter(practice=True, seats__player_id=player_id):
            with sitting_at(earlier.pk) as sitting:
                _call_off(sitting)
                sitting.vacate(sitting.seat_of(player_id).number)
        table = open_table(player_id, Setup(rules, turn_clock=0, watchable=False), terms=terms)
        with sitting_at(table.pk) as sitting:
            for number in sitting.free:
                sitting.seat_bot(number, level)
            sitting.start()
    return sitting.table


def new_match(table_id: int, player_id: int) -> None:
    with sitting_at(table_id) as sitting:
        _require_practice(sitting, player_id)
        _call_off(sitting)
        sitting.start()


def restart(table_id: int, player_id: int) -> None:
    """Begin again with the same first deal."""
    with sitting_at(table_id) as sitting:
        _require_practice(sitting, player_id)
        game, match = sitting.game, sitting.table.match
        assert match is not None
        first_deck = _first_deck(match)
        sitting.table.deck = " ".join(gathered(game.state.deal))
        sitting.start(match.dealer)
        results.discard(game)
        if first_deck:
            _deal_again(sitting, first_deck)


def _require_practice(sitting: Sitting, player_id: int) -> None:
    sitting.seat_of(player_id)
    if not sitting.table.terms.restarts:
        raise Refused(NOT_NOW)


def _call_off(sitting: Sitting) -> None:
    if sitting.table.status == Status.PLAYING:
        sitting.finish(Ending.ABANDONED)


def _first_deck(match: Match) -> Cards | None:
    deals = (game.state.deal for game in history.replayed(match))
    return next((deal.deck for deal in deals if deal.phase not in (Phase.SHUFFLE, Phase.CUT)), None)


def _deal_again(sitting: Sitting, deck: Cards) -> None:
    deal = sitting.game.state.deal
    sitting.game = log.act(sitting.game, Action(deal.turn, Verb.SHUFFLE, deck=deck), By.HOUSE)
    deal = sitting.game.state.deal
    if deal.phase is Phase.CUT:
        sitting.game = log.act(sitting.game, Action(deal.turn, Verb.DECLINE), By.HOUSE)

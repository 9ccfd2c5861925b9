"""The table of an online game: opening it, keeping its seats right, and closing it."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from games.matches.terms import Terms
from games.notifications.kinds import NotificationKind
from games.notifications.services import notify
from games.tables.models import Status, Table
from games.tables.services import oversight, reserving, seating
from games.tables.services.locking import Closed, sitting_at
from games.tournaments.models import Competitor, Fixture, Pair

BELATED_WAIT = timedelta(days=1)
CALLED = NotificationKind(
    "tournament_game",
    label=_("My tournament game is ready"),
    wording=_("Your game in %(tournament)s is ready. Come to the table."),
    fresh_for=timedelta(minutes=10),
)


def open_for(fixture: Fixture) -> None:
    """Open a game's table. Hold the tournament's lock, so that it gets only one."""
    tournament, limit = fixture.tournament, fixture.last_deal_at
    wait = BELATED_WAIT if fixture.belated else timedelta(minutes=tournament.wait)
    terms = Terms(
        "tournament",
        reserved=True,
        may_pause=False,
        rematches=False,
        home=tournament.get_absolute_url(),
        home_name=tournament.name,
        last_deal_at=limit.timestamp() if limit else None,
    )
    setup = seating.Setup(tournament.rules, tournament.turn_clock, boards=fixture.boards)
    fixture.table, fixture.to_call = seating.create_table(setup, terms), False
    fixture.save(update_fields=["table", "to_call"])
    with sitting_at(fixture.table.pk) as sitting:
        sitting.table.answer_by = sitting.now + wait
    _seat(fixture, fixture.table)


def reseat(pair: Pair) -> None:
    """Correct the seats after a change of player, at a table that has not begun."""
    own = Fixture.objects.filter(Q(first=pair) | Q(second=pair), table__status=Status.WAITING)
    for fixture in own.filter(decided=False):
        if fixture.table:
            with suppress(Closed):
                _seat(fixture, fixture.table)


def close(fixture: Fixture) -> None:
    """Close a game's table, unless it shows a result: that is left to its players."""
    if fixture.table and fixture.table.status != Status.FINISHED:
        with suppress(Closed):
            oversight.close(fixture.table.pk)


def _seat(fixture: Fixture, table: Table) -> None:
    first, second = (
        list(Competitor.objects.filter(pair=pair).values_list("player", flat=True))
        for pair in (fixture.first_id, fixture.second_id)
    )
    called = reserving.reserve(table.pk, [first[0], second[0], first[1], second[1]])
    notify(CALLED, called, table.get_absolute_url(), tournament=fixture.tournament.name)

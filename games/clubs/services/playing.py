"""The Play button, which puts members together at the club's tables."""

from contextlib import suppress
from datetime import timedelta

from django.db.models import Count, Q

from accounts.limits import Limit, allow
from games.clubs import news, presence
from games.clubs.models import Club, Member
from games.clubs.services.locking import acting, redraw
from games.matches.refusal import Refused
from games.matches.terms import Terms
from games.tables.models import Status, Table
from games.tables.services import seating

KIND = "club"
CALLS_FOR_PLAYERS = Limit("club-calls", times=1, per=timedelta(minutes=20))


def play(member: Member) -> Table:
    """The member's own seat, or one at the fullest table under the club's rules, or a new table."""
    with acting(member) as club:
        own = presence.open_tables(club).filter(seats__player=member.player)
        if held := own.order_by("-pk").first():
            if not (held.status == Status.FINISHED and held.of_club.round):
                return held
            seating.leave(held.pk, member.player_id)
        table = _sit_with_others(club, member.player_id)
        if table is None:
            table = open_table(club)
            seating.sit(table.pk, member.player_id)
        if not is_full(table) and allow(CALLS_FOR_PLAYERS, club.pk):
            absent = club.members.exclude(player__in=presence.here(club))
            news.tell(
                club, news.PLAYERS_NEEDED, absent.values_list("player", flat=True), member.player_id
            )
        return table


def _sit_with_others(club: Club, player_id: int) -> Table | None:
    between = presence.open_tables(club).filter(of_club__round=None).exclude(status=Status.PLAYING)
    counted = between.annotate(
        here=Count("seats__player", filter=Q(seats__away=False)), people=Count("seats__player")
    )
    for table in counted.filter(people__lt=club.rules.players).order_by("-here", "-people", "pk"):
        if (table.rules, table.turn_clock) == (club.rules, club.turn_clock):
            with suppress(Refused):
                seating.sit(table.pk, player_id)
                return table
    return None


def open_table(club: Club, round_number: int | None = None) -> Table:
    terms = Terms(
        KIND,
        starts_when_full=True,
        rematches=round_number is None,
        home=club.get_absolute_url(),
        home_name=club.name,
    )
    table = seating.create_table(seating.Setup(club.rules, club.turn_clock), terms)
    club.tables.create(table=table, round=round_number)
    return table


def is_full(table: Table) -> bool:
    return table.seats.count() == table.rules.players


def call(club: Club, table: Table) -> None:
    """Have the club's pages take a table's missing players to it, and tell any who are elsewhere.

    The table's lock is held, so this must not take the club's.
    """
    seated = club.members.filter(player__seats__table=table).exclude(called_to=table)
    present = presence.at(Table.objects.filter(pk=table.pk))
    if missing := set(seated.values_list("player", flat=True)) - present:
        club.members.filter(player__in=missing).update(called_to=table)
        sent_back = presence.at(Table.objects.filter(of_club__club=club, status=Status.CLOSED))
        news.tell(club, news.SEAT_READY, missing - presence.on_its_pages(club) - sent_back)


def calling_table(member: Member) -> Table | None:
    """The table that is waiting for the member. A redirect can be lost, so the call stands."""
    if member.called_to_id is None:
        return None
    held = presence.open_tables(member.club).filter(seats__player=member.player)
    table = held.filter(pk=member.called_to_id).exclude(status=Status.FINISHED).first()
    if table is None:
        end_call(member.called_to_id, member.player_id)
    return table


def end_call(table_id: int, player_id: int) -> None:
    called = Member.objects.filter(called_to=table_id, player=player_id)
    if member := called.select_related("club").first():
        called.update(called_to=None)
        redraw(member.club)

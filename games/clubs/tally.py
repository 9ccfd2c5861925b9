"""A club's tally, summed from its shares whenever it is read, so that a voided match leaves it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import date, datetime

from django.db.models import Count, F, FilteredRelation, Q, QuerySet, Sum

from accounts.models import Player
from games.clubs.models import Club, ClubMatch, Night, Season, Share
from games.duplicate.ranking import RankedScorecard, daily_results

Matches = QuerySet[ClubMatch]
Shares = QuerySet[Share]


@dataclass(frozen=True, slots=True)
class TallyRow:
    """One line of the tally: a player's, or a pair's."""

    ids: tuple[int, ...]
    names: tuple[str, ...]
    played: int
    won: int
    tokens: int
    conceded: int
    kapothis: int
    place: int


@dataclass(frozen=True, slots=True)
class Rivalry:
    name: str
    played: int
    won: int
    lost: int


@dataclass(frozen=True, slots=True)
class ClubResult:
    pk: int
    key: str | None  # of its replay
    ended_at: datetime | None
    sides: tuple[tuple[tuple[str, ...], int, bool], ...]  # names, tokens, and whether they won


def of_night(club: Club, night: Night | None) -> tuple[Matches, Shares]:
    matches = _counted(club).filter(night=night)
    return matches, Share.objects.filter(of__in=matches)


def of_season(club: Club, season: Season | None) -> tuple[Matches, Shares]:
    """What counts in a season, or with None in all time."""
    within = Q(season=season) if season else Q()
    voided = list(club.matches.filter(match__voided=True).values_list("pk", flat=True))
    return _counted(club).filter(within), club.shares.filter(within).exclude(of__in=voided)


def _counted(club: Club) -> Matches:
    return club.matches.filter(ended_at__isnull=False).exclude(match__voided=True)


def by_player(club: Club, shares: Shares) -> list[TallyRow]:
    return _summed(club, shares, ["player"])


def by_pair(club: Club, shares: Shares, most: int) -> list[TallyRow]:
    return _summed(club, shares.filter(partner__gt=F("player")), ["player", "partner"], most)


def _summed(club: Club, shares: Shares, who: list[str], most: int | None = None) -> list[TallyRow]:
    """Sum and rank shares: by wins, token difference, then tokens. Level rows share a place."""
    sums = shares.values(*who).annotate(
        played=Count("*"),
        wins=Count("side", filter=Q(won=True)),
        taken=Sum("tokens"),
        given=Sum("conceded"),
        sweeps=Sum("kapothis"),
    )
    ordered = sums.order_by("-wins", F("given") - F("taken"), "-taken", *who)
    lines = list(ordered.values_list(*who, "played", "wins", "taken", "given", "sweeps")[:most])
    named = names_in(club, {each for line in lines for each in line[: len(who)]})
    places: dict[tuple[int, ...], int] = {}
    rows = []
    for at, (*ids, played, won, tokens, conceded, kapothis) in enumerate(lines, 1):
        place = places.setdefault((won, tokens, conceded), at)
        names = tuple(named[each] for each in ids)
        rows.append(TallyRow(tuple(ids), names, played, won, tokens, conceded, kapothis, place))
    return rows


def head_to_head(club: Club, shares: Shares, player_id: int, most: int) -> list[Rivalry]:
    """One player's matches against each other player, the most met first."""
    lines = (
        shares.filter(player=player_id)
        .annotate(rival=FilteredRelation("of__shares", condition=Q(of__shares__side=1 - F("side"))))
        .filter(rival__isnull=False)
        .values_list("rival__player")
        .annotate(
            played=Count("*"),
            wins=Count("side", filter=Q(won=True)),
            losses=Count("side", filter=Q(rival__won=True)),
        )
        .order_by("-played", "rival__player")[:most]
    )
    named = names_in(club, [line[0] for line in lines])
    return [Rivalry(named[rival], *counts) for rival, *counts in lines]


def results(club: Club, matches: Matches, start: int, stop: int) -> list[ClubResult]:
    """A page of the club's results, the newest first."""
    newest = matches.select_related("match").prefetch_related("shares").order_by("-ended_at")
    shown = list(newest[start:stop])
    named = names_in(club, {share.player_id for each in shown for share in each.shares.all()})

    def side(shares: Sequence[Share], tokens: int) -> tuple[tuple[str, ...], int, bool]:
        return tuple(named[each.player_id] for each in shares), tokens, any(s.won for s in shares)

    return [
        ClubResult(
            each.pk,
            each.match.key if each.match else None,
            each.ended_at,
            tuple(
                side([share for share in each.shares.all() if share.side == number], tokens)
                for number, tokens in enumerate(each.score)
            ),
        )
        for each in shown
    ]


def daily_boards(club: Club, day: date) -> list[tuple[str, RankedScorecard]]:
    """The members who finished that day's boards, by name, best first."""
    placings = daily_results(club.members.values_list("player", flat=True), day)
    placed = {pk: each for each in placings if (pk := each.scorecard.player_id)}
    named = names_in(club, placed)
    return [(named[pk], placing) for pk, placing in placed.items()]


def names_in(club: Club, player_ids: Collection[int]) -> dict[int, str]:
    """What the club calls each. A former member has their own name again."""
    if not player_ids:
        return {}
    nicknames = club.nicknames()
    players = Player.objects.filter(pk__in=player_ids).values_list("pk", "name")
    return {pk: nicknames.get(pk, name) for pk, name in players}

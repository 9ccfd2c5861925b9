"""The result of a match, and the offer of a rematch."""

from dataclasses import dataclass
from datetime import datetime

from django.urls import reverse

from games.board.chairs import Chair, name_of
from games.board.scene import team
from games.engine import Rules
from games.live.regions import Region
from games.matches.lineup import Occupant, Unrated
from games.matches.steps import Ending
from games.matches.terms import Terms
from games.play.page import MatchView, TablePage
from games.play.parts.inviting import InvitationMixin
from games.play.parts.vacancy import Vacancy, vacancy
from games.tables.state import Wins
from ratings.reports import SeatReport


@dataclass(frozen=True, slots=True)
class FinalSide:
    """One side at the end of the match."""

    team: str
    members: tuple[Occupant, ...]  # the viewer first
    score: int
    won: bool
    mine: bool

    @property
    def names(self) -> list[str]:
        return [name_of(member) for member in self.members]


@dataclass(frozen=True, slots=True)
class MatchOutcome(Region):
    """The part of the result that is not drawn again each time that somebody gets ready."""

    template = "play/between/outcome.html"
    fleeting = True

    key: str
    rules: Rules
    ending: Ending | None
    standings: tuple[FinalSide, ...]  # the viewer's side first
    unrated: Unrated | None
    report: SeatReport | None

    @property
    def winners(self) -> FinalSide | None:
        return next((each for each in self.standings if each.won), None)

    @property
    def tokens(self) -> range:
        return range(self.rules.goal)


@dataclass(frozen=True, slots=True)
class MatchResult(InvitationMixin, Region):
    template = "play/between/result.html"
    element = "between"
    fleeting = True

    outcome: MatchOutcome
    code: str
    origin: str
    next_rules: Rules
    terms: Terms
    chairs: tuple[Chair, ...]
    answer_by: datetime | None
    is_host: bool
    vacancy: Vacancy
    wins: Wins = ()

    @property
    def ready(self) -> bool:
        return any(chair.mine and chair.ready for chair in self.chairs)

    @property
    def has_room(self) -> bool:
        """Whether the viewer could bring a friend, to a free seat or to a bot's."""
        people = [chair for chair in self.chairs if chair.occupant and not chair.occupant.level]
        return self.vacancy is Vacancy.SEATED and len(people) < len(self.chairs)

    @property
    def replay(self) -> str:
        return reverse("replays:replay", args=[self.outcome.key])


def result(page: TablePage, sight: MatchView, chairs: tuple[Chair, ...]) -> MatchResult:
    table, view, report = page.table, sight.view, page.snapshot.report.of(page.viewer.id)
    standings = _standings(sight, table.lineup, left=bool(report and report.left))
    return MatchResult(
        outcome=MatchOutcome(sight.key, view.rules, sight.ending, standings, table.unrated, report),
        code=table.code,
        origin=page.origin,
        next_rules=table.rules,
        terms=table.terms,
        chairs=chairs,
        answer_by=min(filter(None, [table.answer_by, table.fills_at]), default=None),
        is_host=page.is_host,
        vacancy=vacancy(page),
        wins=table.wins,
    )


def _standings(
    sight: MatchView, lineup: tuple[Occupant, ...], *, left: bool
) -> tuple[FinalSide, ...]:
    view, rules, bottom = sight.view, sight.view.rules, sight.view.seat or 0
    in_turn = [(bottom + step) % rules.players for step in rules.seats]
    return tuple(
        FinalSide(
            team=team(rules.sides, bottom, seat),
            members=tuple(lineup[each] for each in in_turn[step :: rules.sides]),
            score=view.score[rules.side(seat)],
            won=rules.side(seat) == sight.winner,
            mine=seat == view.seat and not left,
        )
        for step, seat in enumerate(in_turn[: rules.sides])
    )

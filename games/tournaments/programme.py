"""A whole tournament, read in four queries, and what follows from its results."""

from functools import cached_property

from django.utils.translation import gettext as _

from games.matches.refusal import Refused
from games.tournaments.models import FORMAT_VERSION, Fixture, Format, Pair, Tournament
from games.tournaments.pairing import knockout, round_robin, swiss
from games.tournaments.pairing.meetings import Draw, Meeting
from games.tournaments.pairing.standings import Placing, standings


class Programme:
    def __init__(self, tournament: Tournament) -> None:
        if tournament.format_version > FORMAT_VERSION:
            raise Refused(_("This tournament was made by a newer version of the site."))
        self.tournament = tournament
        # The games first: every pair that they name is then there to be read.
        self.fixtures = list(tournament.fixtures.select_related("table").defer("table__deck"))
        self.pairs = {pair.pk: pair for pair in tournament.pairs.prefetch_related("competitors")}
        self.rounds: list[list[Fixture]] = [[] for _each in range(self.round)]
        for fixture in self.fixtures:
            fixture.first = self.pairs[fixture.first_id]
            fixture.second = self.pairs[fixture.second_id] if fixture.second_id else None
            self.rounds[fixture.round - 1].append(fixture)

    @property
    def round(self) -> int:
        """The number of the latest round that has begun, from 1."""
        return self.fixtures[-1].round if self.fixtures else 0

    @cached_property
    def field(self) -> list[int]:
        return [pair.pk for pair in self.pairs.values() if pair.drawn]

    @property
    def open(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if not fixture.decided]

    @cached_property
    def meetings(self) -> list[Meeting]:
        return [fixture.meeting for fixture in self.fixtures]

    @cached_property
    def standings(self) -> list[Placing]:
        return standings(self.tournament.format, self.field, self.meetings)

    @property
    def last_round(self) -> int:
        size = len(self.field)
        if self.tournament.format == Format.KNOCKOUT:
            return knockout.rounds(size)
        if self.tournament.format == Format.ROUND_ROBIN:
            return round_robin.rounds(size)
        wanted = max(self.tournament.rounds or swiss.usual_rounds(size), self.round)
        return min(wanted, round_robin.rounds(size))

    @property
    def finished(self) -> bool:
        if not self.round or self.open:
            return False
        if self.round >= self.last_round:
            return True
        if self.tournament.format == Format.KNOCKOUT:
            return not self.bracket(self.round + 1)
        return sum(not self.pairs[pair].withdrawn for pair in self.field) < 2

    def fixture(self, fixture_id: int) -> Fixture:
        for fixture in self.fixtures:
            if fixture.pk == fixture_id and fixture.second:
                return fixture
        raise Refused(_("That game is not in the draw."))

    def pair(self, pair_id: int) -> Pair:
        if pair_id not in self.pairs:
            raise Refused(_("That pair is not entered."))
        return self.pairs[pair_id]

    def meetings_of(self, number: int) -> list[Meeting]:
        return [each for each in self.meetings if each.round == number]

    def has_third_place(self, number: int) -> bool:
        return self.tournament.third_place and number == self.last_round

    def bracket(self, number: int) -> Draw:
        """What is known of a knockout's round, from the one before."""
        previous = self.meetings_of(number - 1)
        return knockout.following(previous, third_place=self.has_third_place(number))

    def next_draw(self) -> Draw:
        number, kind = self.round + 1, self.tournament.format
        if kind == Format.KNOCKOUT:
            return self.bracket(number) if self.round else knockout.opening(self.field)
        if kind == Format.ROUND_ROBIN:
            return round_robin.draw(self.field, number)
        scores = {
            each.pair: round(100 * each.figures["percentage"])
            if kind == Format.DUPLICATE
            else each.wins
            for each in self.standings
            if not self.pairs[each.pair].withdrawn
        }
        return swiss.draw(scores, self.meetings, self.last_round - number)

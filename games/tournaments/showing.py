"""The live parts of a tournament's page. Once the programme is read, none of them queries."""

from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from django.utils.translation import gettext_lazy as _

from games.live.regions import Region, Rendered, draw_template
from games.tournaments.models import Fixture, Format, Pair, Ruling
from games.tournaments.pairing import knockout
from games.tournaments.pairing.standings import ORDER, Placing
from games.tournaments.programme import Programme

MOST_CORRECTIONS = 50
FIGURES = {
    "wins": (_("Wins"), _("Games won. A walkover is a win with no tokens.")),
    "tied_wins": (_("Head to head"), _("Wins against the pairs that have as many wins.")),
    "opponent_wins": (_("Opponents"), _("The wins of all its opponents, added up.")),
    "difference": (_("Difference"), _("Tokens won, less tokens given.")),
    "tokens": (_("Tokens"), _("Tokens won.")),
    "percentage": (
        _("Percentage"),
        _(
            "On each board, the share of those who held the same cards and did worse; equals "
            "count half. A walkover scores 60 and 0, and a bye is left out."
        ),
    ),
    "total": (_("Total"), _("Tokens won, less tokens given.")),
}


def round_name(programme: Programme, number: int) -> str:
    if programme.tournament.format == Format.KNOCKOUT:
        names = [_("Final"), _("Semi-finals"), _("Quarter-finals")]
        if (to_go := programme.last_round - number) < len(names):
            return str(names[to_go])
    return str(_("Round %(number)s") % {"number": number})


@dataclass(frozen=True)
class BracketSlot:
    """A place in the bracket: its game, or the pairs that are through to it so far."""

    fixture: Fixture | None
    through: list[Pair | None]
    for_third: bool


class TournamentState:
    """What everybody sees of one revision, with one round's games in full."""

    def __init__(self, programme: Programme, number: int | None = None) -> None:
        self.programme, self.tournament = programme, programme.tournament
        self.number = number if number and number <= programme.round else programme.round
        self.helpers = set(self.tournament.helpers.values_list("pk", flat=True))
        unusual = self.tournament.rulings.exclude(measure=Ruling.Measure.ENTERED)
        self.corrections = list(unusual.with_names()[:MOST_CORRECTIONS])
        self._shared: dict[str, list[Region]] = {}

    def shared(self, language: str) -> list[Region]:
        if language not in self._shared:
            self._shared[language] = [self._draw(each, language) for each in ("state", "results")]
        return self._shared[language]

    def regions(self, language: str, player_id: int | None, secret: str = "") -> list[Region]:
        pair = self.pair_of(player_id, secret)
        runs = player_id is not None and player_id in (self.tournament.organiser_id, *self.helpers)
        games = [each for each in self.programme.fixtures if pair in (each.first, each.second)]
        game = next((each for each in games if not each.decided), games[-1] if games else None)
        own: dict[str, Any] = {"pair": pair, "game": pair and game}
        if pair and game:
            own["eliminated"] = self._is_out(pair, game)
            own["side"] = game.pairs.index(pair)
            own["opponents"] = game.second if pair == game.first else game.first
        if pair:
            own["placing"] = next((each for each, who in self.table if who == pair), None)
        return [
            self._draw("own", language, **own),
            self._draw("console", language, runs=runs),
            *self.shared(language),
        ]

    def _is_out(self, pair: Pair, latest: Fixture) -> bool:
        programme, meeting = self.programme, latest.meeting
        plays_for_third = programme.has_third_place(latest.round + 1) and meeting.loser == pair.pk
        lost = latest.decided and meeting.winner != pair.pk
        return self.tournament.format == Format.KNOCKOUT and lost and not plays_for_third

    @property
    def heading(self) -> tuple[object, ...]:
        """Its name, and what decides who may see it. A page reloads when these change."""
        tournament = self.programme.tournament
        return tournament.name, tournament.listed, tournament.club_id

    def pair_of(self, player_id: int | None, secret: str) -> Pair | None:
        return self._pairs_by_key.get(secret or player_id)

    @cached_property
    def _pairs_by_key(self) -> dict[str | int | None, Pair]:
        pairs = self.programme.pairs.values()
        by_key: dict[str | int | None, Pair] = {pair.secret: pair for pair in pairs}
        by_key.update((player, pair) for pair in pairs for player in pair.player_ids)
        return by_key

    @cached_property
    def table(self) -> list[tuple[Placing, Pair]]:
        return [(each, self.programme.pairs[each.pair]) for each in self.programme.standings]

    @property
    def champions(self) -> list[Pair]:
        """The tournament's winners. There are none if neither pair came to the final."""
        top = [(each, pair) for each, pair in self.table if each.place == 1]
        if self.tournament.format == Format.KNOCKOUT:
            last = self.programme.last_round
            final = [each.winner for each in self.programme.meetings_of(last)[:1]]
            return [pair for _each, pair in top if pair.pk in final]
        return [pair for each, pair in top if each.wins or each.figures.get("percentage")]

    @property
    def figures(self) -> list[tuple[Any, Any]]:
        return [FIGURES[name] for name in ORDER[self.tournament.format] if name in FIGURES]

    @property
    def games(self) -> list[Fixture]:
        """The round on show, after any earlier game that has been reopened."""
        reopened = [each for each in self.programme.open if each.round < self.number]
        return reopened + self.programme.rounds[self.number - 1]

    @cached_property
    def ends_at(self) -> datetime | None:
        return min(filter(None, (each.last_deal_at for each in self.programme.open)), default=None)

    @property
    def bracket(self) -> list[tuple[int, list[BracketSlot]]]:
        programme, last = self.programme, self.programme.last_round
        games = {(each.round, each.position): each for each in programme.fixtures}

        def slot(number: int, position: int, for_third: bool = False) -> BracketSlot:
            start = 0 if for_third else 2 * position
            feeders = [games.get((number - 1, start + at)) for at in (0, 1)]
            meetings = [each.meeting if each else None for each in feeders]
            through = [each and (each.loser if for_third else each.winner) for each in meetings]
            pairs = [programme.pairs[each] if each else None for each in through]
            return BracketSlot(games.get((number, position)), pairs, for_third)

        rounds = [
            (number, [slot(number, at) for at in range(2 ** (last - number))])
            for number in range(1, last + 1)
        ]
        if programme.has_third_place(last) and len(programme.field) > 3:
            rounds[-1][1].append(slot(last, knockout.THIRD_PLACE, for_third=True))
        return rounds

    def _draw(self, part: str, language: str, **more: Any) -> Region:
        context = {"display": self, "programme": self.programme, "tournament": self.tournament}
        return Rendered(
            part, draw_template(f"tournaments/{part}.html", part, language, context | more)
        )

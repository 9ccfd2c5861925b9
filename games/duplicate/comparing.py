"""Two plays of one board, side by side."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import zip_longest

from games.duplicate import scoring
from games.duplicate.models import Scorecard
from games.engine import Card, Cards
from games.engine.cards import in_order
from games.engine.state import Deal
from games.matches import history


@dataclass(frozen=True, slots=True)
class CardDown:
    card: Card
    seat: int
    number: int  # from 1, within the deal
    won: bool
    parting: bool  # the first card at which the two plays differ


@dataclass(frozen=True, slots=True)
class BoardPlay:
    """A board as one holder played it."""

    scorecard: Scorecard
    deal: Deal
    margin: int

    @property
    def cards(self) -> list[Card]:
        return [play.card for trick in self.deal.tricks for play in trick.plays]

    @property
    def hands(self) -> list[Cards]:
        """The hands as they were dealt, by seat."""
        plays = [play for trick in self.deal.tricks for play in trick.plays]
        return [
            in_order([*left, *(play.card for play in plays if play.seat == seat)])
            for seat, left in enumerate(self.deal.hands)
        ]

    def tricks(self, parting: int | None) -> list[list[CardDown]]:
        return [
            [
                CardDown(card, seat, number, seat == trick.winner, number == parting)
                for number, (seat, card) in enumerate(trick.plays, 4 * before + 1)
            ]
            for before, trick in enumerate(self.deal.tricks)
        ]


def two_plays(board: int, *scorecards: Scorecard | None) -> list[BoardPlay]:
    """The plays of the first two different scorecards that have played the board."""
    holders = [each for each in dict.fromkeys(scorecards) if each and board < len(each.scored)]
    return [play for each in holders[:2] if (play := _play_of(each, board))]


def _play_of(scorecard: Scorecard, board: int) -> BoardPlay | None:
    with suppress(history.BrokenLog):
        for game in history.replayed(scorecard.match) if scorecard.match else ():
            if len(results := game.state.results) > board:
                return BoardPlay(scorecard, game.state.deal, scoring.margin(results[-1].award))
    return None


def side_by_side(plays: list[BoardPlay]) -> list[list[tuple[BoardPlay, list[CardDown]]]]:
    """A row for each trick. Plays under different trumps have parted already, at the call."""
    parting = None
    if len({play.deal.trump for play in plays}) == 1:
        abreast = enumerate(zip(*(play.cards for play in plays), strict=False), 1)
        parting = next((number for number, cards in abreast if len(set(cards)) > 1), None)
    rows = zip_longest(*(play.tricks(parting) for play in plays), fillvalue=[])
    return [list(zip(plays, row, strict=True)) for row in rows]

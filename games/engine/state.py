"""All that there is to know about a match. Only `view` may show it to anyone."""

from dataclasses import dataclass
from enum import StrEnum

from games.engine.actions import Action, Verb
from games.engine.cards import Card, Cards, Suit
from games.engine.rules import Rules
from games.engine.tricks import Play, Trick


class Phase(StrEnum):
    SHUFFLE = "shuffle"
    CUT = "cut"
    TRUMP = "trump"
    HALF = "half"  # the caller's opponents are asked whether they will play half court
    CLOSE = "close"  # all four are asked whether they will play alone
    EXCHANGE = "exchange"  # the lone player's partner gives two cards, and gets two back
    PLAY = "play"
    KAPOTHI = "kapothi"
    CHALLENGE = "challenge"  # the last card is down, and a side may still challenge
    SCORED = "scored"
    FINISHED = "finished"


class Reason(StrEnum):
    """Why a deal scored as it did."""

    CALL_MADE = "call_made"
    CALL_BROKEN = "call_broken"
    TIE = "tie"
    KAPOTHI = "kapothi"
    KAPOTHI_BROKEN = "kapothi_broken"
    CLOSE_MADE = "close_made"
    CLOSE_BROKEN = "close_broken"
    HALF_MADE = "half_made"
    HALF_BROKEN = "half_broken"
    REVOKE = "revoke"
    SHORT_TRUMPS = "short_trumps"
    NUMBER_CARDS = "number_cards"
    TRICKS = "tricks"  # three players, and studies
    ROUND_WON = "round_won"  # two players
    ROUND_DRAWN = "round_drawn"


@dataclass(frozen=True, slots=True)
class Undertaking:
    """One player's promise to win every trick alone, having named trump afresh."""

    verb: Verb  # that answers the offer
    places: tuple[int, ...]  # who is asked, counting from the caller; the first yes has it
    exchange: bool  # whether two cards pass each way between the partners
    tricks: int
    made: Reason
    broken: Reason


PARTNER_CLOSE = Undertaking(
    Verb.CLOSE, (0, 1, 2, 3), True, 8, Reason.CLOSE_MADE, Reason.CLOSE_BROKEN
)
HALF_COURT = Undertaking(Verb.HALF, (1, 3), False, 4, Reason.HALF_MADE, Reason.HALF_BROKEN)
OFFERS = {Phase.CLOSE: PARTNER_CLOSE, Phase.HALF: HALF_COURT}
"""The phases in which several seats answer at once, and privately."""


@dataclass(frozen=True, slots=True)
class Revoke:
    seat: int
    trick: int
    played: Card
    held: Card  # a card that would have followed suit


@dataclass(frozen=True, slots=True)
class Challenge:
    by: int
    seat: int
    trick: int
    revoke: Revoke | None  # None if it failed


@dataclass(frozen=True, slots=True)
class Result:
    """How one deal ended. `tricks` and `award` have an entry per side."""

    dealer: int
    trump: Suit | None
    reason: Reason
    tricks: tuple[int, ...]
    award: tuple[int, ...]  # with the carried tokens
    bonus: int  # how many of the award were carried tokens
    carried: int  # what waits for the next deal
    lone: int | None = None
    takers: tuple[int, ...] = ()  # the seat that won each trick

    @property
    def thrown_in(self) -> bool:
        return self.reason in (Reason.SHORT_TRUMPS, Reason.NUMBER_CARDS)


def all_boards_played(rules: Rules, results: tuple[Result, ...]) -> bool:
    return rules.boards > 0 and sum(not each.thrown_in for each in results) >= rules.boards


@dataclass(frozen=True)
class Deal:
    number: int  # thrown-in deals count
    dealer: int
    phase: Phase
    turn: int | None  # None when the house, or several seats at once, must act
    deck: Cards  # top first; once dealt, the order after the cut
    hands: tuple[Cards, ...]
    taken: tuple[int, ...]  # tricks, by side
    stock: Cards = ()
    trump: Suit | None = None
    trump_card: Card | None = None  # shown to all: on the draw pile, or by a blind call
    trick: tuple[Play, ...] = ()
    tricks: tuple[Trick, ...] = ()
    announced_by: int | None = None  # the seat that said yes to a kapothi
    lone: int | None = None
    revokes: tuple[Revoke, ...] = ()
    challenges: tuple[Challenge, ...] = ()
    shuffling: tuple[Action, ...] = ()  # up to and including the cut, without their decks
    actions: tuple[Action, ...] = ()  # after the cut
    undertaking: Undertaking | None = None  # the lone player's

    @property
    def sitting_out(self) -> int | None:
        return None if self.lone is None else (self.lone + 2) % 4


@dataclass(frozen=True)
class State:
    rules: Rules
    deal: Deal
    score: tuple[int, ...]
    carried: int = 0
    results: tuple[Result, ...] = ()
    winner: int | None = None  # a side

    @property
    def over(self) -> bool:
        """Whether the rules have ended the match. A set of boards can end with no winner."""
        return self.winner is not None or all_boards_played(self.rules, self.results)

    @property
    def rounds(self) -> int:
        """How many deals were played to a score. A thrown-in deal is not one."""
        return sum(not result.thrown_in for result in self.results)

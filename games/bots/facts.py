"""What the coach can say about a position. Pages word it in the player's language."""

from dataclasses import dataclass
from enum import StrEnum, auto

from games.engine import Card


class Point(StrEnum):
    # The call, and the kapothi question
    LONGER_SUIT = auto()
    ACE_WINS_ANYWAY = auto()
    HIGHER_SUIT = auto()
    SWEEP_CERTAIN = auto()
    SWEEP_NEEDLESS = auto()
    # For a lead
    LAST_OF_SUIT = auto()
    SURE_WINNER = auto()
    TOP_TRUMP = auto()
    PARTNER_IS_VOID = auto()
    TOP_CARD = auto()
    ASKED_FOR = auto()
    LONG_TRUMPS = auto()
    PROTECTS = auto()
    PARTNER_CALLED = auto()
    DRIVES_OUT = auto()
    MAKES_VOID = auto()
    # Against a lead
    OPPONENT_IS_VOID = auto()
    NO_TRUMPS_TO_DRAW = auto()
    THEY_CALLED = auto()
    NEEDED_TO_RUFF = auto()
    SUIT_IS_SHORT = auto()
    OUTRANKED = auto()
    SECOND_BEST = auto()
    BARES_HONOUR = auto()
    LOSES_EITHER_WAY = auto()
    # In answer to a lead
    TAKES = auto()
    SHUTS_OUT = auto()
    ENOUGH = auto()
    PARTNER_HAS_IT = auto()
    TAKES_THE_LEAD = auto()
    MAY_BE_BEATEN = auto()
    PARTNER_TO_COME = auto()
    CANNOT_WIN = auto()
    THROWS_WINNER = auto()
    SIGNALS = auto()
    NEARER_THE_TOP = auto()


@dataclass(frozen=True, slots=True)
class Fact:
    point: Point
    subject: str  # the card or suit that it is about
    rival: str = ""  # the one that it is compared with
    cited: Card = ""  # a third card: on the table, in the hand or still out
    seat: int | None = None
    count: int = 0
    against: int = 0

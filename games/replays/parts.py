"""The regions that a replay adds to the board, or draws in place of the board's own."""

from collections import Counter
from dataclasses import dataclass

from games.engine import Action, Cards, Result, Suit, Verb
from games.engine.actions import GESTURES
from games.engine.deck import meter
from games.live.regions import Region
from games.replays.spot import ReplayPosition

_STROKES_A_SECOND = 10


@dataclass(frozen=True, slots=True)
class Caption(Region):
    """What has just been done."""

    template = "replays/caption.html"
    element = "status"
    fleeting = True

    verb: Verb
    argument: str
    name: str
    by_bot: bool
    why: ReplayPosition | None = None  # where a bot's choice is explained


@dataclass(frozen=True, slots=True)
class DealOutcome(Region):
    template = "replays/outcome.html"
    element = "status"

    ending: str
    winners: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class ShuffleSummary(Region):
    """How the deck that has just been dealt was shuffled and cut."""

    template = "replays/shuffling.html"
    element = "ask"
    fleeting = True

    steps: tuple[Action, ...]
    dealer: str
    cutter: str
    shuffled_by_bot: bool
    cut_by_bot: bool

    @property
    def gestures(self) -> dict[str, int]:
        """How many chops and riffles, and how many seconds of washing."""
        amounts: Counter[str] = Counter()
        for step in self.steps:
            if step.verb in GESTURES:
                amounts[step.verb] += int(step.argument or 1)
        if Verb.WASH in amounts:
            amounts[Verb.WASH] = max(1, round(amounts[Verb.WASH] / _STROKES_A_SECOND))
        return dict(amounts)

    @property
    def uniform(self) -> bool:
        return any(step.verb is Verb.SHUFFLE for step in self.steps)

    @property
    def cut(self) -> Action:
        return self.steps[-1]

    @property
    def mixed(self) -> int:
        return meter(self.steps)


@dataclass(frozen=True, slots=True)
class PositionLinks(Region):
    """Where to go from the position on show, other than a step."""

    template = "replays/detours.html"
    element = "detours"
    fleeting = True

    second_try: str  # an address
    next_mistake: ReplayPosition | None
    coached: bool  # whether room is kept for the coach's note


@dataclass(frozen=True, slots=True)
class DealLink:
    spot: ReplayPosition
    number: int
    trump: Suit | None
    result: Result | None  # None if it was never finished
    tricks: tuple[int, ...]  # the onlooker's side first
    score: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Contents(Region):
    """Every deal, and the tricks of the one on show."""

    template = "replays/contents.html"
    element = "contents"
    fleeting = True

    deals: tuple[DealLink, ...]
    current: int | None  # the position at which the deal on show begins
    tricks: tuple[ReplayPosition, ...]
    trick: int  # from 1; 0 before the first


@dataclass(frozen=True, slots=True)
class DeckOrder(Region):
    template = "replays/deck.html"
    element = "deck-order"
    fleeting = True

    cards: Cards

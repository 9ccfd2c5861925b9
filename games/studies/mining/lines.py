"""An ending played to its last card, and how hard that line is to find."""

from typing import NamedTuple

from games.engine import Card, Cards, Play, Trick
from games.engine.cards import STRENGTH, of_suit
from games.studies.ending import Endgame
from games.studies.mining.analysis import Analysis


class PlayerTurn(NamedTuple):
    """One turn of the player's."""

    ending: Endgame
    card: Card
    failing: Cards  # the real choices that would have cost a trick
    replies: Cards


class LineOfPlay(NamedTuple):
    steps: tuple[PlayerTurn, ...]

    @property
    def depth(self) -> int:
        """The depth of planning: at how many turns the player can go wrong."""
        return sum(bool(step.failing) for step in self.steps)

    @property
    def choices(self) -> int:
        """The real choices on offer, added up over the turns that have more than one."""
        counts = [len(step.ending.choices) for step in self.steps]
        return sum(count for count in counts if count > 1)

    @property
    def tricks(self) -> list[Trick]:
        """The line's tricks, one for each step, from the trick in progress at the first."""
        ending = self.steps[0].ending
        plays = [Play((ending.leader + at) % 4, card) for at, card in enumerate(ending.trick)]
        tricks = []
        for step in self.steps:
            for card in (step.card, *step.replies):
                plays.append(Play(ending.turn, card))
                ending = ending.after(card)
                if not ending.trick:
                    tricks.append(Trick(tuple(plays), ending.leader))
                    plays = []
        return tricks


def solution(analysis: Analysis, start: Endgame) -> LineOfPlay:
    """The easiest line that reaches the target: least depth, then fewest choices."""
    known: dict[Endgame, LineOfPlay] = {}

    def easiest(ending: Endgame) -> LineOfPlay:
        if ending.hand and ending not in known:
            best = analysis.best(ending)
            failing = tuple(card for card in ending.choices if card not in best)
            lines = []
            for card in best:
                replies, then = analysis.answer(ending, card)
                lines.append(
                    LineOfPlay((PlayerTurn(ending, card, failing, replies), *easiest(then).steps))
                )
            known[ending] = min(lines, key=lambda line: (line.depth, line.choices))
        return known.get(ending, LineOfPlay(()))

    return easiest(start)


def refutation(analysis: Analysis, ending: Endgame, mistake: Card) -> LineOfPlay:
    """What follows a failing card, with best play from then on."""
    steps: list[PlayerTurn] = []
    while ending.hand:
        card = analysis.best(ending)[0] if steps else mistake
        replies, then = analysis.answer(ending, card, testing=False)
        steps.append(PlayerTurn(ending, card, (), replies))
        ending = then
    return LineOfPlay(tuple(steps))


def natural_leads(ending: Endgame) -> set[Card]:
    """What a player leads without planning: their highest card, or the top card left in a suit."""
    left = [card for hand in ending.hands for card in hand]
    tops = {max(of_suit(left, card[1]), key=STRENGTH.__getitem__) for card in ending.hand}
    highest = max(STRENGTH[card] for card in ending.hand)
    return {card for card in ending.hand if card in tops or STRENGTH[card] == highest}

"""How the other three seats answer the player: always best, and the opponents testingly."""

from games.bots.solver import solve
from games.engine import Card, Cards
from games.studies.ending import PARTNER, PLAYER, Endgame
from games.studies.study import Branch

# With more cards than this in hand, the opponents weigh only the player's next turn.
FORESEEN_TO_THE_END = 4


class Analysis:
    """Solves one study's positions. It remembers them all, so keep it no longer than that."""

    def __init__(self) -> None:
        self._tricks: dict[Endgame, dict[Card, int]] = {}
        self._luck: dict[tuple[Endgame, bool], float] = {}

    def tricks(self, ending: Endgame) -> dict[Card, int]:
        """For each legal card, the further tricks of the side that plays it."""
        if ending not in self._tricks:
            self._tricks[ending] = solve(*ending)
        return self._tricks[ending]

    def best(self, ending: Endgame) -> list[Card]:
        """The real choices that cost nothing, the cheapest card first."""
        if len(ending.legal) == 1:
            return list(ending.legal)
        tricks = self.tricks(ending)
        most = max(tricks.values())
        return sorted([card for card in ending.choices if tricks[card] == most], key=ending.cost)

    def answer(self, ending: Endgame, card: Card, testing: bool = True) -> tuple[Cards, Endgame]:
        """The replies to a card of the player's, and where they lead.

        `testing` is false once the target is lost, for then there is nothing left to test.
        """
        replies = []
        ending = ending.after(card)
        while ending.hand and ending.turn != PLAYER:
            replies.append(self._reply(ending) if testing else self.best(ending)[0])
            ending = ending.after(replies[-1])
        return tuple(replies), ending

    def turns(self, start: Endgame) -> tuple[dict[Card, Branch], ...]:
        """Every turn that the player can reach, whatever they play."""
        found = [(start, True)]
        places = {found[0]: 0}
        turns = []
        for ending, on_target in found:
            tricks, branches = self.tricks(ending), {}
            for card in ending.legal:
                keeps = on_target and tricks[card] == max(tricks.values())
                replies, then = self.answer(ending, card, keeps)
                if then.hand and (then, keeps) not in places:
                    places[then, keeps] = len(found)
                    found.append((then, keeps))
                branches[card] = Branch(tricks[card], replies, places.get((then, keeps)))
            turns.append(branches)
        return tuple(turns)

    def luck(self, ending: Endgame, to_the_end: bool) -> float:
        """The chance that a player who picks at random among real choices loses no trick."""
        if len(ending.hand) <= 1:
            return 1
        if (ending, to_the_end) not in self._luck:
            self._luck[ending, to_the_end] = self._weigh(ending, to_the_end)
        return self._luck[ending, to_the_end]

    def _weigh(self, ending: Endgame, to_the_end: bool) -> float:
        best = self.best(ending)
        if ending.turn == PARTNER:
            return self.luck(ending.after(best[0]), to_the_end)
        if ending.turn != PLAYER:
            return min(self.luck(ending.after(card), to_the_end) for card in best)
        kept = (
            sum(self.luck(ending.after(card), True) for card in best) if to_the_end else len(best)
        )
        return kept / len(ending.choices)

    def _reply(self, ending: Endgame) -> Card:
        best = self.best(ending)
        if ending.turn == PARTNER or len(best) == 1:
            return best[0]
        to_the_end = len(ending.hands[PLAYER]) <= FORESEEN_TO_THE_END
        return min(best, key=lambda card: self.luck(ending.after(card), to_the_end))

"""Duplicate play: each deal is played once with each contestant on a side, so luck cancels."""

from dataclasses import dataclass, field
from random import Random

from games import engine
from games.bots import club
from games.bots.arena.contestants import BuiltInBot, Contestant, contestant
from games.bots.calling import advised_trump
from games.bots.honour import challenge
from games.bots.knowledge import options
from games.engine import Action, Phase, Rules, State, Verb, View
from games.engine.deck import uniform


@dataclass(frozen=True)
class Matchup:
    names: tuple[str, str]
    rules: Rules
    seed: int = 0
    same_calls: bool = False
    same_play: bool = False


@dataclass
class BoardScore:
    margin: float = 0  # the first contestant's, for each deal
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))


class Referee:
    def __init__(self, contest: Matchup) -> None:
        self._contest = contest
        self._seated: dict[tuple[int, int], Contestant] = {}

    def play(self, number: int) -> BoardScore:
        rules, board = self._contest.rules, BoardScore()
        deck = uniform(rules.deck, Random(f"board {self._contest.seed} {number}"))
        dealt = engine.deal_from(engine.start(rules, deck, number % rules.players), deck)
        for side in range(rules.sides):
            score = self._played(dealt, side, number, board).score
            others = (sum(score) - score[side]) / (rules.sides - 1)
            board.margin += (score[side] - others) / rules.sides
        return board

    def close(self) -> None:
        for player in self._seated.values():
            player.close()

    def _played(self, state: State, side: int, number: int, board: BoardScore) -> State:
        while state.deal.phase is not Phase.SCORED:
            if state.deal.phase is Phase.CHALLENGE:
                state = engine.apply(state, _last_word(state))
                continue
            seat = engine.awaited(state)[0]
            view, which = engine.view(state, seat), int(state.rules.side(seat) != side)
            if (side, seat) not in self._seated:
                self._seated[side, seat] = contestant(self._contest.names[which])
            player = self._seated[side, seat]
            action = self._given(view, player)
            if action is None:
                rng = Random(f"{self._contest.seed} {number} {seat} {len(state.deal.actions)}")
                began = player.clock()
                action = player.act(view, rng)
                if len(options(view)) > 1:
                    board.seconds[which].append(player.clock() - began)
            state = engine.apply(state, action)
        return state

    def _given(self, view: View, player: Contestant) -> Action | None:
        if self._contest.same_calls and view.phase is Phase.TRUMP and view.lone is None:
            return Action(view.seat, Verb.TRUMP, advised_trump(view.hand))
        if self._contest.same_play and view.phase in (Phase.PLAY, Phase.KAPOTHI):
            return club.choose(view)
        forced = isinstance(player, BuiltInBot) and len(view.legal) == 1
        return view.legal[0] if forced else None


def _last_word(state: State) -> Action:
    """Make any proven challenge, or else settle: the protocol has no way to decline one."""
    proven = (challenge(engine.view(state, seat)) for seat in state.rules.seats)
    return next(filter(None, proven), Action(None, Verb.SETTLE))

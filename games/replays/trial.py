"""A check on the coach: it reviews seeded matches between bots whose order is known."""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, islice
from random import Random

from games import bots, engine
from games.bots import Level
from games.engine import Action, Phase, Rules, State
from games.engine.deck import uniform, with_outcome
from games.replays.judging import judge, weigh
from games.replays.marks import mark_for


@dataclass
class CoachTrial:
    losses: dict[Level, list[float]] = field(default_factory=lambda: {level: [] for level in Level})
    seconds: list[float] = field(default_factory=list)  # of CPU, for each match's review


def run_trial(matches: int, seed: int, target: int = 10) -> CoachTrial:
    rules, trial = Rules(shuffle="automatic", target=target), CoachTrial()
    for number in range(matches):
        levels = [list(Level)[(number + seat) % len(Level)] for seat in rules.seats]
        choices = list(bots_choices(rules, levels, Random(f"{seed} {number}")))
        began = time.process_time()
        for entry, (state, action) in enumerate(choices):
            if (opinion := judge(state, action, entry)) and action.seat is not None:
                trial.losses[levels[action.seat]].append(opinion.loss)
        trial.seconds.append(time.process_time() - began)
    return trial


def seeded_mistakes(number: int, seed: int) -> Iterator[tuple[State, Action, Action]]:
    """Marked choices of beginners and club players, each with its state and the better choice."""
    rules, levels = Rules(shuffle="automatic"), [Level.BEGINNER] * 3 + [Level.CLUB]
    found = (
        (state, action, opinion.better)
        for match in count()
        for state, action in bots_choices(rules, levels, Random(f"{seed} {match}"))
        if (opinion := weigh(engine.view(state, action.seat), action, Random(match)))
        and opinion.better
        and mark_for(opinion.loss)
    )
    return islice(found, number)


def bots_choices(
    rules: Rules, levels: Sequence[Level], rng: Random
) -> Iterator[tuple[State, Action]]:
    """Each decision of a match, with the state in which it was made."""
    state = engine.start(rules, uniform(rules.deck, rng), dealer=0)
    while state.deal.phase is not Phase.FINISHED:
        seat = state.deal.turn
        action = None if seat is None else bots.choose(engine.view(state, seat), levels[seat], rng)
        if action:
            yield state, action
        else:
            action = with_outcome(engine.legal_actions(state, seat)[0], state.deal.deck, rng)
        state = engine.apply(state, action)

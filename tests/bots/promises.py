"""Whether the expert's promises of every trick pay, and whether its odds come true.

`python -m tests.bots.promises after_six|after_four|close DEALS [SEED]`

Club players bring random deals to the question. Four experts then play each one out twice, after
a yes and after a no. Nobody but the seat that is asked plays alone.
"""

import sys
from collections import defaultdict
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from games.bots import Level, choose, expert
from games.bots.calling import lone_trump, worst_two
from games.bots.knowledge import Knowledge
from games.bots.odds import Odds
from games.engine import NO, YES, Action, Phase, Rules, Verb, apply, awaited, deal_from, start, view
from games.engine.cards import without
from games.engine.deck import uniform

# Most hands are hopeless alone, and asking about those would take nearly all of the time.
LEAST_CHANCE_OF_SIX = 0.6
BANDS = (0, 20, 40, 60, 70, 80, 90, 100)


class Question(NamedTuple):
    percent: int
    promised: bool
    swept: bool  # after a yes
    gain: int  # of a yes over a no, in tokens


def played(state, level, rng, until=(Phase.SCORED,)):
    while state.deal.phase not in until:
        seat = awaited(state)[0]
        if state.deal.phase is Phase.CLOSE:
            state = apply(state, Action(seat, Verb.CLOSE, NO))
        else:
            state = apply(state, choose(view(state, seat), level, rng))
    return state


def questions(kind, deals, seed):
    alone = kind == "close"
    rules = Rules.parse(
        {"preset": "simple"} | ({"partner_close": True} if alone else {"kapothi": kind})
    )
    for number in range(deals):
        rng = Random(f"promise {seed} {number}")
        deck = uniform(rules.deck, rng)
        dealt = deal_from(start(rules, deck, number % 4), deck)
        state = played(dealt, Level.CLUB, rng, (Phase.CLOSE, Phase.KAPOTHI, Phase.SCORED))
        for seat in awaited(state) if state.deal.phase is not Phase.SCORED else ():
            if alone and not hopeful(view(state, seat)):
                continue
            hint = expert.hint(view(state, seat), rng)
            promised = hint.action.argument == YES
            yes, no = (
                played(apply(state, Action(seat, hint.action.verb, answer)), Level.EXPERT, rng)
                for answer in (YES, NO)
            )
            gain = lead(yes, seat) - lead(no, seat)
            yield Question(hint.reason.percent, promised, lead(yes, seat) > 0, gain)


def hopeful(sight):
    """By the club player's odds that the hand's best six cards are winners."""
    six = without(sight.hand, *worst_two(sight.hand))
    return Odds(Knowledge(sight)).sweep(six, lone_trump(six)) >= LEAST_CHANCE_OF_SIX


def lead(state, seat):
    return state.score[seat % 2] - state.score[1 - seat % 2]


def summary(label, asked):
    gains = [each.gain for each in asked]
    reach = 1.96 * stdev(gains) / len(gains) ** 0.5 if gains[1:] else float("inf")
    said, swept = fmean(each.percent for each in asked), 100 * fmean(each.swept for each in asked)
    return f"{label:12}{len(asked):7}{said:7.0f}%{swept:7.0f}%{fmean(gains):+10.2f} ± {reach:.2f}"


def report(kind, deals, seed=1):
    bands, answers = defaultdict(list), defaultdict(list)
    for each in questions(kind, deals, seed):
        bands[max(least for least in BANDS if least <= each.percent)].append(each)
        answers["Said yes" if each.promised else "Said no"].append(each)
    print(f"{kind}, {deals} deals\n{'':12}  Asked    Odds   Swept   A yes gains")
    for least in sorted(bands):
        print(summary(f"From {least}%", bands[least]))
    for answer in sorted(answers):
        print(summary(answer, answers[answer]))


if __name__ == "__main__":
    report(sys.argv[1], *map(int, sys.argv[2:]))

from random import Random

import pytest

from games import engine
from games.engine import OPTIONS, Reason, Rules
from games.scorepad.scoring import PadLine, played
from tests.engine.playouts import random_action

EVERYTHING = Rules(partner_close=True, half_court=True, honour=True, number_card_redeal=True)


def after(*outcomes, rules=EVERYTHING, caller=0):
    return played(rules, [PadLine(caller, outcome) for outcome in outcomes])


@pytest.mark.parametrize(
    ("outcome", "score"),
    [
        ("tricks 5 3", (1, 0)),
        ("tricks 3 5", (0, 2)),
        ("tricks 8 0", (1, 0)),
        ("kapothi 1 made", (0, 3)),
        ("kapothi 0 broken", (0, 4)),
        ("close 0 made", (3, 0)),
        ("close 1 broken", (5, 0)),
        ("half made", (0, 3)),
        ("half broken", (3, 0)),
        ("revoke 1", (0, 5)),
        ("redeal number_cards", (0, 0)),
    ],
)
def test_what_a_deal_pays_when_seat_0_called(outcome, score):
    assert after(outcome).score == score


def test_a_redeal_keeps_the_carry_and_the_dealer():
    state = after("tricks 4 4", "redeal short_trumps", caller=2)
    assert (state.carried, state.deal.dealer) == (1, 1)
    state = after("tricks 4 4", "redeal short_trumps", "tricks 2 6", caller=2)
    assert (state.score, state.carried, state.deal.dealer) == ((0, 3), 0, 2)


def as_tapped(state):
    """The outcome of a scored deal, as somebody who watched it would enter it."""
    deal, result = state.deal, state.results[-1]
    kind, _, how = result.reason.partition("_")
    if result.thrown_in:
        return f"redeal {result.reason}"
    if result.reason is Reason.REVOKE:
        return f"revoke {result.award.index(max(result.award))}"
    if deal.lone is not None:
        return f"half {how}" if kind == "half" else f"close {deal.lone % 2} {how}"
    if deal.announced_by is not None:
        return f"kapothi {deal.announced_by % 2} {how or 'made'}"
    tricks = list(result.tricks)
    if len(tricks) == 2:  # only the winners' are asked for
        tricks[tricks.index(min(tricks))] = state.rules.tricks - max(tricks)
    return " ".join(["tricks", *map(str, tricks)])


@pytest.mark.parametrize("seed", range(40))
def test_the_pad_agrees_with_a_match_played_through_the_engine(seed):
    rng = Random(seed)
    chosen = {name: rng.choice(values) for name, values in OPTIONS.items()}
    rules = Rules.parse(chosen | {"players": rng.choice([4, 4, 4, 3, 2]), "shuffle": "automatic"})
    state, lines = engine.start(rules, rules.deck, rng.choice(rules.seats)), []
    while not state.over:
        state = engine.apply(state, random_action(state, rng))
        if len(state.results) > len(lines):
            caller = rules.caller(state.deal.dealer)
            if lines:
                assert played(rules, lines).deal.dealer == state.deal.dealer
            lines.append(PadLine(caller, as_tapped(state)))
            pad = played(rules, lines)
            assert (pad.score, pad.carried, pad.winner) == (
                state.score,
                state.carried,
                state.winner,
            )

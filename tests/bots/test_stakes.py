import pytest

from games.bots.stakes import payoffs
from games.engine import view
from tests.engine.positions import LEVEL, called


def worth(seat=0, **more):
    return payoffs(view(called(LEVEL, preset="simple", **more), seat))


def test_the_callers_win_one_and_lose_two():
    assert worth() == [-3, -2, -2, -2, 0, 1, 1, 1, 3]
    assert worth(seat=1) == [-3, -1, -1, -1, 0, 2, 2, 2, 3]


def test_carried_tokens_raise_the_stakes_for_both():
    assert worth(carried=2) == [-5, -4, -4, -4, 0, 3, 3, 3, 5]


def test_tokens_beyond_the_target_count_for_nothing():
    assert worth(score=(9, 8)) == [-2, -2, -2, -2, 0, 1, 1, 1, 1]


def test_a_sweep_that_has_yet_to_be_announced_is_worth_less_than_three():
    assert worth(kapothi="after_six")[8] == pytest.approx(2.4)


def test_a_promise_of_every_trick_is_all_or_nothing():
    sight = view(called(LEVEL), 0)
    assert payoffs(sight, announced_by=0) == [-4] * 8 + [3]
    assert payoffs(sight, lone=1) == [-3] + [5] * 8

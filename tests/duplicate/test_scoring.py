from collections import Counter
from random import Random

import pytest

from games.duplicate.scoring import MARGINS, board_percentage, margin, percentages, places


def test_a_margin_is_the_tokens_won_less_those_given():
    assert [margin(award) for award in [(3, 0), (0, 0), (0, 2)]] == [3, 0, -2]
    assert margin((0, 2), side=1) == 2
    assert margin((2, 5, 3), side=2) == -2


def test_a_board_pays_one_for_each_holder_beaten_and_a_half_for_each_equalled():
    assert board_percentage(1, Counter([-2, 0, 1, 3])) == 62.5


def test_with_nobody_to_compare_it_is_fifty():
    assert percentages([[3, -3]]) == [50]
    assert percentages([[], [1]]) == [50, 50]
    assert percentages([]) == []


def test_a_set_is_the_mean_of_its_boards_each_among_those_who_played_it():
    assert percentages([[1, 2], [1, -1], [-2]]) == [87.5, 37.5, 0]


def test_a_field_agrees_with_comparing_every_pair():
    rng = Random(1)
    field = [rng.choices(MARGINS, k=8) for _ in range(30)]

    def by_pairs(mine):
        others = [each for each in field if each is not mine]
        pairs = [pair for other in others for pair in zip(mine, other, strict=True)]
        return 100 * sum((a > b) + (a == b) / 2 for a, b in pairs) / len(pairs)

    assert percentages(field) == pytest.approx([by_pairs(each) for each in field])


def test_those_who_are_level_share_a_place():
    assert places([(75, 4), (50, 2), (50, 2), (50, 1)]) == [1, 2, 2, 4]

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from games.clubs.rotation import next_round


def night(people, rounds, *, bots=False):
    earlier = []
    for _ in range(rounds):
        earlier.append(next_round(range(1, people + 1), earlier, bots=bots))
    return earlier


def partnerships(rounds):
    return Counter(
        tuple(sorted(pair)) for each in rounds for pair in each.pairs if None not in pair
    )


@pytest.mark.parametrize(("people", "rounds"), [(4, 3), (5, 5), (8, 7), (9, 9), (12, 11), (16, 15)])
def test_everybody_has_each_partner_once_and_then_each_again(people, rounds):
    everybody = list(combinations(range(1, people + 1), 2))
    assert partnerships(night(people, rounds)) == Counter(everybody)
    assert partnerships(night(people, 2 * rounds)) == Counter(everybody * 2)


@pytest.mark.parametrize("bots", [False, True])
@pytest.mark.parametrize("people", range(2, 20))
def test_everybody_has_one_place_and_turns_at_being_odd_are_even(people, bots):
    odd = Counter(dict.fromkeys(range(1, people + 1), 0))
    for each in night(people, 12, bots=bots):
        placed = [player for table in each.tables for player in table if player]
        assert sorted([*placed, *each.sitting_out]) == list(range(1, people + 1))
        assert len(each.sitting_out) == (0 if bots or people < 4 else people % 4)
        odd.update(each.odd_ones - {None})
        assert max(odd.values()) - min(odd.values()) <= 1


@pytest.mark.parametrize("bots", [False, True])
@pytest.mark.parametrize("people", range(6, 20))
def test_no_partners_repeat_in_three_rounds(people, bots):
    assert max(partnerships(night(people, 3, bots=bots)).values()) == 1


def test_two_bots_play_on_opposite_sides_of_one_table():
    [first] = night(6, 1, bots=True)
    assert [table[2:] for table in first.tables if None in table] == [(None, None)]


def test_a_latecomer_plays_at_once():
    assert next_round(range(0, 9), night(8, 2), bots=False).sitting_out != (0,)


def test_partners_stay_new_while_people_come_and_go():
    rng = Random(0)
    for _ in range(50):
        earlier = []
        for _ in range(4):
            earlier.append(
                next_round(rng.sample(range(1, 13), rng.randint(8, 12)), earlier, bots=False)
            )
        assert max(partnerships(earlier).values()) == 1

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from games.tournaments.pairing import knockout, round_robin, swiss
from games.tournaments.pairing.meetings import Meeting
from games.tournaments.pairing.standings import standings


def played(number, draw, rng=None):
    """The round's results. Without `rng`, the better seed wins."""
    games = []
    for position, (first, second) in draw.items():
        game = Meeting(number, position, first, second, decided=True, winner=first)
        if second is not None:
            winner = rng.choice((first, second)) if rng else min(first, second)
            lost = rng.randrange(10) if rng else 0
            game = replace(game, winner=winner, score=(10, lost) if winner == first else (lost, 10))
        games.append(game)
    return games


def run_knockout(size, rng=None, third_place=False):
    games = latest = played(1, knockout.opening(range(1, size + 1)), rng)
    for number in range(2, knockout.rounds(size) + 1):
        third = third_place and number == knockout.rounds(size)
        latest = played(number, knockout.following(latest, third_place=third), rng)
        games = games + latest
    return games


def run_swiss(size, rounds, rng, leaving=0.0):
    """Yields each draw, with the scores and the meetings from which it was made."""
    field, games, gone = range(1, size + 1), [], set()
    for number in range(1, rounds + 1):
        table = standings("swiss", field, games)
        scores = {each.pair: each.wins for each in table if each.pair not in gone}
        if len(scores) < 2:
            return
        draw = swiss.draw(scores, games, rounds - number)
        assert sorted(pair for game in draw.values() for pair in game if pair) == sorted(scores)
        yield list(draw.values()), scores, {frozenset((each.first, each.second)) for each in games}
        games = games + played(number, draw, rng)
        gone |= {pair for pair in scores if rng.random() < leaving}


def faults(draw, met):
    """Rematches, and second byes."""
    again = [game for game in draw if frozenset(game) in met]
    return sum(None not in game for game in again), sum(None in game for game in again)


def every_draw(pairs):
    if not pairs:
        yield []
    for other in pairs[1:]:
        for rest in every_draw([pair for pair in pairs[1:] if pair != other]):
            yield [(pairs[0], other), *rest]


def test_a_bracket_of_eight_is_the_standard_one():
    assert list(knockout.opening(range(1, 9)).values()) == [(1, 8), (4, 5), (2, 7), (3, 6)]


def test_every_knockout_gives_byes_to_the_top_seeds_and_keeps_the_best_two_for_the_final():
    for size in range(2, 257):
        games = run_knockout(size)
        byes = [game for game in games if game.second is None]
        assert {game.round for game in byes} <= {1}
        assert sorted(game.first for game in byes) == list(range(1, len(byes) + 1))
        assert len(games) - len(byes) == size - 1
        assert games[-1].pairs == (1, 2)


@pytest.mark.parametrize(
    ("size", "third_place", "places"),
    [(8, False, [1, 2, 3, 3, 5, 5, 5, 5]), (6, True, [1, 2, 3, 4, 5, 5]), (3, True, [1, 2, 3])],
)
def test_a_knockout_is_ordered_by_the_round_reached(size, third_place, places):
    table = standings("knockout", range(1, size + 1), run_knockout(size, third_place=third_place))
    assert [(each.pair, each.place) for each in table] == list(enumerate(places, 1))


def test_when_neither_pair_comes_their_next_opponent_has_a_bye():
    first, second = played(1, knockout.opening([1, 2, 3, 4]))
    assert knockout.following([replace(first, winner=None, score=None), second]) == {0: (2, None)}


def test_a_round_robin_has_everybody_meet_once_and_sit_out_at_most_once():
    for size in (*range(2, 34), 255, 256):
        field = range(1, size + 1)
        draws = [round_robin.draw(field, at + 1) for at in range(round_robin.rounds(size))]
        games = Counter(frozenset(game) for draw in draws for game in draw.values())
        everybody = [*field, *[None] * (size % 2)]
        assert games == Counter(map(frozenset, combinations(everybody, 2)))
        assert all(len({p for game in d.values() for p in game}) == len(everybody) for d in draws)


def test_a_swiss_opens_with_the_top_half_against_the_bottom():
    draw = swiss.draw(dict.fromkeys(range(1, 8), 0), [], 2)
    assert list(draw.values()) == [(1, 4), (2, 5), (3, 6), (7, None)]


@pytest.mark.parametrize("size", range(2, 17))
def test_a_small_swiss_lasts_until_everybody_has_met(size):
    for seed in range(12 if size <= 10 else 2):
        for draw, _scores, met in run_swiss(size, round_robin.rounds(size), Random(seed)):
            assert faults(draw, met) == (0, 0)


@pytest.mark.parametrize("size", range(3, 11))
def test_after_withdrawals_a_swiss_repeats_no_more_than_it_must(size):
    for seed in range(10):
        for draw, scores, met in run_swiss(size, size - 1, Random(seed), leaving=0.1):
            pairs = [*scores, *[None] * (len(scores) % 2)]
            assert faults(draw, met) == min(faults(each, met) for each in every_draw(pairs))


@pytest.mark.parametrize("size", [17, 33, 41, 64, 101, 256])
def test_a_large_swiss_pairs_equal_wins_and_gives_the_bye_to_the_lowest(size):
    for draw, scores, met in run_swiss(size, swiss.usual_rounds(size), Random(size), 0.02):
        assert faults(draw, met) == (0, 0)
        uneven = [game for game in draw if game[1] and scores[game[0]] != scores[game[1]]]
        assert len(uneven) <= len(set(scores.values()))
        lowest = [pair for pair in scores if frozenset((pair, None)) not in met][-1]
        assert [game[0] for game in draw if not game[1]] == [lowest] * (len(scores) % 2)


def result(first, second, score, number=1, **more):
    winner = None if score[0] == score[1] else first if score[0] > score[1] else second
    return Meeting(number, 0, first, second, True, winner, score, **more)


def order(kind, size, games):
    table = standings(kind, range(1, size + 1), games)
    return [(each.pair, each.place, *each.figures.values()) for each in table]


def test_a_round_robin_tie_goes_to_the_winner_between_them_before_tokens():
    games = [
        *(result(1, 2, (9, 10)), result(1, 3, (10, 0)), result(1, 4, (10, 0))),
        *(result(2, 3, (10, 9)), result(2, 4, (0, 10)), result(3, 4, (10, 9))),
    ]
    assert order("round_robin", 4, games) == [
        (2, 1, 2, 1, -8, 20),
        (1, 2, 2, 0, 19, 29),
        (3, 3, 1, 1, -10, 19),
        (4, 4, 1, 0, -1, 19),
    ]


def test_a_bye_is_a_win_only_in_a_swiss_and_level_pairs_share_a_place():
    games = [result(1, 2, (10, 4)), result(3, 4, (10, 4)), Meeting(1, 2, 5, None, True, 5)]
    assert order("swiss", 5, games) == [
        *((1, 1, 1, 0, 6), (3, 1, 1, 0, 6), (5, 3, 1, 0, 0)),
        *((2, 4, 0, 1, -6), (4, 4, 0, 1, -6)),
    ]
    assert [each.wins for each in standings("round_robin", range(1, 6), games)] == [1, 1, 0, 0, 0]


def test_duplicate_compares_the_holders_of_the_same_cards():
    games = [
        result(1, 2, (3, 0), margins=(1, 2)),
        result(3, 4, (1, 1), margins=(1, -1)),
        Meeting(1, 2, 5, None, True, 5),
        Meeting(2, 0, 5, 1, True, 5),
    ]
    assert order("duplicate", 5, games) == [
        *((4, 1, 75, 0), (5, 2, 60, 0), (1, 3, 37.5, 3)),
        *((3, 4, 25, 0), (2, 5, 25, -3)),
    ]

from collections import defaultdict
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.bots import Level
from ratings.formula import Entrant, changes
from ratings.outcomes import Outcome
from ratings.standing import MOST_ADVANCE, START, Standing

NOON = datetime(2027, 4, 13, 12, tzinfo=UTC)


def at(points):
    return Standing(points=points, mu=points)


def play(standings, people, winner=0, when=NOON):
    """Returns each one's change in the number shown."""
    sides = 2 if len(people) == 4 else len(people)

    def outcome(side):
        return Outcome.DRAWN if winner is None else [Outcome.LOST, Outcome.WON][side == winner]

    entrants = [Entrant(n % sides, outcome(n % sides), who, True) for n, who in enumerate(people)]
    moved = changes(entrants, standings, when)
    for person, change in moved.items():
        standings[person].add(change)
    return [moved[person].after - moved[person].before for person in people]


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(st.integers(500, 3000), min_size=2, max_size=4),
    st.lists(st.integers(0, 2), min_size=20, max_size=30),
)
def test_the_number_shown_rises_with_every_win_and_falls_with_every_loss(strengths, winners):
    standings = {person: at(points) for person, points in enumerate(strengths, 1)}
    sides = 3 if len(strengths) == 3 else 2
    for winner in winners:
        for seat, change in enumerate(play(standings, list(standings), winner % sides)):
            assert change > 0 if seat % sides == winner % sides else change < 0


@pytest.mark.parametrize("players", [2, 3, 4])
def test_beating_stronger_opponents_gains_more(players):
    def gain(strength):
        standings = defaultdict(lambda: at(1500), {2: at(strength)})
        return play(standings, range(1, players + 1))[0]

    assert gain(1200) < gain(1500) < gain(1800)


def test_a_draw_moves_the_weaker_player_up_and_the_stronger_down():
    weaker, stronger = play({1: at(1400), 2: at(1700)}, [1, 2], winner=None)
    assert stronger < 0 < weaker
    assert play(defaultdict(Standing), [1, 2], winner=None) == [0, 0]


def test_the_same_opponents_count_for_less_with_each_match_and_in_full_the_next_day():
    standings = defaultdict(Standing)
    sizes = [abs(play(standings, [1, 2, 3, 4], winner=n % 2)[0]) for n in range(5)]
    assert sizes == sorted(set(sizes), reverse=True)
    tomorrow = play(standings, [1, 2, 3, 4], winner=1, when=NOON + timedelta(days=1))
    assert -tomorrow[0] > 0.8 * sizes[0]


def test_bots_and_generic_names_count_at_fixed_strengths_and_get_no_rating():
    def gain(level):
        entrants = [
            Entrant(0, Outcome.WON, 1, ranked=True),
            Entrant(1, Outcome.LOST, 2),
            Entrant(0, Outcome.WON, bot=Level.CLUB),
            Entrant(1, Outcome.LOST, bot=level),
        ]
        moved = changes(entrants, {1: Standing()}, NOON)
        assert list(moved) == [1]
        return moved[1].after

    assert gain(Level.BEGINNER) < gain(Level.CLUB) < gain(Level.EXPERT)


@pytest.mark.parametrize(
    ("matches", "opponents", "provisional"), [(9, 9, True), (30, 5, True), (10, 6, False)]
)
def test_a_rating_is_provisional_until_ten_matches_and_six_opponents(
    matches, opponents, provisional
):
    standings = defaultdict(Standing)
    for number in range(matches):
        play(standings, [1, 2 + number % opponents])
    assert standings[1].provisional is provisional


def test_generic_names_are_not_among_the_six_opponents():
    standings = {1: Standing()}
    for guest in range(2, 14):
        entrants = [Entrant(0, Outcome.WON, 1, ranked=True), Entrant(1, Outcome.LOST, guest)]
        standings[1].add(changes(entrants, standings, NOON)[1])
    assert standings[1].provisional


def test_leaving_costs_in_full_where_losing_no_longer_does():
    standings = defaultdict(Standing)
    for day in range(12):
        lost = play(standings, [1, 2], winner=1, when=NOON + timedelta(days=day))[0]
    entrants = [Entrant(0, Outcome.LEFT, 1, True), Entrant(1, Outcome.WON, 2, True)]
    left = changes(entrants, standings, NOON + timedelta(days=20))[1]
    assert lost == -1
    assert left.mu < standings[1].mu - 10


def test_points_from_fresh_names_reach_the_leaderboard_only_by_play_against_established_ones():
    standings = defaultdict(Standing)
    for fresh in range(2, 11):
        play(standings, [1, fresh])
    farmer = standings[1]
    assert farmer.board_points == farmer.points > START + 50  # on the provisional list
    play(standings, [1, 11])
    assert farmer.board_points == START + MOST_ADVANCE
    held_back = []
    for other in range(100, 160):
        standings[other] = Standing(matches=10, _opponents=set(range(6)))
        play(standings, [1, other], winner=other % 2)
        held_back.append(farmer.points - farmer.board_points)
    assert held_back[0] > 40
    assert held_back[-1] == 0


def test_beating_somebody_who_took_over_a_bots_seat_gains_nothing_but_losing_costs():
    def change(ours, theirs):
        entrants = [Entrant(0, ours, 1, True), Entrant(1, theirs, 2, bot=Level.CLUB, late=True)]
        moved = changes(entrants, {1: at(START)}, NOON)[1]
        return moved.after - moved.before

    assert change(Outcome.WON, Outcome.LOST) == 0
    assert change(Outcome.LOST, Outcome.WON) < 0

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from games.board.reasons import describe
from games.bots import Explanation, Level, Why, challenge, choose, expert, explain
from games.bots.knowledge import options
from games.engine import Action, Verb, apply, awaited, view
from games.engine.tricks import following
from tests.bots.situations import GAMES, answer, decisions, on_turn, real_choices
from tests.engine.playouts import random_match, random_rules, redeal_unseen
from tests.engine.positions import (
    ONE_LOSER,
    SWEEP,
    answer_close,
    called,
    dealt,
    do,
    fresh,
    play,
    play_out,
)

COUNTING = [Level.CLUB, Level.EXPERT]
MIXED = (
    "AS KS 7H 8D QS 9H 7C 8C",
    "JS TS AH KH AD 9D 9C TC",
    "9S QH JH KD QD 7D JC QC",
    "8S 7S TH 8H JD TD AC KC",
)


@pytest.mark.parametrize("game", GAMES)
def test_every_level_answers_legally_and_never_revokes(game):
    for state, seat in decisions(game, 5):
        sight, rng = view(state, seat), Random(0)
        hint = expert.hint(sight, rng, samples=4)
        for action in hint.action, choose(sight, "club", rng), choose(sight, "beginner", rng):
            assert action in sight.legal
            assert describe(explain(sight, action))
            if action.verb is Verb.PLAY:
                assert action.argument in following(sight.hand, sight.trick)


@pytest.mark.parametrize("seed", range(3))
def test_the_bots_cope_with_players_who_do_anything_that_the_rules_allow(seed):
    rng = Random(seed)
    states = random_match(random_rules(rng, target=4, shuffle="automatic"), rng).states
    sights = [view(state, seat) for state in states for seat in awaited(state)]
    for sight in rng.choices(sights, k=30):
        assert expert.hint(sight, rng, samples=2).action in options(sight)
        assert choose(sight, Level.CLUB, rng) in options(sight)


@pytest.mark.parametrize("game", GAMES)
def test_redealing_the_unseen_cards_changes_no_seeded_choice_or_hint(game):
    changed = 0
    for state, seat in real_choices(game, 6)[::2]:
        redealt = redeal_unseen(state, seat, Random(1))
        changed += redealt.deal.hands != state.deal.hands
        before, after = view(state, seat), view(redealt, seat)
        for level in (Level.BEGINNER, Level.CLUB):
            assert choose(before, level, Random(7)) == choose(after, level, Random(7))
        assert expert.hint(before, Random(7), 8) == expert.hint(after, Random(7), 8)
    assert changed > 3


@pytest.mark.parametrize("game", ["standard", "alone", "blind", "half", "three", "two"])
def test_every_option_is_valued_against_the_best(game):
    for state, seat in real_choices(game, 3)[:8]:
        sight = view(state, seat)
        found = expert.evaluate(sight, Random(0), samples=6)
        if seat == sight.sitting_out:
            assert found == {}
            continue
        assert set(found) == set(options(sight))
        best = max(each.tokens for each in found.values())
        assert min(each.error for each in found.values() if each.tokens == best) == 0


@pytest.mark.parametrize("level", Level)
def test_a_bot_has_nothing_to_say_out_of_turn_or_about_the_shuffle(level):
    assert choose(view(called(MIXED), 1), level, Random(0)) is None
    assert choose(view(fresh(), 3), level, Random(0)) is None


@pytest.mark.parametrize("level", Level)
def test_the_call_is_the_longest_suit(level):
    hands = ("7H 8H 9H AS KS QS 7C 8C", "JS TS AH KH AD 9D 9C TC")
    hands += ("9S QH JH KD QD 7D JC QC", "8S 7S TH 8D JD TD AC KC")
    assert answer(level, on_turn(dealt(hands))) == "H"


def test_of_two_equal_suits_the_club_player_calls_the_one_without_the_ace():
    sight = replace(on_turn(dealt(MIXED)), hand=("AS", "8S", "TH", "9H"))
    assert answer(Level.CLUB, sight) == "H"
    assert explain(sight, Action(0, Verb.TRUMP, "H")).why is Why.ACE_WINS_ANYWAY


@pytest.mark.parametrize("level", COUNTING)
def test_scattered_number_cards_are_thrown_in_but_four_of_a_suit_are_not(level):
    def verb(first_four):
        rest = [card for card in fresh().rules.deck if card not in first_four.split()]
        hands = [f"{first_four} {' '.join(rest[:4])}"]
        hands += [" ".join(rest[first : first + 8]) for first in (4, 12, 20)]
        return choose(on_turn(dealt(hands, preset="traditional")), level, Random(0)).verb

    assert verb("7S 8H 9D 7C") is Verb.RESHUFFLE
    assert verb("7S 8S 9S TS") is Verb.TRUMP


@pytest.mark.parametrize("level", COUNTING)
def test_kapothi_is_announced_with_two_winners_and_not_with_a_loser(level):
    assert answer(level, on_turn(play_out(called(SWEEP)))) == "yes"
    hands = ("AS KS QS JS TS 9S AH 7C", *SWEEP[1:3], "AC KC QC JC TC 9C 8C KH")
    assert answer(level, on_turn(play_out(called(hands)))) == "no"


@pytest.mark.parametrize("level", COUNTING)
def test_kapothi_is_not_risked_when_an_ordinary_win_takes_the_match(level):
    sight = on_turn(play_out(called(SWEEP, score=(9, 3))))
    action = choose(sight, level, Random(0))
    assert action.argument == "no"
    assert explain(sight, action).why is Why.SWEEP_NEEDLESS


def test_a_kapothi_hint_gives_its_odds():
    hint = expert.hint(on_turn(play_out(called(SWEEP))), Random(0))
    assert hint.reason == Explanation(Why.SWEEP_LIKELY, 100)
    assert "100" in describe(hint.reason)


@pytest.mark.parametrize("level", COUNTING)
def test_only_a_hand_of_winners_plays_alone(level):
    assert answer(level, view(called(SWEEP, partner_close=True), 0)) == "yes"
    assert answer(level, view(called(MIXED, partner_close=True), 0)) == "no"


@pytest.mark.parametrize("level", Level)
def test_the_exchange_leaves_the_lone_player_the_winners(level):
    state = answer_close(called(ONE_LOSER, partner_close=True), 0)
    assert answer(level, on_turn(state)) == "AD KD"
    state = do(state, 2, "give", "AD 7D")
    assert answer(level, on_turn(state)) == "7H 7D"
    assert answer(level, on_turn(do(state, 0, "give", "7H 7D"))) == "S"


def test_a_revoke_is_challenged_only_once_the_suit_is_seen_again():
    state = play(called(MIXED, honour=True), "AS 9D 9S 7S")
    assert challenge(view(state, 0)) is None
    state = play(state, "KS TS")
    assert challenge(view(state, 3)) is None  # the revoker's partner
    action = challenge(view(state, 0))
    assert action == Action(0, Verb.CHALLENGE, "1 0")
    assert apply(state, action).score == (5, 0)


def test_every_reason_has_its_own_wording():
    assert len({describe(Explanation(why, 50)) for why in Why}) == len(Why)


def test_the_club_player_and_the_pool_load_neither_numba_nor_numpy():
    check = "import sys, games.bots.pool, games.bots.advising; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", check], text=True).split()
    assert "games.bots.club" in loaded
    assert not {"numba", "numpy", "django"} & set(loaded)

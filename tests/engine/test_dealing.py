import pytest

from games.engine import DECK, Fault, Illegal, Phase, Reason, awaited, deal_from, view
from games.engine.deck import MOST_GESTURES
from tests.engine.positions import (
    LEVEL,
    SWEEP,
    award,
    called,
    choices,
    dealt,
    do,
    fresh,
    play_out,
    verbs,
)

ONE_TRUMP_AGAINST = ("AS KS QS JS TS 9S 8S AH", "7S KH QH JH TH 9H 8H 7H", *SWEEP[2:])
NUMBER_CARDS = ("7S 8S 9H TH AS KS AH KH", "QS JS TS 9S QH JH 8H 7H", *SWEEP[2:])


def ready_to_cut(**options):
    return do(do(fresh(**options), 3, "chop"), 3, "deal")


def test_the_dealer_shuffles_and_the_player_on_the_left_cuts():
    state = fresh(dealer=0)
    assert (state.deal.phase, awaited(state)) == (Phase.SHUFFLE, (0,))
    state = do(do(state, 0, "riffle"), 0, "deal")
    assert (state.deal.phase, awaited(state)) == (Phase.CUT, (3,))


def test_the_dealer_must_shuffle_at_least_once():
    with pytest.raises(Illegal) as refusal:
        do(fresh(), 3, "deal")
    assert refusal.value.fault is Fault.SHUFFLE_FIRST


def test_gestures_are_capped_far_above_real_use():
    state = fresh()
    for _ in range(MOST_GESTURES):
        state = do(state, 3, "chop")
    with pytest.raises(Illegal) as refusal:
        do(state, 3, "riffle")
    assert refusal.value.fault is Fault.SHUFFLED_ENOUGH
    assert do(state, 3, "deal").deal.phase is Phase.CUT


def test_a_cutter_who_declines_leaves_the_deck_as_it_is():
    state = ready_to_cut()
    assert do(state, 2, "decline").deal.deck == state.deal.deck


def test_the_cutter_may_insist_on_a_proper_shuffle():
    state = ready_to_cut()
    insisted = do(state, 2, "insist")
    assert insisted.deal.deck != state.deal.deck
    assert (view(state, 0).mixed, view(insisted, 0).mixed) == (2, 100)
    assert insisted.deal.phase is Phase.TRUMP


def test_an_automatic_shuffle_is_made_by_the_house_and_has_no_cut():
    state = fresh(shuffle="automatic")
    assert awaited(state) == ()
    assert do(state, None, "shuffle").deal.phase is Phase.TRUMP


def test_four_cards_each_are_dealt_from_the_top_starting_on_the_dealers_right():
    state = deal_from(fresh(dealer=1), DECK)
    assert state.deal.hands == (DECK[8:12], DECK[12:16], DECK[0:4], DECK[4:8])
    assert (state.deal.phase, awaited(state)) == (Phase.TRUMP, (2,))


def test_the_caller_may_name_a_suit_that_they_do_not_hold():
    assert choices(dealt(SWEEP), 0, "trump") == ["S", "H", "D", "C"]


def test_until_the_call_only_the_callers_partner_may_not_look():
    state = dealt(SWEEP)
    assert [len(view(state, seat).hand) for seat in range(4)] == [4, 4, 0, 4]
    assert view(state, None).barred == 2


def test_after_the_call_come_four_more_each_and_the_caller_leads():
    state = called(SWEEP)
    assert [set(view(state, seat).hand) for seat in range(4)] == [set(h.split()) for h in SWEEP]
    assert (state.deal.phase, awaited(state)) == (Phase.PLAY, (0,))


def test_the_deal_passes_to_the_right():
    assert do(play_out(called(LEVEL)), None, "next").deal.dealer == 0


@pytest.mark.parametrize("trump", ["S", "D", "C"])
def test_a_deal_is_thrown_in_if_either_side_holds_fewer_than_two_trumps(trump):
    assert called(ONE_TRUMP_AGAINST, trump).results[-1].reason is Reason.SHORT_TRUMPS


def test_two_trumps_are_enough():
    assert called(SWEEP).deal.phase is Phase.PLAY


def test_partners_trumps_count_together():
    hands = (SWEEP[0], "8S 7C QH JH TH 9H 8H 7H", SWEEP[2], "AC KC QC JC TC 9C 8C 7S")
    assert called(hands).deal.phase is Phase.PLAY


def test_without_the_short_trump_redeal_the_deal_is_played():
    assert called(ONE_TRUMP_AGAINST, short_trump_redeal=False).deal.phase is Phase.PLAY


def test_a_caller_with_four_number_cards_may_throw_in_or_call():
    state = dealt(NUMBER_CARDS, number_card_redeal=True)
    assert verbs(state, 0) == {"trump", "reshuffle"}
    assert do(state, 0, "reshuffle").results[-1].reason is Reason.NUMBER_CARDS


def test_one_picture_card_rules_out_throwing_in():
    hands = ("7S 8S 9H JH AS KS AH KH", "QS JS TS 9S QH TH 8H 7H", *SWEEP[2:])
    assert verbs(dealt(hands, number_card_redeal=True), 0) == {"trump"}


def test_without_the_number_card_redeal_the_caller_must_call():
    assert verbs(dealt(NUMBER_CARDS), 0) == {"trump"}


@pytest.mark.parametrize(
    "thrown_in",
    [
        called(ONE_TRUMP_AGAINST, carried=2),
        do(dealt(NUMBER_CARDS, carried=2, number_card_redeal=True), 0, "reshuffle"),
    ],
)
def test_a_thrown_in_deal_scores_nothing_keeps_the_carry_and_is_dealt_again(thrown_in):
    assert (award(thrown_in), thrown_in.carried, thrown_in.rounds) == ((0, 0), 2, 0)
    again = do(thrown_in, None, "next")
    assert (again.deal.dealer, again.deal.phase) == (3, Phase.SHUFFLE)


def test_tricks_are_gathered_in_the_order_won_and_played():
    state = play_out(called(LEVEL))
    played = [action.argument for action in state.deal.actions if action.verb == "play"]
    assert list(do(state, None, "next").deal.deck) == played


def test_hands_are_gathered_in_seat_order_and_then_the_undealt_cards():
    state = deal_from(fresh(dealer=1, number_card_redeal=True), DECK[4:] + DECK[:4])
    gathered = do(do(state, 2, "reshuffle"), None, "next").deal.deck
    assert gathered == DECK[12:20] + DECK[4:12] + DECK[20:] + DECK[:4]


@pytest.mark.parametrize("deck", [DECK[1:], (*DECK[1:], "7C"), (*DECK, "AS"), (*DECK[1:], "6S")])
def test_a_deck_holds_each_card_once(deck):
    with pytest.raises(Illegal) as refusal:
        deal_from(fresh(), deck)
    assert refusal.value.fault is Fault.BAD_DECK

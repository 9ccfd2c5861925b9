from games.engine import DECK, Phase, Reason, view
from tests.engine.positions import LEVEL, award, called, choices, do, play, play_out, verbs


def honour(**options):
    return called(LEVEL, honour=True, **options)


def revoked(**options):
    """Seat 1 holds spades, and throws a heart on the first trick."""
    return play(honour(**options), "AS JH 7D 7C")


def test_any_card_may_be_played():
    assert len(choices(play(honour(), "AS"), 1, "play")) == 8


def test_there_is_no_challenge_without_the_option():
    assert verbs(play(called(LEVEL), "AS 7S"), 0) == set()


def test_challenges_open_with_the_first_card():
    assert "challenge" not in verbs(honour(), 3)
    assert "challenge" in verbs(play(honour(), "AS"), 3)


def test_a_challenge_names_an_opponent_and_a_trick_that_they_played_to():
    assert choices(play(revoked(), "KS 7S"), 0, "challenge") == ["1 0", "3 0", "1 1"]


def test_a_caught_revoke_ends_the_deal_and_pays_the_challengers_five():
    state = do(revoked(), 2, "challenge", "1 0")
    assert (state.results[-1].reason, award(state)) == (Reason.REVOKE, (5, 0))
    assert state.deal.phase is Phase.SCORED


def test_an_upheld_challenge_collects_the_carry():
    assert award(do(revoked(carried=2), 0, "challenge", "1 0")) == (7, 0)


def test_a_revoke_is_shown_only_once_it_is_caught():
    assert view(revoked(), None).challenges == ()
    [challenge] = view(do(revoked(), 0, "challenge", "1 0"), None).challenges
    assert (challenge.revoke.played, challenge.revoke.held) == ("JH", "7S")


def test_after_a_challenge_of_an_honest_discard_play_goes_on():
    state = do(revoked(), 0, "challenge", "3 0")
    assert (state.deal.phase, state.deal.turn, state.score) == (Phase.PLAY, 0, (0, 0))


def test_naming_the_wrong_trick_fails():
    assert do(play(revoked(), "KS 7S"), 0, "challenge", "1 1").deal.phase is Phase.PLAY


def test_each_side_may_challenge_once_a_deal():
    state = do(revoked(), 0, "challenge", "3 0")
    assert ["challenge" in verbs(state, seat) for seat in range(4)] == [False, True, False, True]


def test_a_challenge_may_follow_the_last_card():
    state = play_out(revoked())
    assert (state.deal.phase, state.results) == (Phase.CHALLENGE, ())
    assert award(do(state, 0, "challenge", "1 0")) == (5, 0)


def test_a_revoke_that_nobody_catches_stands():
    state = do(play_out(revoked()), None, "settle")
    assert (state.deal.taken, award(state)) == ((4, 4), (0, 0))
    assert "challenge" not in verbs(state, 0)


def test_the_deal_is_scored_at_once_when_both_challenges_are_spent():
    state = do(do(play_out(honour()), 0, "challenge", "1 0"), 1, "challenge", "0 0")
    assert state.results[-1].reason is Reason.TIE


def test_a_deal_ended_mid_trick_gathers_every_card():
    state = do(do(play(honour(), "AS JH"), 0, "challenge", "1 0"), None, "next")
    assert state.deal.deck[:2] == ("AS", "JH")
    assert sorted(state.deal.deck) == sorted(DECK)

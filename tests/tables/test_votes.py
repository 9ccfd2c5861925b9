import pytest

from games.engine import Verb
from games.matches.lineup import Unrated
from games.matches.refusal import Late, Refused
from games.matches.services import moves
from games.matches.steps import Ending, Pause
from games.tables.models import Motion, Status
from games.tables.services import seating, votes
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def put(party, motion, *agreeing, about=None):
    votes.propose(party.id, party.host, motion, about)
    for seat in agreeing:
        votes.answer(party.id, party.ids[seat], party.table.vote.id, agree=True)


def test_if_everybody_agrees_the_side_in_front_wins():
    party = Party().start()
    score = party.play_until(lambda game: any(game.state.score)).state.score
    put(party, Motion.END, 1, 2, 3)
    assert (party.match.ending, party.match.winner) == (Ending.AGREED, 0 if score[0] else 1)


def test_level_scores_are_a_draw_and_a_short_match_is_unrated():
    party = Party(2).start()
    put(party, Motion.END, 1)
    assert (party.match.winner, party.match.unrated) == (None, Unrated.TOO_SHORT)


def test_one_no_and_play_goes_on_with_no_second_asking_in_that_deal():
    party = Party().start()
    put(party, Motion.END, 1)
    votes.answer(party.id, party.ids[2], party.table.vote.id, agree=False)
    assert (party.table.status, party.table.vote) == (Status.PLAYING, None)
    with pytest.raises(Refused, match="in this deal"):
        votes.propose(party.id, party.ids[1], Motion.END)
    party.play_until(lambda game: game.state.deal.number == 1)
    put(party, Motion.END)
    assert party.table.vote.motion is Motion.END


def test_a_player_who_is_away_has_not_agreed_and_silence_is_a_no(clock):
    party = Party().start()
    party.disconnect(party.ids[3])
    put(party, Motion.END, 1, 2)
    wait(clock, 29)
    assert party.table.vote
    wait(clock, 1)
    assert (party.table.status, party.table.notices[-1].key) == (Status.PLAYING, "vote_refused")


def test_one_who_has_left_has_no_vote():
    party = Party().start()
    put(party, Motion.END, 1, 2)
    seating.leave(party.id, party.ids[3])
    assert party.match.ending == Ending.AGREED


def test_a_spectator_has_no_vote():
    party = Party(2).start()
    put(party, Motion.END)
    with pytest.raises(Refused, match="no seat"):
        votes.answer(party.id, named("Sunil").pk, party.table.vote.id, agree=False)


def test_an_answer_to_an_earlier_vote_does_not_count_for_this_one():
    party = Party(2).start()
    put(party, Motion.PAUSE)
    earlier = party.table.vote.id
    votes.answer(party.id, party.ids[1], earlier, agree=False)
    put(party, Motion.END)
    with pytest.raises(Late):
        votes.answer(party.id, party.ids[1], earlier, agree=True)


def test_friends_pause_and_resume_tomorrow(clock):
    party = Party(2).start()
    party.play_to_turn_of(0)
    put(party, Motion.PAUSE, 1)
    game = party.game
    with pytest.raises(Refused, match="paused"):
        moves.play(game, 0, Verb.PLAY, game.state.deal.hands[0][0], game.prompt)
    party.disconnect(*party.ids)
    wait(clock, days=1)
    party.connect(party.host)
    wait(clock, minutes=5)
    assert (party.game.paused, party.game.controls[1].stand_in) == (Pause.AGREED, False)
    party.connect(party.ids[1])
    put(party, Motion.RESUME, 1)
    assert party.step().last.by == "person"


def test_a_match_that_is_never_resumed_penalises_nobody(clock):
    party = Party(2).start()
    party.play_rounds(3)
    put(party, Motion.PAUSE, 1)
    seating.leave(party.id, party.ids[1])
    party.disconnect(party.host)
    wait(clock, weeks=1)
    wait(clock, minutes=5)
    assert party.match.ending == Ending.ABANDONED
    assert not any(place.left for place in party.match.participants.all())


def test_a_listed_table_cannot_pause():
    with pytest.raises(Refused):
        put(Party(2, listed=True).start(), Motion.PAUSE)


def test_with_the_clock_off_the_others_may_ask_for_a_stand_in(clock):
    party = Party(3, turn_clock=0).start()
    with pytest.raises(Refused, match="a minute"):
        put(party, Motion.STAND_IN, about=2)
    party.disconnect(party.ids[2])
    wait(clock, 5)
    put(party, Motion.STAND_IN, 1, about=2)
    assert party.game.controls[2].stand_in


def test_they_may_also_ask_for_one_who_sits_on_their_turn(clock):
    party = Party(2, turn_clock=0).start()
    party.play_to_turn_of(1)
    wait(clock, 60)
    put(party, Motion.STAND_IN, about=1)
    assert party.game.controls[1].stand_in


def test_a_pause_agreed_just_after_the_winning_card_does_not_withhold_the_result():
    party = Party(2, rules={"target": 1}).start()
    put(party, Motion.PAUSE)
    party.play_until(lambda game: game.state.winner is not None)
    votes.answer(party.id, party.ids[1], party.table.vote.id, agree=True)
    assert (party.table.status, party.match.ending) == (Status.FINISHED, Ending.PLAYED)


def paused(people=4):
    party = Party(people).start()
    put(party, Motion.PAUSE, *range(1, people))
    return party


def test_most_of_the_friends_may_resume_without_one_who_never_returns(clock):
    party = paused()
    party.disconnect(party.ids[3])
    wait(clock, minutes=30)
    put(party, Motion.RESUME, 1, 2)
    assert (party.game.paused, party.match.unrated) == (None, Unrated.RESUMED_SHORT)
    wait(clock, 60)
    assert party.game.controls[3].stand_in


def test_a_match_that_everybody_resumes_stays_rated():
    party = paused()
    put(party, Motion.RESUME, 1, 2, 3)
    assert (party.game.paused, party.match.unrated) == (None, "")


def test_half_of_them_must_wait_two_days(clock):
    party = paused()
    party.disconnect(*party.ids[2:])
    wait(clock, hours=47)
    with pytest.raises(Refused, match="most of the players"):
        put(party, Motion.RESUME)
    wait(clock, hours=1)
    put(party, Motion.RESUME, 1)
    assert party.game.paused is None


def test_going_away_during_a_vote_to_resume_does_not_carry_it(clock):
    party = paused()
    put(party, Motion.RESUME)
    party.disconnect(*party.ids[1:])
    wait(clock, 5)
    wait(clock, 25)
    assert (party.game.paused, party.table.vote) == (Pause.AGREED, None)


def test_in_a_pause_an_end_may_be_proposed_again_since_no_next_deal_is_coming(clock):
    party = Party(2).start()
    put(party, Motion.END)
    votes.answer(party.id, party.ids[1], party.table.vote.id, agree=False)
    put(party, Motion.PAUSE, 1)
    put(party, Motion.END)
    wait(clock, 30)
    put(party, Motion.END, 1)
    assert party.match.ending == Ending.AGREED

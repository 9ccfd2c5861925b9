"""Whatever changes a rating, or is done in a player's name, is said on their page."""

import re

import pytest

from games.engine import Phase, Verb, legal_actions
from games.matches import history
from games.matches.lineup import Unrated
from games.matches.services import moves
from games.tables import places
from games.tables.models import Motion
from games.tables.services import seating, votes
from ratings.outcomes import Outcome, outcome_of
from tests.cast import Party, wait
from tests.reading import between, browser_of, page_at, region, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def said(party, name, element):
    return words(region(page_at(party, name), element))


def put(party, motion, *agreeing):
    votes.propose(party.id, party.host, motion)
    for seat in agreeing:
        votes.answer(party.id, party.ids[seat], party.table.vote.id, agree=True)


def rated_everywhere(party):
    """By its row, by a game that has been kept, and by a fresh load."""
    *_, fresh = history.replayed(party.match)
    return {not party.match.unrated, party.game.rated, fresh.rated}


@pytest.fixture
def paused(clock):
    party = Party(turn_clock=30).start()
    party.play_to_turn_of(0)
    put(party, Motion.PAUSE, 1, 2, 3)
    party.disconnect(party.ids[3])
    wait(clock, 8)
    return party


def test_a_pause_names_who_is_awaited_and_says_what_resuming_would_cost(paused):
    assert "Waiting for Tharshini. To play on makes it unrated" in said(paused, "Nimal", "pause")
    put(paused, Motion.RESUME)
    assert "makes it unrated" in said(paused, "Kamala", "vote")


def test_a_refused_resume_is_told(paused):
    put(paused, Motion.RESUME)
    votes.answer(paused.id, paused.ids[1], paused.table.vote.id, agree=False)
    assert said(paused, "Nimal", "vote") == "Not everyone agreed. The match stays paused."


@pytest.mark.parametrize("cards", [0, 1])
def test_a_resumed_match_stays_rated_if_the_sleeper_is_back_before_a_card(paused, cards):
    put(paused, Motion.RESUME, 1, 2)
    assert rated_everywhere(paused) == {False}
    for _ in range(cards):
        paused.step()
    paused.connect(paused.ids[3])
    assert rated_everywhere(paused) == {cards == 0}


def test_an_end_at_nil_all_is_said_to_be_unrated_and_is_no_result():
    party = Party().start()
    put(party, Motion.END, 1, 2)
    assert "It will not be rated" in said(party, "Tharshini", "vote")
    votes.answer(party.id, party.ids[3], party.table.vote.id, agree=True)
    match = party.match
    assert match.unrated == Unrated.TOO_SHORT
    assert {outcome_of(match, place) for place in match.participants.all()} == {Outcome.NONE}


def away_for_two_deals(clock):
    party = Party(turn_clock=30).start()
    party.disconnect(party.ids[3])
    wait(clock, 61)
    party.play_until(lambda game: game.controls[3].left)
    return party


def test_one_who_comes_back_and_finishes_gets_the_result(clock):
    party = away_for_two_deals(clock)
    party.connect(party.ids[3])
    assert "Take your seat back to share the result" in said(party, "Tharshini", "standing")
    seating.take_back(party.id, party.ids[3])
    match = party.play_out()
    outcome = outcome_of(match, match.participants.get(number=3))
    assert outcome == (Outcome.WON if match.winner == 1 else Outcome.LOST)


def test_a_timeout_is_told_until_the_player_moves_again():
    party = Party(turn_clock=30).start()
    party.play_to_turn_of(0)
    party.fall_due()
    assert "Your time ran out" in said(party, "Nimal", "standing")
    assert said(party, "Kamala", "standing") == ""
    party.play_to_turn_of(0)
    party.step()
    assert said(party, "Nimal", "standing") == ""


def test_a_player_with_a_stand_in_sees_the_pause_too():
    party = Party(turn_clock=30).start()
    for _ in range(2):
        party.play_to_turn_of(3)
        party.fall_due()
    put(party, Motion.PAUSE, 1, 2, 3)
    assert "A bot is playing for you" in said(party, "Tharshini", "standing")
    assert said(party, "Tharshini", "pause") == "The match is paused. Resume"


def test_a_deals_score_says_who_won_by_what():
    party = Party().start()
    result = party.play_until(lambda game: any(game.state.score)).state.results[-1]
    side = 0 if result.award[0] else 1
    score = f"won {result.tricks[side]}–{result.tricks[1 - side]}: +{result.award[side]}"
    assert said(party, party.players[side].name, "ask").startswith(f"We {score}")
    assert said(party, party.players[1 - side].name, "ask").startswith(f"They {score}")


def test_each_wrong_challenge_is_news_of_its_own():
    party = Party(rules={"honour": True}).start()
    shown = []
    for seat in (0, 1):
        party.play_until(lambda game: len(game.state.deal.tricks) > 4)
        game = party.game
        asked = next(a for a in legal_actions(game.state, seat) if a.verb is Verb.CHALLENGE)
        moves.play(game, seat, asked.verb, asked.argument, game.prompt)
        shown.append(re.search(r'id="(news-[^"]*)"', page_at(party, "Ruwan"))[1])
    assert shown == ["news-challenge", "news-challenge-2"]


def test_the_red_cross_has_a_caption():
    party = Party().start()
    game = party.play_until(lambda game: game.state.deal.phase is Phase.TRUMP)
    assert "Can’t look yet" in page_at(party, party.players[game.state.deal.turn].name)


def test_a_result_with_a_seat_to_spare_has_the_invitation():
    few, full = Party(1, rules={"target": 1}).start(), Party(rules={"target": 1}).start()
    few.play_out(), full.play_out()
    assert f"http://testserver/t/{few.code}/" in between(few, "Nimal")
    assert f"http://testserver/t/{full.code}/" not in between(full, "Kamala")


def test_no_two_open_tables_share_a_name():
    count = len(places.PLACES) + 3
    tables = [Party(1, names=[f"Host {number}"]).row for number in range(count)]
    assert len({table.name for table in tables}) == count


def test_a_host_who_is_editing_keeps_the_role(clock):
    party = Party(2, listed=True)
    browser_of("Nimal").get(f"/t/{party.code}/setup/")
    wait(clock, 200)
    assert party.row.host_id == party.host
    wait(clock, 101)
    assert party.row.host_id == party.ids[1]

"""What the table's page offers about the match itself: votes, stand-ins, pauses and late seats."""

import re

import pytest

from accounts.viewer import Viewer, viewer_of_player
from games.bots import Level
from games.engine import Phase, Rules
from games.live.regions import render
from games.play import snapshot
from games.play.page import TablePage
from games.play.parts import match
from games.tables.models import Motion
from games.tables.services import practice, seating, votes
from tests.cast import Party, named, wait

pytestmark = pytest.mark.usefixtures("db", "clock")


def seen(table_id, player):
    viewer = viewer_of_player(player) if player else Viewer()
    page = TablePage(snapshot.read(table_id), viewer, "http://testserver")
    _scene, regions = match.scene_and_regions(page)
    return {region.id: render(region, "en") for region in regions}


def commands(html):
    return re.findall(r'data-action="(\w+)"(?: value="([^"]*)")?', html)


def test_the_regions_are_the_same_before_during_and_after_a_match():
    party = Party(1, rules={"target": 1})
    waiting = seen(party.id, party.players[0])
    playing = seen(party.start().id, party.players[0])
    key = party.play_out().key
    finished = seen(party.id, party.players[0])
    assert set(waiting) == set(playing) == set(finished)
    assert 'data-phase="waiting"' in waiting["marker"]
    assert f'data-match="{key}"' in finished["marker"]
    versions = [
        re.search(r'version="(\d+)', each["marker"])[1] for each in (waiting, playing, finished)
    ]
    assert sorted(set(versions), key=int) == versions


def test_the_marker_carries_the_turn_clock(clock):
    party = Party().start()
    marker = seen(party.id, party.players[0])["marker"]
    assert f'data-due="{clock.now.timestamp() * 1000 + 60_000:.0f}" data-allowed="60"' in marker


def test_a_proposal_asks_those_who_have_not_answered_and_a_refusal_is_told():
    party = Party().start()
    nimal, kamala = party.players[:2]
    votes.propose(party.id, nimal.pk, Motion.END)
    vote = str(party.table.vote.id)
    assert commands(seen(party.id, kamala)["vote"]) == [("agree", vote), ("refuse", vote)]
    for onlooker in (nimal, None):
        assert "Agreed: 1 of 4" in seen(party.id, onlooker)["vote"]
        assert commands(seen(party.id, onlooker)["vote"]) == []

    votes.answer(party.id, kamala.pk, int(vote), agree=False)
    assert "Play goes on" in seen(party.id, nimal)["vote"]
    assert "disabled" in seen(party.id, nimal)["end-early"]
    party.play_until(lambda game: game.state.deal.number == 1)
    assert "hidden" in seen(party.id, nimal)["vote"]
    assert "disabled" not in seen(party.id, nimal)["end-early"]


def test_a_paused_match_offers_only_to_resume():
    party = Party(1).start()
    party.play_to_turn_of(0)
    votes.propose(party.id, party.host, Motion.PAUSE)
    regions = seen(party.id, party.players[0])
    assert commands(regions["pause"]) == [("propose", "resume")]
    assert 'class="legal"' not in regions["hand"]


def test_an_absent_player_is_marked_and_may_take_their_seat_back(clock):
    party = Party(turn_clock=0).start()
    nimal, kamala = party.players[:2]
    party.disconnect(kamala.pk)
    wait(clock, 6)
    assert "Away" in seen(party.id, nimal)["seat-east"]
    assert commands(seen(party.id, nimal)["standing"]) == [("propose", "stand_in 1")]

    votes.propose(party.id, nimal.pk, Motion.STAND_IN, 1)
    for other in party.ids[2:]:
        votes.answer(party.id, other, party.table.vote.id, agree=True)
    assert "Stand-in" in seen(party.id, nimal)["seat-east"]
    assert commands(seen(party.id, kamala)["standing"]) == [("take_back", "")]


def test_one_who_has_left_is_marked_and_sees_no_hand():
    party = Party().start()
    party.play_to_turn_of(1)
    seating.leave(party.id, party.ids[1])
    assert "Left" in seen(party.id, party.players[0])["seat-east"]
    assert "data-card" not in seen(party.id, party.players[1])["hand"]


def test_the_host_alone_may_seat_a_late_friend_and_only_between_deals():
    party, friend = Party(3).start(), named("Tharshini")
    party.connect(friend.pk)
    seating.wait_for_seat(party.id, friend.pk)
    host, guest = party.players[:2]
    assert commands(seen(party.id, host)["latecomer"]) == [("hand_over", f"3 {friend.pk}")]
    assert commands(seen(party.id, guest)["latecomer"]) == []
    party.play_until(lambda game: game.state.deal.phase is Phase.PLAY)
    assert commands(seen(party.id, host)["latecomer"]) == []


def test_hints_restarts_and_next_deal_are_for_matches_against_the_computer():
    party = Party(1).start()
    nimal = party.players[0]
    for practising in (False, True):
        party.play_until(lambda game: game.state.deal.phase is Phase.SCORED)
        regions = seen(party.id, nimal)
        assert ("Hint" in regions["hint"]) is practising
        assert ("Next deal" in regions["next-deal"]) is practising
        assert ("Restart" in regions["match-menu"]) is practising
        party.id = practice.open_practice(nimal.pk, Rules(), Level.CLUB).pk
        party.connect(nimal.pk)

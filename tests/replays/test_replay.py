import re
from html import escape

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import Player
from accounts.services import delete_player
from games.engine import Phase, Verb
from games.matches.steps import By, Ending
from games.replays.timeline import timeline_of
from tests.cast import Party, wait
from tests.engine.playouts import unseen
from tests.replays.stored import playout, store

pytestmark = pytest.mark.django_db


def page(client, match, **query):
    response = client.get(f"/m/{match.key}/", query)
    assert response.status_code == 200
    return response.text


def step(client, match, **query):
    return client.get(f"/m/{match.key}/", query, headers={"HX-Request": "true"}).text


def cards(html):
    return set(re.findall(r'data-card="(\w\w)"', html))


def scores(html):
    return [int(score) for score in re.findall(r"<b>(\d+)</b><small>/", html)]


def first(match, wanted):
    return next(at for at, position in enumerate(timeline_of(match).positions) if wanted(position))


def test_a_live_match_has_no_replay_and_no_review(client):
    match = store(playout(), stop=20, ending=None)
    assert client.get(f"/m/{match.key}/").status_code == 404
    assert client.get(f"/m/{match.key}/review/").status_code == 404


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 1},
        {"seed": 2, "players": 2},
        {"seed": 3, "players": 3},
        {"seed": 5, "honour": True, "partner_close": True, "target": 6},
    ],
)
def test_a_replay_runs_from_the_first_deal_to_the_final_score(client, options):
    match = store(playout(**options))
    last = timeline_of(match).last
    assert scores(page(client, match)) == [0] * match.rules.sides
    assert all('id="marker"' in step(client, match, at=at) for at in range(0, last, 9))
    end = page(client, match, at=last)
    assert scores(end) == match.score
    assert re.search(rf"{match.lineup()[match.winner].name}( and \w+ win| wins)", end)
    assert re.search(r'data-action="next"[^>]*aria-disabled="true"', end)


def test_every_card_played_has_a_position_of_its_own():
    played = playout()
    shown = [position.action for position in timeline_of(store(played)).positions]
    plays = [action for action in played.actions if action.verb is Verb.PLAY]
    assert [action for action in shown if action and action.verb is Verb.PLAY] == plays


def test_the_last_trick_is_seen_before_its_score(client):
    match = store(playout())
    at = first(match, lambda position: len(position.state.deal.tricks) == 8)
    assert "verdict" not in step(client, match, at=at)
    assert "verdict" in step(client, match, at=at + 1)


def test_a_step_sends_only_regions_of_the_page_at_the_same_address(client):
    match = store(playout())
    whole, regions = page(client, match, at=12), step(client, match, at=12)
    assert "<html" not in regions
    for region in re.split(r'(?=<\w+ id="[\w-]+" hx-swap-oob)', regions):
        assert region in whole


def test_a_replay_says_which_rules_were_played(client):
    assert "Honour play" in page(client, store(playout(honour=True)))


def test_all_hands_are_open_at_first(client):
    match = store(playout())
    at = first(match, lambda position: position.state.deal.phase is Phase.PLAY)
    assert len(cards(page(client, match, at=at))) == 32


@pytest.mark.parametrize("options", [{"partner_close": True, "seed": 5}, {"players": 2}])
def test_one_seats_replay_shows_only_what_it_knew(client, options):
    match = store(playout(**options))
    for at, position in enumerate(timeline_of(match).positions[:40]):
        seat = at % match.players
        html, hidden = step(client, match, at=at, seat=seat), set(unseen(position.state, seat))
        assert not cards(html) & hidden
        assert set(position.state.deal.hands[seat]) - hidden <= cards(html)
        assert "deck after the cut" not in html


def test_any_deal_and_trick_can_be_jumped_to(client):
    match = store(playout())
    timeline, html = timeline_of(match), page(client, match, seat=1)
    deals = [int(at) for at in re.findall(r'class="deal-link" href="\?at=(\d+)&amp;seat=1', html)]
    tricks = [int(at) for at in re.findall(r'id="trick-at-(\d+)"', html)]
    states = [position.state for position in timeline.positions]
    assert [states[at].deal.number for at in deals] == list(range(len(states[-1].results)))
    assert [(len(states[at].deal.tricks), states[at].deal.trick) for at in tricks] == [
        (number, ()) for number in range(8)
    ]


def test_each_deal_opens_on_how_it_was_shuffled_and_cut(client):
    match = store(playout(seed=4, shuffle="by_hand"))
    timeline = timeline_of(match)
    for chapter in timeline.chapters:
        html = step(client, match, at=chapter.first)
        *gestures, cut = timeline.positions[chapter.first].state.deal.shuffling
        chops = sum(gesture.verb is Verb.CHOP for gesture in gestures)
        assert (f"Chop ×{chops}" in html) == bool(chops)
        told = {"cut": f"cuts near card {cut.argument}.", "decline": "does not cut"}
        assert told.get(cut.verb, "shuffled properly") in html


def test_a_thrown_in_deal_is_shown_with_its_cards(client):
    matches = (playout(seed, short_trump_redeal=True) for seed in range(50))
    match = store(next(each for each in matches if each.states[-1].results[0].thrown_in))
    html = page(client, match, at=1)
    assert "Redeal" in html
    assert len(cards(html)) >= 16


def test_a_move_that_a_bot_made_for_a_person_is_marked(client):
    match = store(playout(), by={15: By.TIMEOUT})
    at = first(match, lambda position: position.entry == 15)
    assert "data-by-bot" in step(client, match, at=at)
    assert "data-by-bot" not in step(client, match, at=at + 1)


@pytest.mark.parametrize("stop", [0, 20])
@pytest.mark.parametrize(
    ("ending", "told"),
    [(Ending.AGREED, "agreement"), (Ending.ABANDONED, "abandoned"), (Ending.ABORTED, "called off")],
)
def test_a_match_that_ended_early_says_how(client, stop, ending, told):
    assert told in page(client, store(playout(), stop=stop, ending=ending), at=999)


def test_a_damaged_log_replays_up_to_the_damage(client):
    match = store(playout(), stop=25, ending=Ending.ABORTED)
    match.log.filter(number=20).delete()
    assert "called off" in page(client, match, at=999)


def test_names_show_as_typed_and_a_deleted_player_is_anonymous(client):
    match = store(playout(), people=["Nimal", "<b>D'Silva"])
    assert "Nimal" in page(client, match)
    delete_player(Player.objects.get(name="Nimal"))
    html = page(client, match)
    assert "Anonymous" in html
    assert "Nimal" not in html
    assert escape("<b>D'Silva") in html
    assert "<b>D" not in html.replace("<b>Deal", "")


def test_a_player_sits_at_the_bottom_of_their_own_replay(client):
    match = store(playout())
    client.force_login(Player.objects.get(name="Kamala"))
    assert re.search(r'id="hand"[^>]*Kamala', page(client, match))


@pytest.mark.parametrize("value", ["", "-1", "x", "1.5", "²", "9" * 5000])
def test_a_mangled_link_still_opens_the_match(client, value):
    assert 'id="marker"' in page(client, store(playout(target=1)), at=value, seat=value)


def test_a_step_costs_the_same_few_queries_however_long_the_match(client):
    def queries(match):
        step(client, match)
        with CaptureQueriesContext(connection) as captured:
            step(client, match, at=30)
        return len(captured)

    assert queries(store(playout(target=1))) == queries(store(playout(target=10), people=[])) <= 3


def test_looking_at_the_replay_keeps_your_seat_and_offers_the_way_back(client, clock):
    party = Party(people=2, rules={"target": 1}, listed=True).start()
    match = party.play_out()
    assert party.code not in page(client, match)
    client.force_login(party.players[1])
    assert f'href="/t/{party.code}/"' in page(client, match)
    party.disconnect(*party.ids)
    wait(clock, minutes=5)
    assert party.names()[:2] == [None, "Kamala"]

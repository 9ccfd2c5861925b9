"""What each onlooker's board shows, and what it must not."""

import re
from dataclasses import replace
from random import Random

import pytest

from accounts.preferences import Preferences
from games.board import drawing
from games.board.cards import card_name
from games.board.scene import HintNote, Sitter, places
from games.engine import Action, Phase, Reason, Result, Rules, Verb, apply, legal_actions
from games.live.regions import render
from tests.board.moments import MOMENTS, moment, scene_of
from tests.engine.playouts import random_match, random_rules, redeal_unseen, unseen


def drawn(state, seat=0, **more):
    regions = drawing.regions(scene_of(state, seat, **more))
    return {region.id: render(region, "en") for region in regions}


def page(state, seat=0, **more):
    return "".join(drawn(state, seat, **more).values())


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def cards(html):
    return re.findall(r'data-card="(\w\w)"', html)


def test_redealing_the_unseen_cards_leaves_the_html_identical():
    phases, games = set(), set()
    for seed, players in enumerate([2, 3] + [4] * 9):
        rng = Random(seed)
        match = random_match(random_rules(rng, players=players, target=4), rng)
        by_phase = {}
        for state in match.states:
            by_phase.setdefault(state.deal.phase, []).append(state)
        for phase, states in by_phase.items():
            phases.add(phase)
            for state in rng.choices(states, k=4 if phase is Phase.PLAY else 1):
                games.add(state.rules.players)
                for seat in (*state.rules.seats, None):
                    html = page(state, seat)
                    assert html == page(redeal_unseen(state, seat, rng), seat)
                    pictured = re.findall(r'data-face="(\w\w)"', html)
                    assert not set(pictured) & set(unseen(state, seat))
    assert (phases, games) == (set(Phase), {2, 3, 4})


@pytest.mark.parametrize("name", MOMENTS)
def test_every_moment_has_the_same_regions_and_one_marker(name):
    regions = drawn(moment(name))
    assert list(regions) == list(drawn(moment("shuffle")))
    assert all(re.match(rf'<\w+ id="{each}" hx-swap-oob', html) for each, html in regions.items())
    for hook in ("data-phase", "data-version", "data-seat"):
        assert "".join(regions.values()).count(hook) == 1


@pytest.mark.parametrize("name", MOMENTS)
def test_an_empty_hand_or_sheet_prints_nothing_of_pythons(name):
    assert not re.search(r"\(\)|None|Ellipsis", words(page(moment(name))))


def test_you_sit_at_the_bottom_and_the_next_player_on_your_right():
    assert places(4, bottom=1) == ("west", "south", "east", "north")
    assert places(3, bottom=2) == ("east", "west", "south")
    assert places(2, bottom=0) == ("south", "north")


@pytest.mark.parametrize(
    ("name", "status"),
    [
        ("shuffle", "Your deal"),
        ("cut", "Your cut"),
        ("call", "Your call"),
        ("lead", "Your lead"),
        ("follow", "Your turn Follow"),
        ("kapothi", "Your turn"),
        ("exchange", "Your turn Give"),
    ],
)
def test_your_turn_is_said_in_every_phase_and_the_others_are_told_whose_it_is(name, status):
    mine, theirs = drawn(moment(name)), drawn(moment(name), seat=1)
    assert words(mine["status"]).startswith(status)
    assert 'data-turn="south mine"' in mine["marker"]
    assert words(theirs["status"]).startswith("Nimal ")
    assert 'data-turn="west"' in theirs["marker"]


def test_only_legal_cards_can_be_tapped():
    state = moment("follow")
    enabled = re.findall(r'value="(\w\w)">', drawn(state)["hand"])
    assert set(enabled) == {action.argument for action in legal_actions(state, 0)}
    assert not re.findall(r'value="(\w\w)">', drawn(state, seat=1)["hand"])


def test_the_callers_partner_sees_a_red_cross_and_no_cards():
    hand = drawn(moment("under the cross"))["hand"]
    assert "barred" in hand
    assert cards(hand) == []


def test_trump_is_in_sight_and_trumps_are_crowned_in_the_hand():
    state = moment("lead")
    regions, trump = drawn(state), state.deal.trump
    assert f'href="#i-{trump}"' in regions["trump"]
    crowned = re.findall(r'value="(\w\w)"[^>]*><span class="card is-trump', regions["hand"])
    assert set(crowned) == {card for card in state.deal.hands[0] if card[1] == trump} != set()


def test_the_winning_card_and_the_sides_are_named_in_words():
    regions = drawn(moment("follow"))
    assert sum("Winning" in html for html in regions.values()) == 1
    assert words(regions["tally-us"]).startswith("Us")
    assert words(regions["pile-them"]).startswith("Their tricks")


def test_a_spectator_knows_the_sides_by_their_names():
    assert words(drawn(moment("follow"), seat=None)["tally-them"]).startswith("Ruwan · Tharshini")


def test_a_finished_trick_stays_until_the_next_is_led():
    state = moment("winning")
    state = apply(state, legal_actions(state, 0)[0])
    on_the_cloth = "".join(html for each, html in drawn(state).items() if "played" in each)
    assert set(cards(on_the_cloth)) == {play.card for play in state.deal.tricks[0].plays}
    assert cards(drawn(state)["last-us"]) == [play.card for play in state.deal.tricks[0].plays]


def test_no_card_of_the_last_deal_shows_in_the_next():
    state = moment("scored")
    assert cards(page(state))
    assert cards(page(apply(state, Action(None, Verb.NEXT)))) == []


@pytest.mark.parametrize("seat", [0, 1, 2, 3, None])
@pytest.mark.parametrize(
    ("name", "region", "text"),
    [
        ("announced", "news", "Kapothi! Ruwan goes for all eight tricks."),
        ("thrown in", "ask", "Redeal One side held fewer than two trumps."),
        ("redeal", "news", "Redeal One side held fewer than two trumps."),
        ("scored", "ask", "The caller’s side was beaten"),
        ("tie", "ask", "Seporu"),
        ("upheld", "ask", "while holding the"),
    ],
)
def test_everybody_is_told_what_happened_and_why(name, region, text, seat):
    assert text in words(drawn(moment(name), seat)[region])


def test_hand_order_and_the_four_colour_deck_follow_the_preferences():
    state = moment("lead")

    def hand(**chosen):
        return drawn(state, preferences=Preferences(**chosen))["hand"]

    high, low = cards(hand()), cards(hand(hand_order="low_first"))
    for suit in "SHCD":
        assert [c for c in low if c[1] == suit] == [c for c in reversed(high) if c[1] == suit]
    assert cards(hand(hand_order="trumps_first"))[0][1] == state.deal.trump
    assert "four-colour" in hand(four_colour=True)
    assert "four-colour" not in hand()


@pytest.mark.parametrize(("name", "region"), [("call", "ask"), ("lead", "tip"), ("scored", "ask")])
def test_a_newcomer_gets_a_tip_the_first_time_only(name, region):
    state = moment(name)
    earlier = (Result(3, "S", Reason.CALL_MADE, (5, 3), (1, 0), bonus=0, carried=0),)
    results = state.results[-1:] if name == "scored" else ()
    first, later = (replace(state, results=before + results) for before in ((), earlier))
    assert "Tip:" in drawn(first, newcomer=True)[region]
    assert "Tip:" not in drawn(later, newcomer=True)[region]
    assert "Tip:" not in drawn(first)[region]


def test_a_hint_points_at_its_card_and_gives_its_reason():
    state = moment("lead")
    card = state.deal.hands[0][0]
    regions = drawn(state, hint=HintNote(card, "Because."))
    assert re.findall(r'id="card-(\w\w)" class="legal hinted"', regions["hand"]) == [card]
    assert words(regions["tip"]) == f"{card_name(card)}. Because."


def test_open_hands_show_every_card_and_a_replay_offers_no_move():
    state = moment("lead")
    html = page(state, open_hands=state.deal.hands, playable=False)
    assert sorted(cards(html)) == sorted(state.rules.deck)
    assert html.count("data-action") == html.count('aria-disabled="true"')


@pytest.mark.parametrize("name", ["another shuffles", "follow", "upheld", "three scored"])
def test_a_name_is_escaped_once(name):
    scene = scene_of(moment(name), None)
    scene.sitters = (Sitter("<b>D'Silva", 1),) * len(scene.sitters)
    html = "".join(render(region, "en") for region in drawing.regions(scene))
    assert html.count("Silva") == html.count("&lt;b&gt;D&#x27;Silva") > 0


def test_a_move_sends_each_player_under_three_kilobytes():
    states, shown, sent = random_match(Rules(target=4), Random(0)).states, {}, 0
    for state in states:
        regions = drawn(state)
        sent += sum(len(html.encode()) for each, html in regions.items() if shown.get(each) != html)
        shown = regions
    assert 500 < sent / len(states) <= 3000

"""“Try again from here”."""

import re
from random import Random

import pytest

from games.engine import view
from games.replays.second_try import SecondTry, in_play
from games.replays.timeline import timeline_of
from tests.replays.stored import playout, store

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}


@pytest.fixture
def match(settings):
    settings.OMI_PACE = 0
    return store(playout(shuffle="automatic", short_trump_redeal=False, number_card_redeal=False))


def prompt_in(html):
    return re.search(r'data-prompt="([\d-]*)"', html)[1]


def play_on(client, match, at, seat, pick):
    address = f"/m/{match.key}/try/{at}/{seat}/"
    html = client.get(address).text
    while 'data-phase="finished"' not in html:
        tried = SecondTry.of(timeline_of(match), at, seat, prompt_in(html))
        shown = set(re.findall(r'data-card="(\w\w)"', html))
        hidden = {c for s, hand in enumerate(tried.state.deal.hands) if s != seat for c in hand}
        assert not shown & hidden
        action = pick(tried)
        fields = {"verb": action.verb, "argument": action.argument, "prompt": tried.prompt}
        html = client.post(address, fields, headers=HTMX).text
    return html, SecondTry.of(timeline_of(match), at, seat, prompt_in(html))


def test_the_same_play_gets_the_same_result(client, match):
    html, tried = play_on(client, match, 6, 0, lambda tried: tried.repeat)
    assert "The same as the first time" in html
    assert tried.results[0] == tried.results[1]


def test_other_play_is_compared_with_the_first(client, match):
    verdicts = set()
    for seat in range(4):
        html, tried = play_on(client, match, 0, seat, lambda tried: tried.choices[0])
        then, now = (each.tricks[seat % 2] for each in tried.results)
        assert re.search(f"First time.*{then} trick.*This time.*{now} trick", html)
        if then != now:
            verdicts.add(word := "Better" if now > then else "Worse")
            assert f"{word} than the first time" in html
    assert verdicts


def test_a_deal_that_is_thrown_in_is_called_a_redeal(client, settings):
    settings.OMI_PACE = 0
    played = playout(24, shuffle="automatic", short_trump_redeal=True, number_card_redeal=False)
    html, _ = play_on(client, store(played), 0, 0, lambda tried: tried.repeat)
    assert html.count("</bdi> <span>Redeal</span>") == 2


@pytest.mark.parametrize(
    "options",
    [
        {"seed": 2, "players": 2},
        {"seed": 3, "players": 3},
        {"seed": 5, "honour": True, "partner_close": True},
        {"seed": 6, "half_court": True, "blind_trump": True},
    ],
)
def test_any_game_can_be_played_on_from_any_point(client, settings, options):
    settings.OMI_PACE = 0
    match, rng = store(playout(**options)), Random(0)
    points = [at for at, each in enumerate(timeline_of(match).positions) if in_play(each.state)]
    for at in (points[0], *rng.sample(points, 2)):
        _, tried = play_on(client, match, at, 0, lambda tried: rng.choice(tried.choices))
        assert tried.results[1]


def test_bots_answer_one_at_a_time_and_a_wrong_move_changes_nothing(client, match, settings):
    settings.OMI_PACE = 1
    state = timeline_of(match).positions[1].state
    seat = (state.deal.turn + 3) % 4
    address = f"/m/{match.key}/try/1/{seat}/"
    early = {"verb": "play", "argument": view(state, seat).hand[0], "prompt": "nonsense"}
    assert prompt_in(client.post(address, early, headers=HTMX).text) == ""
    assert prompt_in(client.get(address, {"frame": 1}, headers=HTMX).text).isdigit()


@pytest.mark.parametrize("place", ["9999/0", "1/4"])
def test_a_place_that_the_match_lacks_is_not_found(client, match, place):
    assert client.get(f"/m/{match.key}/try/{place}/").status_code == 404

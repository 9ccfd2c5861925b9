"""Lessons through their pages."""

import re

import pytest

from games.bots import Level
from games.lessons.models import LessonProgress
from games.lessons.syllabus import FIRST_DEAL, SCRIPTS
from games.lessons.walk import LessonState
from games.tables.models import Table
from tests.cast import named

pytestmark = pytest.mark.django_db

HTMX = {"HX-Request": "true"}
CONTROL = re.compile(r'<button [^>]*data-action="(next|trump|play|kapothi)"([^>]*)>')
AT_THE_SPADE = "next.H.AC.next.7D.next"


@pytest.fixture(autouse=True)
def _no_pauses(settings):
    settings.OMI_PACE = 0


def send(client, prompt, verb, argument="", path="/learn/"):
    fields = {"prompt": prompt, "verb": verb, "argument": argument}
    return client.post(path, fields, headers=HTMX).text


def prompt_of(html):
    return re.search(r'data-prompt="([^"]*)"', html)[1]


def controls(html):
    usable = [(verb, rest) for verb, rest in CONTROL.findall(html) if "disabled" not in rest]
    return [(verb, "".join(re.findall(r'value="(\w+)"', rest))) for verb, rest in usable]


def finish(client, path="/learn/"):
    """By pressing whatever comes last on the page, right or wrong."""
    html = client.get(path).text
    for _ in range(40):
        if 'data-phase="finished"' in html:
            return html
        offered = controls(html)
        wanted = [
            each for each in offered if f'hinted" data-action="{each[0]}" value="{each[1]}' in html
        ]
        html = send(client, prompt_of(html), *(wanted or offered)[-1], path)
    raise AssertionError("The lesson did not end.")


@pytest.mark.parametrize("slug", SCRIPTS)
def test_a_visitor_with_no_name_can_finish_a_lesson_by_its_controls(client, slug):
    assert "The lesson is over" in finish(client, SCRIPTS[slug].url)
    assert client.get("/learn/lessons/").text.count("panel solved") == 1


def test_a_wrong_card_is_explained_and_taken_back(client):
    html = send(client, AT_THE_SPADE, "play", "AH")
    assert "That is not a spade" in html
    assert (prompt_of(html), controls(html)) == (AT_THE_SPADE, [("play", "9S")])
    assert 'id="card-AH"' in html


def test_after_a_wrong_call_only_the_right_one_is_offered(client):
    assert controls(send(client, "next", "trump", "C")) == [("trump", "H")]


def test_the_coach_explains_a_wrong_answer_that_the_lesson_does_not(client):
    html = send(client, "", "trump", "S", "/learn/choosing/")
    assert "You hold more clubs than spades: 3 to 1." in html


def test_a_second_tap_does_what_the_first_did(client):
    assert send(client, "next.H", "play", "AC") == send(client, "next.H", "play", "AC")


def test_the_replies_come_one_at_a_time(client, settings):
    settings.OMI_PACE = 1
    html, on_the_table = send(client, "next.H", "play", "AC"), []
    while True:
        on_the_table.append(len(re.findall(r'id="played-\w+"[^>]*><span class="card', html)))
        if not (fetch := re.search(r'hx-get="([^"]*)"', html)):
            break
        assert controls(html) == []
        html = client.get(fetch[1].replace("&amp;", "&"), headers=HTMX).text
    assert (on_the_table, controls(html)) == ([1, 2, 3, 4], [("next", "")])


def test_the_other_hands_stay_hidden(client):
    hands = LessonState.of(FIRST_DEAL, "next.H").state.deal.hands
    html = send(client, "next", "trump", "H")
    assert set(re.findall(r'data-card="(\w\w)"', html)) == set(hands[0])


@pytest.mark.parametrize("prompt", ['"><b>', "next." * 5000, "AC", "next.\x00"])
def test_a_mangled_prompt_counts_as_far_as_it_is_right(client, prompt):
    assert prompt_of(send(client, prompt, "play", "ZZ")) in ("", "next")


def test_progress_is_kept_and_goes_with_the_name_that_is_taken(client):
    finish(client, "/learn/choosing/")
    send(client, "next", "trump", "H")
    assert not LessonProgress.objects.exists()
    client.post("/account/name/", {"name": "Nimal"})
    client.logout()
    client.force_login(named("Nimal"))
    assert prompt_of(client.get("/learn/").text) == "next.H"
    assert client.get("/account/data.json").json()["lessons"]["finished"] == ["choosing"]
    assert prompt_of(send(client, "C.D.S", "restart", path="/learn/choosing/")) == ""
    assert client.get("/learn/lessons/").text.count("panel solved") == 1


def test_a_finished_lesson_is_offered_from_its_start_and_then_keeps_its_place(client):
    finish(client, "/learn/choosing/")
    again = re.search(r'panel solved" href="([^"]*)"', client.get("/learn/lessons/").text)[1]
    assert prompt_of(client.get(again).text) == ""
    send(client, "", "trump", "C", "/learn/choosing/")
    assert prompt_of(client.get(again).text) == "C"


def test_the_first_lesson_ends_in_a_match_against_beginners_with_no_clock(client):
    client.force_login(named("Nimal"))
    assert 'form="first-match"' in finish(client)
    table_page = client.post("/learn/match/").url
    table = Table.objects.get()
    assert (table_page, table.turn_clock, table.terms.teaches) == (f"/t/{table.code}/", 0, True)
    assert [each.level for each in table.match.lineup() if each.level] == [Level.BEGINNER] * 3

import pytest

from games.studies import course
from games.studies.attempt import Attempt
from games.studies.models import Progress
from tests.studies.learning import HTMX, Desk, cards_in, solve

pytestmark = pytest.mark.django_db


@pytest.fixture
def first(client):
    """You hold the ace of trumps and the king of clubs, which East would ruff."""
    return Desk(client, "/studies/1/")


@pytest.fixture
def last(client, monkeypatch):
    """Solved by QS, 8S, TD and KD, and every other card fails."""
    monkeypatch.setattr("games.studies.exercise.Exercise.is_open", lambda *_: True)
    return Desk(client, "/studies/20/")


def test_all_four_hands_are_shown_and_the_lesson_is_not(first):
    others = [cards_in(first.html, f"held-{place}") for place in ("east", "north", "west")]
    assert [first.hand, *others] == list(map(set, course.studies()[0].ending.hands))
    assert "would ruff your king" not in first.html
    assert not Progress.objects.exists()


def test_solving_shows_why_and_the_way_on(first):
    first.play("AD", "KC")
    assert "would ruff your king" in first.html
    assert 'href="/studies/2/"' in first.html
    assert "<html" not in first.html


def test_falling_short_shows_no_lesson_and_unlocks_nothing(client, first):
    first.play("KC", "AD")
    assert 'data-solved="no"' in first.html
    assert "would ruff your king" not in first.html
    assert client.get("/studies/2/").status_code == 403


def test_the_whole_course_can_be_solved_in_order(client):
    for number in range(1, 21):
        assert 'data-solved="yes"' in solve(client, number).html
    assert "You have finished the course." in client.get("/studies/").text


@pytest.mark.parametrize("study", course.studies())
def test_a_line_reaches_the_target_exactly_when_it_stayed_in_reach(study):
    waiting = [Attempt(study)]
    for attempt in waiting:
        waiting += map(attempt.play, attempt.options)
        if result := attempt.result:
            assert result.tricks <= study.target
            assert (result.tricks == study.target) == attempt.in_reach


def test_any_line_that_reaches_the_target_is_accepted(client, monkeypatch):
    monkeypatch.setattr("games.studies.exercise.Exercise.is_open", lambda *_: True)
    desk = Desk(client, "/studies/5/")
    for cards in (("KD", "AC", "AS"), ("KD", "AS", "AC")):
        desk.post("restart")
        desk.play(*cards)
        assert 'data-solved="yes"' in desk.html


def test_the_replies_come_one_at_a_time_and_then_the_verdict(first, settings):
    settings.OMI_PACE = 1
    first.post("play", "AD")
    seen = [first.trick]
    while first.next_frame():
        seen.append(first.trick)
    assert seen == [set(["AD", "QD", "TD", "7C"][:count]) for count in (1, 2, 3, 4)]
    first.post("play", "KC")
    for _ in range(3):
        first.next_frame()
    assert len(first.trick) == 4
    assert "data-solved" not in first.html
    assert "every 1600ms" in first.html
    first.next_frame()
    assert "data-solved" in first.html


def test_a_reply_that_arrives_after_an_undo_shows_the_undone_position(client, first, settings):
    settings.OMI_PACE = 1
    first.post("play", "AD")
    other_tab = Desk(client, first.path)
    other_tab.post("undo")
    other_tab.play("KC")
    first.next_frame()
    assert (first.hand, first.prompt) == ({"AD"}, other_tab.prompt)
    assert not first.next_frame()


def test_two_hints_keep_the_target_in_reach_and_there_is_no_third(last):
    for card, left in (("QS", 1), ("8S", 0)):
        last.post("hint")
        assert (last.hinted, last.hints_left) == ([card], left)
        last.play(card)
    last.post("hint")
    assert last.hinted == []
    assert "You have used both hints." in last.html


def test_the_same_hint_is_paid_for_once_and_survives_a_reload(client, last):
    last.post("hint")
    last.post("hint")
    again = Desk(client, last.path)
    assert (again.hinted, again.hints_left) == (["QS"], 1)


def test_a_forced_card_costs_no_hint(first):
    first.play("AD")
    first.post("hint")
    assert (first.hinted, first.hints_left) == (["KC"], 2)


def test_no_hint_is_spent_once_the_target_is_out_of_reach(last):
    last.play("KD")
    assert "out of reach" not in last.html
    last.post("hint")
    assert "out of reach" in last.html
    assert (last.hinted, last.hints_left) == ([], 2)


def test_undo_takes_back_one_card_with_its_replies_and_refunds_no_hint(last):
    last.play("QS")
    trick = last.trick
    last.post("hint")
    last.play("8S")
    last.post("undo")
    assert (last.hand, last.trick, last.hints_left) == ({"8S", "KD", "TD"}, trick, 1)
    last.post("undo")
    assert (len(last.hand), last.trick, last.hints_left) == (4, set(), 1)
    last.post("undo")
    assert Progress.objects.get().attempt["undos"] == 2


def test_restart_begins_a_fresh_attempt(last):
    last.post("hint")
    last.play("QS")
    last.post("restart")
    assert (len(last.hand), last.trick, last.hints_left, last.hinted) == (4, set(), 2, [])


@pytest.mark.parametrize("verb", ["play", "hint", "undo", "restart"])
def test_a_stale_or_double_post_does_nothing(last, verb):
    stale = last.prompt
    last.play("QS")
    before = Progress.objects.values().get()
    last.post(verb, "8S", prompt=stale)
    assert Progress.objects.values().get() == before
    assert last.hand == {"8S", "KD", "TD"}


@pytest.mark.parametrize("card", ["", "QD", "ad", "AD\0", "9" * 5000])
def test_a_card_that_is_not_held_is_not_played(first, card):
    first.post("play", card)
    assert (first.hand, first.prompt) == ({"AD", "KC"}, "0")


def test_suit_must_be_followed(client, monkeypatch):
    monkeypatch.setattr("games.studies.exercise.Exercise.is_open", lambda *_: True)
    desk = Desk(client, "/studies/3/")
    desk.play("9H", "7C")
    assert desk.hand == {"AD", "7C"}


def test_a_locked_study_refuses_to_be_seen_or_played(client):
    page = client.get("/studies/2/")
    assert page.status_code == 403
    assert "That study is locked." in page.text
    move = {"verb": "play", "argument": "9H", "prompt": "0"}
    assert client.post("/studies/2/", move, headers=HTMX).status_code == 403
    assert not Progress.objects.exists()
    solve(client, 1)
    assert [client.get(f"/studies/{n}/").status_code for n in (1, 2, 3)] == [200, 200, 403]


@pytest.mark.parametrize("path", ["0", "21", "9" * 5000, "daily/2027-13-45", "daily/0000-00-00"])
def test_there_is_no_such_study(client, path):
    assert client.get(f"/studies/{path}/").status_code == 404


@pytest.mark.parametrize("frame", ["-1", "99", "9" * 5000, "²", "x"])
def test_an_odd_frame_shows_the_attempt_as_it_stands(client, first, settings, frame):
    first.play("AD")
    settings.OMI_PACE = 1
    assert Desk(client, f"{first.path}?frame={frame}").hand == {"KC"}


def test_an_unknown_verb_is_refused(client):
    assert client.post("/studies/1/", {"verb": "win", "prompt": "0"}).status_code == 400

"""The words of the coach's note."""

from html import unescape

import pytest
from django.utils.html import strip_tags

from games.engine import Action, Verb
from games.lessons.syllabus import SCRIPTS
from games.live.regions import render
from games.replays.advice import advise
from games.replays.judging import Hindsight, cheapest
from games.replays.report import KeyDecision
from games.replays.weaknesses import Weakness, weakness_of
from tests.bots.situations import seen
from tests.cast import NAMES

RUFF = seen(3, "KH 8H 7D 8D 9D 7C 8C 9C", "H", "AS 7S 8S")


def card(code):
    return Action(3, Verb.PLAY, code)


def note(played, better=None, hindsight=None, values=None):
    values = {card(code): worth for code, worth in (values or {}).items()}
    loss, better = (0.8, card(better)) if better else (0, None)
    moment = KeyDecision(4, 3, 1, 1, card(played), loss, better, None, hindsight, values)
    html = render(advise(RUFF, card(played), NAMES, moment, considered=True), "en")
    return " ".join(unescape(strip_tags(html)).split())


def test_a_blunder_that_cost_nothing_is_one_thought():
    said = note("KH", "8H", Hindsight("KH", 0))
    assert "Blunder A bad risk that happened to cost nothing. Better: 8. 8 is enough" in said


def test_a_blunder_that_cost_a_trick_says_so():
    assert "Blunder It cost 1 trick. Better:" in note("KH", "8H", Hindsight("8H", 1))


def test_with_no_fact_to_cite_the_coach_gives_its_numbers():
    assert note("7D", "7C").endswith("it gains 0.8 tokens on average.")


def test_a_good_card_is_told_apart_from_the_next_best():
    assert "is enough to beat" in note("8H", values={"8H": 1, "KH": 0.5, "7D": 0})


@pytest.mark.parametrize(
    ("equals", "named"), [("AS KS QS", "QS"), ("7H KS", "KS"), ("TH 9H", "9H"), ("S D", "S")]
)
def test_of_equal_cards_the_cheapest_is_named(equals, named):
    assert cheapest(equals.split(), trump="H") == named


def test_every_kind_of_mistake_has_its_lesson():
    assert set(Weakness.values) == set(SCRIPTS)
    assert weakness_of(RUFF, card("KH"), card("8H")) is Weakness.TRICKS

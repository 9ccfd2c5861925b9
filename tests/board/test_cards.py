from xml.etree.ElementTree import parse, tostring

import pytest
from django.contrib.staticfiles import finders
from django.utils import translation

from games.board import cards
from games.engine import DECK


def faces_of(four_colour):
    return parse(finders.find(cards.faces_url(four_colour).removeprefix("/static/"))).getroot()


@pytest.mark.parametrize(
    ("card", "name"), [("AS", "Ace of spades"), ("TH", "10 of hearts"), ("7C", "7 of clubs")]
)
def test_a_card_is_named_as_it_is_said(card, name):
    assert f'alt="{name}"' in cards.draw_card(card)


@pytest.mark.parametrize("four_colour", [False, True])
def test_a_deck_is_pictured_in_its_own_order(four_colour):
    faces = faces_of(four_colour)
    assert [face.get("x") for face in faces] == [str(240 * at) for at in range(len(DECK))]
    assert [face.find("{*}symbol").get("id")[1::-1] for face in faces] == list(DECK)


def test_the_four_colour_deck_recolours_diamonds_and_clubs():
    pairs = zip(DECK, faces_of(False), faces_of(True), strict=True)
    assert {card[1] for card, two, four in pairs if tostring(two) != tostring(four)} == {"D", "C"}


def test_only_a_card_of_the_deal_carries_its_code():
    assert "data-card" not in cards.draw_card("AS")
    assert 'data-card="AS"' in cards.draw_card("AS", in_deal=True)


def test_only_a_trump_wears_a_crown():
    assert ["#i-crown" in cards.draw_card("AS", trump=t) for t in (True, False)] == [True, False]


def test_a_card_drawn_in_one_language_is_not_reused_in_another(monkeypatch):
    monkeypatch.setattr(cards, "card_name", lambda card: translation.get_language())
    for language in ("en", "ta"):
        with translation.override(language):
            assert f'alt="{language}"' in cards.draw_card("AS", classes="only-in-this-test")

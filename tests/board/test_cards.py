import pytest
from django.contrib.staticfiles import finders
from django.utils import translation

from games.board import cards
from games.engine import DECK


@pytest.mark.parametrize(
    ("card", "name"), [("AS", "Ace of spades"), ("TH", "10 of hearts"), ("7C", "7 of clubs")]
)
def test_a_card_is_named_as_it_is_said(card, name):
    assert f'alt="{name}"' in cards.draw_card(card)


@pytest.mark.parametrize("four_colour", [False, True])
def test_every_card_has_a_face_of_its_own(four_colour):
    faces = {cards.face_url(card, four_colour).removeprefix("/static/") for card in DECK}
    assert len(faces) == 32
    assert all(finders.find(face) for face in faces)


def test_the_four_colour_deck_recolours_diamonds_and_clubs():
    changed = {card[1] for card in DECK if cards.face_url(card, True) != cards.face_url(card)}
    assert changed == {"D", "C"}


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

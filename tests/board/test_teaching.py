"""What the board explains to a newcomer."""

import re

import pytest
from django.template.loader import render_to_string

from games.board import drawing
from games.board.reasons import describe
from games.board.scene import HintNote, Scene, Sitter
from games.bots import Explanation, Why
from games.engine import view
from games.live.regions import render
from tests.engine.positions import LEVEL, SWEEP, called, dealt, do, play, play_out

SITTERS = tuple(map(Sitter, ("Nimal", "Kamala", "Ruwan", "Tharshini")))
RUFFED = ("AS KS QS JS TS 9S AD KD", "8S 7S AH KH QH JH TH 9H", "8H 7H QD JD TD 9D 8D 7D", SWEEP[3])
JARGON = (
    "trick|suit|lead|follow|trump|call|draw|drive|discard|token|kapothi|half court|blind"
    "|ruff|void|cash|master|honour|seporu|sweep|singleton|finesse|duck|revoke"
)


def page(state, seat, **scenery):
    regions = drawing.regions(Scene(view(state, seat), SITTERS, bottom=seat, **scenery))
    return "".join(render(region, "en") for region in regions)


def topics(state, seat, newcomer=True):
    return re.findall(r'data-tip="(\w+)"', page(state, seat, newcomer=newcomer))


@pytest.mark.parametrize(
    ("state", "topic"),
    [
        (dealt(SWEEP), "cross"),
        (play(called(SWEEP), "AS"), "cross"),
        (play(called(RUFFED), "AD 7S"), "ruff"),
        (play_out(called(LEVEL)), "tie"),
        (called(SWEEP, trump="D"), "redeal"),
        (do(play_out(called(SWEEP)), 0, "kapothi", "yes"), "kapothi"),
        (play_out(called(SWEEP, kapothi="automatic")), "sweep"),
    ],
)
def test_each_turn_of_play_is_explained_to_a_newcomer_alone(state, topic):
    assert (topics(state, 2), topics(state, 2, newcomer=False)) == ([topic], [])


def test_a_ruff_is_explained_until_the_newcomers_card_in_the_next_trick():
    state = play(called(RUFFED), "AD 7S 7D 7C AH")
    assert "Kamala had no diamonds, and played a trump." in page(state, 2, newcomer=True)
    assert topics(play(state, "7H"), 2) == []


def test_every_term_in_a_hint_can_be_looked_up_from_it():
    words = re.sub("<[^>]*>", " ", render_to_string("board/dialogs/words.html")).lower()
    hints = " ".join(describe(Explanation(why, 50)) for why in Why).lower()
    assert [term for term in re.findall(JARGON, hints) if term not in words] == []
    for state, argument in ((dealt(SWEEP), "S"), (called(SWEEP), "AS")):
        assert 'data-opens="words"' in page(state, 0, hint=HintNote(argument, "Because."))


def test_help_gives_this_tables_goal_and_scoring():
    html = page(called(SWEEP, ties="cancel", kapothi="automatic", target=5), 0)
    assert "First to 5 tokens." in html
    assert "A tie carries one token; the next removes it." in html
    assert "All eight tricks always pay 3 tokens." in html

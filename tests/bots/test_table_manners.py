from random import Random

import numpy as np
import pytest

from games.bots import Level, Why, expert, explain
from games.bots.knowledge import Knowledge
from games.bots.open_hand import final_tricks
from games.bots.worlds import in_play, possible_hands
from tests.bots.situations import answer, seen

pytestmark = pytest.mark.parametrize("seed", range(3))
every_level = pytest.mark.parametrize("level", Level)


@every_level
def test_a_bot_does_not_lead_trumps_that_only_its_partner_can_have(level, seed):
    sight = seen(0, "KS QS JS 9H 8D 7C 8C", "S", "AS 7H 7S 8H")
    assert answer(level, sight, seed)[1] != "S"


@every_level
def test_a_bot_does_not_ruff_its_partners_winner(level, seed):
    sight = seen(3, "7S 9S 7D 8D JD 7C 9C TC", "S", "7H AH 8H")
    assert answer(level, sight, seed)[1] != "S"


@every_level
def test_a_bot_does_not_overtake_its_partners_winner(level, seed):
    sight = seen(3, "7S 9S AH 9H 8D JD 7C TC", "S", "7H KH 8H")
    assert answer(level, sight, seed) == "9H"


@every_level
@pytest.mark.parametrize("suit", "DC")
def test_a_bot_leads_the_suit_that_its_partner_discarded(level, suit, seed):
    sight = seen(0, "TD 9D 8D TC 9C 8C", "S", f"AS 7S 8S 9S AH 7H 7{suit} 8H")
    assert answer(level, sight, seed)[1] == suit


@pytest.mark.parametrize("level", [Level.CLUB, Level.EXPERT])
def test_a_bot_discards_the_suit_that_it_wants_led(level, seed):
    sight = seen(2, "7S AD KD 8D 7D JC TC 9C", "S", "AH 7H")
    hint = expert.hint(sight, Random(seed))
    card = hint.action.argument if level is Level.EXPERT else answer(level, sight)
    assert card in ("7D", "8D")
    assert explain(sight, next(a for a in sight.legal if a.argument == card)).why is Why.SIGNAL


FIFTH_TRICK = "AC 7C KC 9C QC 8C 9H 7S 7H 7D QH KH TH JH 9S KS AD 8D KD 9D TC TD"
TIE = "AS 9S 8C 7S TS 9C 8H 8S AC JC 7C QH 8D 7D AD 7H QS 9D 9H JS TD"


@pytest.mark.parametrize(
    ("hand", "trump", "played", "for_tokens", "for_tricks"),
    [("AS JS 8H", "S", FIFTH_TRICK, "8H", "JS"), ("KS AH QC", "H", TIE, "AH", "QC")],
    ids=["the fifth trick", "the tie"],
)
def test_the_expert_plays_for_tokens_rather_than_tricks(
    hand, trump, played, for_tokens, for_tricks, seed
):
    sight = seen(3, hand, trump, played)
    known, generator = Knowledge(sight), np.random.default_rng(seed)
    worlds = in_play(known, possible_hands(known, trump, 500, generator), generator)
    fewer, more = final_tricks(sight, worlds, [for_tokens, for_tricks]).mean(axis=1)
    assert fewer < more
    assert answer(Level.EXPERT, sight, seed) == for_tokens


def test_the_expert_finesses_for_the_sweep(seed):
    played = "AS 7S 8S 9S KS TS JS QS AH 7H 8H 9H KH TH JH QH AC 7C 8C 9C KC TC JC QC 7D 8D"
    assert answer(Level.EXPERT, seen(2, "AD QD", "S", played), seed) == "QD"


def test_the_club_player_spends_a_master_trump_to_be_sure_of_the_fifth_trick(seed):
    four_tricks = "AH 7H 8H 9H KH TH JH QH AC 7C 8C 9C KC TC 7D JC"
    assert answer(Level.CLUB, seen(0, "AS 7S 8D 9D", "S", four_tricks), seed) == "AS"

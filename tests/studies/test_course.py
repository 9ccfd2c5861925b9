"""The studies themselves. DDS, the bridge solver, is the judge of every value."""

import json
import subprocess
import sys
from datetime import date, timedelta
from functools import cache
from itertools import pairwise

import pytest
from endplay.dds import solve_board

from games.engine import DECK, PRESETS, Action, Verb, apply, deal_from, start
from games.studies import course
from games.studies.ending import PARTNER, PLAYER, Endgame
from games.studies.lessons import COURSE
from games.studies.mining.analysis import Analysis
from games.studies.mining.ideas import ideas_in
from games.studies.mining.lines import natural_leads, solution
from games.studies.mining.miner import TooFewDeals, examine, mine_course, mine_daily
from games.studies.study import Idea, Study
from tests.bots.dds import as_deal, values

STUDIES = course.studies()
WEDNESDAY, SATURDAY, SUNDAY = date(2027, 4, 14), date(2027, 4, 17), date(2027, 4, 18)
MONDAY = SUNDAY + timedelta(days=1)
daily = cache(mine_daily)


@pytest.fixture(params=[*range(1, 21), MONDAY, WEDNESDAY, SATURDAY, SUNDAY], ids=str)
def study(request):
    return daily(request.param) if isinstance(request.param, date) else STUDIES[request.param - 1]


@cache
def dds(ending):
    return values(solve_board(as_deal(*ending)))


def ending(hands, trump, leader=0, trick=""):
    return Endgame(
        tuple(tuple(hand.split()) for hand in hands.split("/")), trump, leader, tuple(trick.split())
    )


def test_the_target_is_exactly_what_best_play_guarantees(study):
    assert max(dds(study.ending).values()) == study.target


def test_one_lead_succeeds_and_a_natural_one_fails(study):
    failing = {card for card, tricks in dds(study.ending).items() if tricks < study.target}
    assert failing & natural_leads(study.ending)
    assert len(set(study.ending.choices) - failing) == 1


def test_every_stored_value_is_exact_and_every_reply_is_best(study):
    """In the largest studies, only as far as the first card that loses the target."""
    waiting, seen, whole = [(study.ending, 0)], set(), len(study.hand) <= 5
    while waiting:
        position, place = waiting.pop()
        seen.add(place)
        turn = study.turns[place]
        assert position.turn == PLAYER
        assert {card: branch.tricks for card, branch in turn.items()} == dds(position)
        for card, branch in turn.items():
            then = position.after(card)
            for reply in branch.replies:
                assert then.turn != PLAYER
                assert reply in then.legal
                if len(then.legal) > 1:
                    tricks = dds(then)
                    assert tricks[reply] == max(tricks.values())
                then = then.after(reply)
            assert (branch.turn is None) == (not then.hand)
            followed = whole or branch.tricks == max(dds(position).values())
            if then.hand and followed and branch.turn not in seen:
                waiting.append((then, branch.turn))
    assert len(seen) == len(study.turns) or not whole


def test_the_position_is_reached_by_legal_play_from_a_legal_deal(study):
    dealer, deck, played = study.origin
    state = deal_from(start(PRESETS["simple"], DECK, dealer), deck)
    state = apply(state, Action(state.deal.turn, Verb.TRUMP, study.ending.trump))
    for card in played:
        state = apply(state, Action(state.deal.turn, Verb.PLAY, card))
    assert (state.deal.turn, state.deal.trick) == (PLAYER, ())
    assert list(map(set, state.deal.hands)) == list(map(set, study.ending.hands))


def test_the_miner_finds_what_is_stored(study):
    find = examine(study.ending, study.origin)
    assert study.idea in find.ideas
    assert find.study(study.idea).to_json() == study.to_json()
    assert Study.from_json(json.loads(json.dumps(study.to_json()))).turns == study.turns


def test_the_course_goes_from_two_cards_to_four_and_never_gets_easier():
    assert len({study.ending for study in STUDIES}) == 20
    assert (len(STUDIES[0].hand), len(STUDIES[-1].hand)) == (2, 4)
    for earlier, later in pairwise(STUDIES):
        assert len(earlier.hand) <= len(later.hand)
        assert earlier.choices <= later.choices
        assert earlier.depth <= later.depth
    assert {study.idea for study in STUDIES} == set(Idea)


def test_each_study_has_its_own_title_and_two_sentences():
    assert len({str(lesson.title) for lesson in COURSE}) == len(STUDIES)
    assert {str(lesson.why).count(".") for lesson in COURSE} == {2}


def test_a_lesson_names_only_suits_and_ranks_that_are_in_its_study():
    suits = {"spade": "S", "heart": "H", "diamond": "D", "club": "C"}
    ranks = {"ace": "A", "king": "K", "queen": "Q", "jack": "J", "ten": "T", "nine": "9"}
    for study, lesson in zip(STUDIES, COURSE, strict=True):
        held = {card for hand in study.ending.hands for card in hand}
        for rank, letter in ranks.items():
            for suit, pip in (suits | {"trump": study.ending.trump}).items():
                assert f"{rank} of {suit}" not in str(lesson.why) or letter + pip in held


def test_cards_with_no_rival_between_them_are_one_choice():
    assert ending("AS QS 8S / JS 7H 8H / 9H TH JH / QH KH AH", "C").choices == ("QS", "8S")


def test_a_card_on_the_table_still_separates_two_in_hand():
    assert ending("AS QS / 7H 8H / 9H TH / QH", "C", leader=3, trick="KS").choices == ("AS", "QS")


def test_of_equal_defences_the_opponents_choose_the_most_testing(study):
    analysis, tested = Analysis(), 0
    for step in solution(analysis, study.ending).steps:
        position = step.ending.after(step.card)
        for reply in step.replies:
            if position.turn != PARTNER and len(position.hands[PLAYER]) <= 4:
                assert chance(position.after(reply)) == pytest.approx(chance(position))
                tested += 1
            position = position.after(reply)
    assert tested


@cache
def chance(position):
    """That random play keeps every trick, against the worst of all defences that DDS calls best."""
    if len(position.hand) <= 1:
        return 1
    tricks = dds(position)
    best = [card for card in position.choices if tricks[card] == max(tricks.values())]
    if position.turn == PLAYER:
        return sum(chance(position.after(card)) for card in best) / len(position.choices)
    if position.turn == PARTNER:
        return chance(position.after(min(best, key=position.cost)))
    return min(chance(position.after(card)) for card in best)


@pytest.mark.parametrize(
    ("hands", "trump", "ideas"),
    [
        ("AD KC / TH QD / 7H TD / JH 7C", "D", [Idea.DRAWING_TRUMPS]),
        ("QS 9H / QH JC / 8S 9D / 9S JH", "S", [Idea.RUFFING]),
        ("AC 9C 7H / AH KH QH / KC QC 7C / AD KD QD", "S", [Idea.UNBLOCKING]),
        ("AS 7S QH 9H / QS JS 8S 8H / 9S JH AC TC / TS QC JC 7C", "D", [Idea.DISCARDING]),
        ("8S KD TD / TS JD 9D / QH 9H 8H / AH 9C 8C", "S", [Idea.GIVING_UP_THE_LEAD]),
        # Covering West's king with the ace is no unblocking, though partner's queen wins later.
        ("AH JH 9C / 7S 7H 9D / QH 9H AC / AS KH TH", "C", []),
    ],
)
def test_the_idea_is_read_from_the_solution(hands, trump, ideas):
    analysis = Analysis()
    assert ideas_in(analysis, solution(analysis, ending(hands, trump))) == ideas


def test_a_daily_study_has_five_to_eight_cards_and_depends_on_its_date_alone():
    assert [len(daily(day).hand) for day in (MONDAY, WEDNESDAY, SATURDAY, SUNDAY)] == [5, 6, 7, 8]
    assert mine_daily(MONDAY).to_json() == daily(MONDAY).to_json()
    assert mine_daily(MONDAY + timedelta(days=7)).ending != daily(MONDAY).ending


def test_too_few_deals_give_an_error_and_not_a_shorter_course():
    with pytest.raises(TooFewDeals):
        mine_course(seed=1, deals=5)


def test_omi_studies_prints_positions_without_a_database_or_the_solver(tmp_path, monkeypatch):
    monkeypatch.setenv("OMI_DATA_DIR", str(tmp_path))
    monkeypatch.delenv("DJANGO_SETTINGS_MODULE", raising=False)
    script = (
        "import sys; from omi_site.command import main; sys.argv = ['omi', 'studies']; main(); "
        "import games.studies.jobs, games.studies.views; assert 'numba' not in sys.modules"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    lines = [json.loads(line) for line in printed.stdout.splitlines()]
    for line, study in zip(lines, STUDIES, strict=True):
        position = [line[key] for key in ("hands", "trump", "leader", "trick")]
        assert position == [list(map(list, study.ending.hands)), study.ending.trump, 0, []]
        assert line["target"] == study.target
    assert not list(tmp_path.glob("*.sqlite3"))

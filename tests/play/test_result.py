import re

import pytest

from games.tables.models import Motion
from games.tables.services import oversight, seating, votes
from tests.cast import NAMES, Party, wait
from tests.reading import between, browser_of, page_at, usable, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def finished(people=4, rules=None, **setup):
    party = Party(people, rules={"target": 1, "shuffle": "automatic"} | (rules or {}), **setup)
    party.start().play_out()
    return party


def headline(party, name):
    return words(re.search(r"<h2.*?</h2>", between(party, name))[0])


def agree_to_end(party):
    votes.propose(party.id, party.host, Motion.END, None)
    votes.answer(party.id, party.ids[1], party.table.vote.id, agree=True)


def test_winners_losers_and_spectators_are_each_told_who_won():
    party = finished()
    side = party.match.winner
    one, other = NAMES[side::2]
    assert headline(party, one) == f"You and {other} win"
    assert headline(party, other) == f"You and {one} win"
    assert headline(party, "Sunil") == f"{one} and {other} win"
    assert headline(party, NAMES[1 - side]) in (f"{one} and {other} win", f"{other} and {one} win")


@pytest.mark.parametrize(
    ("players", "why"),
    [(4, "First to 1 token."), (3, "with 25 tricks or more."), (2, "First to win 3 rounds.")],
)
def test_every_game_shows_the_score_with_the_viewers_side_first_and_why(players, why):
    party = finished(players, {"players": players})
    shown, score = between(party, "Kamala"), party.match.score
    points = [int(each) for each in re.findall(r'class="points"><b>(\d+)', shown)]
    assert points == [*score[1:], score[0]]
    assert why in shown
    assert headline(party, NAMES[party.match.winner]).startswith("You")


def test_an_early_end_with_level_scores_is_a_draw():
    party = Party(2).start()
    agree_to_end(party)
    assert headline(party, "Nimal") == "A draw"
    assert "fewer than two rounds" in between(party, "Nimal")


def test_an_early_end_is_won_by_the_side_in_front():
    party = Party(2).start()
    score = party.play_until(lambda game: any(game.state.score)).state.score
    agree_to_end(party)
    assert headline(party, NAMES[score.index(max(score))]).startswith("You and")
    assert "Ended early by agreement" in between(party, "Nimal")


def test_an_aborted_match_has_no_winner():
    party = Party(2).start()
    oversight.abort(party.id)
    assert headline(party, "Nimal") == "The match was called off"


def test_an_abandoned_match_says_so(clock):
    party = Party(2).start()
    party.disconnect(*party.ids)
    wait(clock, 6)
    wait(clock, days=8)
    assert headline(party, "Nimal") == "The match was abandoned"


def test_one_player_reloads_the_result_and_it_stays_for_everyone():
    party = finished()
    before = [between(party, name) for name in NAMES]
    party.disconnect(party.ids[1])
    page = page_at(party, "Kamala")
    party.connect(party.ids[1])
    assert f'data-match="{party.match.key}"' in page
    assert [between(party, name) for name in NAMES] == before


def test_each_player_opts_in_to_a_rematch_and_everybody_sees_who_has():
    party = finished()
    assert usable(between(party, "Kamala")) == ["rematch"]
    seating.want_rematch(party.id, party.ids[1])
    assert usable(between(party, "Kamala")) == []
    shown = words(between(party, "Nimal"))
    assert "Kamala Ready" in shown
    assert shown.count("Ready") == 1


def test_a_seat_that_is_given_up_can_be_taken_and_the_result_keeps_its_names():
    party = finished()
    assert usable(between(party, "Sunil")) == ["wait"]
    browser_of("Kamala").post(f"/t/{party.code}/leave/")
    shown = between(party, "Sunil")
    assert usable(shown) == ["sit"]
    assert "Kamala" in shown


def test_the_result_links_to_the_replay_and_shares_its_public_address(settings):
    settings.OMI_PUBLIC_URL = "https://omi.example"
    party = finished()
    shown, replay = between(party, "Nimal"), f"/m/{party.match.key}/"
    assert f'href="{replay}"' in shown
    assert f'data-shares="https://omi.example{replay}"' in shown


def test_a_table_without_spectators_keeps_its_result_to_itself():
    party = finished(2, watchable=False)
    assert party.match.key not in page_at(party, "Sunil")

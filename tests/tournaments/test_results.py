import re

import pytest

from games.scorepad.models import Pad
from tests.scorepad.test_pages import STANDARD, tap
from tests.tournaments.organising import Cup, browser_of, confirmed, words

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("format", "rounds", "games"), [("knockout", 3, 4), ("round_robin", 5, 10), ("swiss", 3, 6)]
)
def test_five_pairs_play_each_format_to_its_end(format, rounds, games):
    cup = Cup(5, format)
    for _round in range(rounds):
        assert not cup.json["finished"]
        cup.play_round()
    assert cup.json["finished"]
    assert sum(game.endswith("10-4") for each in cup.rounds for game in each) == games
    assert "This tournament has ended." in words(cup.post("start/", True))
    assert len(cup.client.get(cup.url + "standings.csv").content.splitlines()) == 6


def test_a_round_starts_once_and_only_after_the_last_has_its_results():
    cup = Cup().start()
    assert "Every game needs its result" in words(cup.post("start/", True))
    cup.score("AD", 10, 4)
    cup.score("BC", 10, 4)
    assert "already been drawn" in words(cup.post("start/", True, round=1))
    assert len(cup.rounds) == 1


@pytest.mark.parametrize(
    ("score", "why"),
    [((7, 7), "cannot end level"), ((10, 16), "Only one pair"), ((10, "x"), "from 0 to 99")],
)
def test_an_impossible_score_is_refused(score, why):
    cup = Cup().start()
    assert why in words(cup.score("AD", *score))
    assert cup.rounds == [["AD", "BC"]]


def test_one_pair_reports_and_only_the_other_can_confirm():
    cup, phone = Cup().start(), browser_of(None)

    def report(code, first, second):
        fields = {"verb": "report", "game": cup.game("AD").pk, "first": first, "second": second}
        return words(phone.post(cup.pair(code).get_absolute_url(), fields, follow=True))

    report("A", 10, 6)
    assert "Waiting for the other pair" in report("A", 10, 6)
    assert "You cannot do that now." in report("B", 10, 6)
    report("D", 10, 8)
    assert cup.rounds == [["AD", "BC"]]
    report("A", 10, 8)
    assert "Ask the organiser to correct it." in report("D", 3, 10)
    assert cup.rounds == [["AD 10-8", "BC"]]


def test_a_correction_is_shown_first_and_logged():
    cup = Cup(4, "swiss").play_round().start()
    question = cup.score("AC", 4, 10, careful="")
    assert "10–4 → 4–10" in words(question)
    assert "Cone & Ctwo 3 → 1" in words(question)
    assert "The later rounds stay as they were drawn." in words(question)
    assert cup.rounds[0][0] == "AC 10-4"
    confirmed(cup.client, question)
    assert cup.rounds == [["AC 4-10", "BD 10-4"], ["AB", "CD"]]
    assert "Result corrected: 10–4 → 4–10" in words(browser_of(None).get(cup.url))
    assert cup.json["log"][-1]["by"] == "Organiser"


def test_a_correction_redraws_a_knockout_game_that_has_not_been_played():
    cup = Cup().play_round().start()
    stale = cup.game("AB").pk
    cup.score("AD", 4, 10)
    assert cup.rounds[1] == ["DB"]
    assert "not in the draw" in words(cup.post("results/", True, game=stale, first=10, second=0))


def test_a_correction_after_the_end_never_discards_a_played_game_unasked():
    cup = Cup(8, third_place="on").play_round().play_round().play_round()
    assert cup.places == "1A 2B 3D 4C 5E 5F 5G 5H"
    before, question = cup.rounds, cup.score("AH", 4, 10)
    assert "would no longer count" in words(question)
    assert cup.rounds == before
    confirmed(cup.client, question)
    assert cup.rounds[1:] == [["HD", "BC 10-4"], ["DC 10-4"]]
    assert not cup.json["finished"]
    assert [each["what"] for each in cup.json["log"]].count("discarded") == 2
    cup.score("HD", 10, 0)
    assert cup.rounds[2] == ["HB", "DC 10-4"]


def test_consent_does_not_cover_a_game_that_was_played_after_it_was_asked_for():
    cup = Cup().play_round().start()
    question = cup.score("AD", 4, 10, careful="")
    cup.score("AB", 10, 9)
    assert "would no longer count" in words(confirmed(cup.client, question))
    assert cup.rounds[1] == ["AB 10-9"]


def test_a_replayed_games_result_waits_for_the_organiser_if_it_would_undo_the_final():
    cup = Cup().play_round().play_round()
    cup.post("results/", game=cup.game("AD").pk, instead="reopen")
    for code in "AD":
        fields = {"verb": "report", "game": cup.game("AD").pk, "first": 2, "second": 10}
        page = browser_of(None).post(cup.pair(code).get_absolute_url(), fields, follow=True)
    assert "Waiting for the organiser" in words(page)
    assert cup.rounds == [["AD", "BC 10-4"], ["AB 10-4"]]


def test_a_withdrawn_pairs_results_stand_and_its_other_games_are_walkovers():
    cup = Cup(4, "round_robin").play_round().start()
    cup.post(f"entries/{cup.pair('A').pk}/", verb="withdraw")
    cup.score("BD", 10, 4)
    assert [each[0] for each in cup.play_round().rounds] == [
        "AD 10-4",
        "AC walkover:C",
        "AB walkover:B",
    ]


def test_when_neither_pair_comes_both_lose():
    cup = Cup().start()
    cup.post("results/", game=cup.game("AD").pk, instead="neither")
    cup.post("results/", game=cup.game("BC").pk, instead="second")
    assert cup.start().rounds[1] == ["C- bye:C"]
    assert cup.places == "1C 2A 2B 2D"


@pytest.mark.parametrize(("instead", "champions"), [("second", ["B"]), ("neither", [])])
def test_only_the_winner_of_the_final_is_champion(instead, champions):
    cup = Cup().play_round().start()
    cup.post("results/", game=cup.game("AB").pk, instead=instead)
    assert cup.champions == champions


def test_sitting_out_a_round_robin_is_no_win():
    assert Cup(3, "round_robin").start().rounds == [["BC", "A- bye:-"]]


def test_a_withdrawal_asks_before_it_discards_a_reported_score():
    cup = Cup().start()
    fields = {"verb": "report", "game": cup.game("AD").pk, "first": 10, "second": 6}
    browser_of(None).post(cup.pair("D").get_absolute_url(), fields)
    question = cup.post(f"entries/{cup.pair('D').pk}/", verb="withdraw")
    assert "would no longer count" in words(question)
    confirmed(cup.client, question)
    assert cup.rounds == [["AD walkover:A", "BC"]]
    assert cup.json["log"][-1]["before"] == ["played", 0, 10, 6]


def test_a_pair_that_withdrew_from_an_earlier_draw_cannot_enter_the_bracket():
    cup = Cup(5).start()
    entry = f"entries/{cup.pair('E').pk}/"
    cup.post(entry, verb="withdraw")
    cup.post("start/", verb="take_back", round=1)
    assert "You cannot do that now." in words(cup.start().post(entry, True, verb="admit"))
    assert cup.places == "1A 1B 1C 1D"


def test_a_phone_that_opened_a_pairs_link_finds_its_game_on_the_tournaments_page():
    cup, phone = Cup().start(), browser_of(None)
    for client in (phone, cup.client):
        client.get(cup.pair("A").get_absolute_url())
    assert "You play Done & Dtwo" in words(phone.get(cup.url))
    assert "You play" not in words(cup.client.get(cup.url))


def test_a_draw_can_be_taken_back():
    cup = Cup().start()
    confirmed(cup.client, cup.post("start/", verb="take_back", round=1, careful=""))
    cup.post("entries/", entries="Eone, Etwo")
    assert cup.start().rounds[0][:2] == ["A- bye:A", "DE"]


def test_a_pairs_pad_reports_for_that_pair_and_the_public_can_only_watch_it():
    cup, phone = Cup(target=3).start(), browser_of(None)
    game, link = cup.game("AD"), cup.pair("D").get_absolute_url()
    edit = phone.post(link, {"verb": "pad", "game": game.pk}).url
    assert phone.post(link, {"verb": "pad", "game": game.pk}).url == edit
    pad = Pad.objects.get()
    assert (pad.players, pad.rules.target) == (["Aone", "Done", "Atwo", "Dtwo"], 3)
    for revision in (0, 1):
        phone.post(
            edit, {"action": "deal", "revision": revision, "caller": 0, "outcome": "tricks 3 5"}
        )
    assert phone.post(edit, {"action": "send", "revision": 2}).url == link
    for page in (game.get_absolute_url(), pad.get_absolute_url()):
        public = browser_of(None).get(page).text
        assert pad.code in public
        assert pad.key not in public
        assert link not in public
    assert cup.rounds == [["AD", "BC"]]
    fields = {"verb": "report", "game": game.pk, "first": 0, "second": 4}
    phone.post(cup.pair("A").get_absolute_url(), fields)
    assert cup.rounds == [["AD 0-4", "BC"]]
    cup.post("results/", game=game.pk, instead="reopen")
    assert "no longer belongs" in words(phone.post(edit, {"action": "send", "revision": 3}))


def test_any_pad_can_be_a_pairs_report_once_it_says_which_side_it_was():
    cup, phone, meena = Cup().start(), browser_of(None), browser_of("Meena")
    phone.post("/pad/", STANDARD | {"target": 1, "seat_1": "Amma", "seat_3": "Akka"})
    pad, link = Pad.objects.get(), cup.pair("A").get_absolute_url()
    tap(phone, pad, outcome="tricks 3 5")
    page = phone.get(link).text
    offered = re.findall(r'"first" value="(\d)".*?"second" value="(\d)".*\s.*<bdi>(\w+)', page)
    assert offered == [("0", "2", "Player"), ("2", "0", "Amma")]

    place = cup.pair("D").competitors.first()
    meena.post(cup.pair("D").get_absolute_url(), {"verb": "claim", "place": place.pk})
    assert f"{cup.url}?pad={pad.code}" in meena.get(pad.get_absolute_url()).text
    assert "Amma and Akka : 2" in words(meena.get(cup.url, {"pad": pad.code}))


def test_a_pad_from_before_the_draw_is_not_offered(clock):
    phone = browser_of(None)
    phone.post("/pad/", STANDARD)
    tap(phone, Pad.objects.get(), outcome="tricks 3 5")
    clock.tick(60)
    link = Cup().start().pair("A").get_absolute_url()
    assert "Which side were you?" not in words(phone.get(link))

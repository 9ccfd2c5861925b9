import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from accounts.services import delete_player
from games.profiles.export import export
from games.tournaments.models import Pair, Tournament
from games.tournaments.services import organising
from tests.cast import named
from tests.clubs.family import Family
from tests.tournaments.organising import Cup, browser_of, confirmed, words

pytestmark = pytest.mark.django_db


def players(cup):
    return [each["players"] for each in cup.json["entries"]]


def test_a_brief_post_makes_an_unlisted_tournament_with_standard_rules():
    cup = Cup(0, "swiss", rounds=3)
    assert cup.json["rules"]["short_trump_redeal"] is True
    assert "Avurudu Cup" in words(cup.client.get("/events/"))
    assert "Avurudu Cup" not in words(browser_of("Ruwan").get("/events/"))
    cup.post("settings/", listed="on")
    assert "Avurudu Cup" in words(browser_of(None).get("/"))


def test_duplicate_is_refused_with_real_cards():
    fields = {"name": "Cup", "format": "duplicate", "cards": "real"}
    assert "only be played online" in words(browser_of("Nimal").post("/events/new/", fields))


def test_an_upload_says_what_was_read_and_a_faulty_list_adds_nothing():
    cup = Cup(0)
    file = SimpleUploadedFile("pairs.csv", b"Our cup\nNimal;Kamala\n")
    assert "Row 1: “Our cup” was taken for a heading" in words(
        cup.post("entries/", True, file=file)
    )
    page = cup.post("entries/", entries="Ruwan, Meena\nSunil, nimal")
    assert "Row 2: nimal is already entered" in words(page)
    assert "Ruwan, Meena" in words(page)
    assert players(cup) == [["Nimal", "Kamala"]]


@pytest.mark.parametrize("path", ["entries/", "start/", "results/", "settings/", "slips/"])
def test_only_the_organiser_and_helpers_run_it(path):
    cup = Cup()
    assert browser_of("Ruwan").get(cup.url + path).status_code == 403
    assert browser_of(None).post(cup.url + path).status_code in (403, 405)
    cup.post("settings/", verb="add_helper", helper="ruwan")
    assert browser_of("Ruwan").get(cup.url + path, follow=True).status_code == 200
    assert browser_of("Ruwan").post(cup.url + "settings/", {"verb": "delete"}).status_code == 403


def test_no_public_page_or_download_holds_a_pairs_secret():
    cup = Cup().start()
    for path in ("", "event.json", "games.csv", "standings.csv", f"games/{cup.game('AD').pk}/"):
        page = browser_of("Ruwan").get(cup.url + path)
        assert b"Aone" in page.content
        assert cup.pair("A").secret.encode() not in page.content


def test_one_player_enters_and_the_partner_accepts_by_the_link():
    cup = Cup(0, cards="online")
    link = browser_of("Nimal").post(cup.url + "enter/").url
    assert browser_of("Nimal").post(cup.url + "enter/").url == link
    assert "Play with Nimal" in words(browser_of("Kamala").get(link))
    browser_of("Kamala").post(link, {"verb": "accept"})
    late = browser_of("Ruwan").post(link, {"verb": "accept"}, follow=True)
    assert "This pair is complete." in words(late)
    assert players(cup) == [["Nimal", "Kamala"]]


def test_people_at_real_tables_enter_with_no_account_and_singles_are_paired_by_lot():
    cup = Cup(0)
    browser_of(None).post(cup.url + "enter/", {"person": "Nimal", "partner": "Kamala"})
    browser_of(None).post(cup.url + "enter/", {"person": "Waiting"})
    for name in ("Ruwan", "Meena", "Sunil"):
        browser_of(None).post(cup.url + "enter/", {"person": name, "single": ""})
    cup.post("entries/", verb="singles")
    assert players(cup)[:2] == [["Nimal", "Kamala"], ["Waiting"]]
    assert sorted(map(len, players(cup)[2:])) == [1, 2]


def test_a_browser_that_entered_with_no_account_finds_its_game_until_the_link_is_renewed():
    cup, phone = Cup(1), browser_of(None)
    phone.post(cup.url + "enter/", {"person": "Bone", "partner": "Btwo"})
    assert "Enter this tournament" in words(phone.get(cup.url))
    assert "You play Aone & Atwo" in words(phone.get(cup.start().url))
    cup.post(f"entries/{cup.pair('B').pk}/", verb="renew")
    assert "You play" not in words(phone.get(cup.url))


def test_a_pair_that_is_not_checked_in_is_left_out_on_request_and_may_join_a_swiss_late():
    cup = Cup(5, "swiss")
    for code in "ABCD":
        cup.post("entries/", verb="check_in", pair=cup.pair(code).pk)
    question = cup.post("start/")
    assert "Eone & Etwo" in words(question)
    assert cup.rounds == []
    confirmed(cup.client, question)
    cup.post(f"entries/{cup.pair('E').pk}/", verb="admit")
    cup.post("entries/", entries="Fone, Ftwo")
    cup.score("AC", 10, 0)
    cup.score("BD", 10, 0)
    first, second = cup.start().rounds
    assert first == ["AC 10-0", "BD 10-0"]
    assert second[0] == "AB"
    assert set("".join(second)) == set("ABCDEF")


def test_seeds_can_be_moved_or_drawn_until_the_draw_which_closes_a_knockouts_entries():
    cup = Cup(8)
    cup.post(f"entries/{cup.pair('H').pk}/", verb="seed", seed=1)
    seeded = players(cup)
    assert [each[0][0] for each in seeded] == list("HABCDEFG")
    cup.post("entries/", verb="lots")
    drawn = players(cup)
    assert drawn != seeded
    assert sorted(drawn) == sorted(seeded)
    cup.start().post("entries/", verb="lots")
    assert "entries are closed" in words(cup.post("entries/", entries="Nimal, Kamala"))
    assert players(cup) == drawn


def test_a_deleted_player_stays_as_anonymous_and_a_deleted_organisers_helper_takes_over():
    cup = Cup(2, cards="online")
    cup.post("settings/", verb="add_helper", helper="Bone")
    exported = export(named("Aone"), str)["tournaments"]
    assert exported["entered"][0]["pair"] == ["Aone", "Atwo"]
    delete_player(named("Aone"))
    delete_player(named("Organiser"))
    assert players(cup)[0] == ["Anonymous", "Atwo"]
    assert Tournament.objects.get().organiser == named("Bone")


def test_tidying_clears_only_what_was_never_started(clock):
    Cup()
    started = Cup().start()
    clock.tick(days=91)
    assert organising.clear_abandoned() == 1
    assert {pair.tournament_id for pair in Pair.objects.all()} == {started.id}


def test_a_clubs_tournament_is_on_its_page_and_for_its_members_even_after_it_closes():
    family = Family(2)
    fields = {"name": "Avurudu Cup", "club": family.code}
    assert browser_of("Sunil").post("/events/new/", fields).status_code == 404
    url = family.browsers[0].post("/events/new/", fields).url
    assert url in family.get(1).text
    assert Tournament.objects.get().rules.target == 1
    Tournament.objects.update(listed=True)
    assert "for the club’s members" in words(browser_of("Sunil").post(url + "enter/", follow=True))
    family.browsers[1].post(url + "enter/")
    family.club.delete()
    assert "Entries are closed" in words(browser_of("Sunil").post(url + "enter/", follow=True))
    assert list(map(str, Pair.objects.all())) == ["Kamala"]

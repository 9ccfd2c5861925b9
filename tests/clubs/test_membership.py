import re

import pytest
from django.test import Client

from accounts import services as accounts
from games.clubs.models import Club
from games.clubs.services import membership
from games.profiles.export import export
from games.tables.models import Status
from tests.cast import named
from tests.clubs.family import ClubParty, Family, browser_of

pytestmark = pytest.mark.django_db
PAGES = ("", "tally/", "tally.csv", "members/", "settings/", "seat/")
OWNERS_ONLY = "Only an owner"


def members(family):
    return [(each.name, each.owner) for each in family.club.members.order_by("pk")]


def test_a_visitor_joins_by_typing_a_name_at_the_pages_link():
    family, visitor = Family(1), Client()
    link = re.search(r'data-invite="([^"]+)"', family.get(0).text)[1]
    assert "Perera Family" in visitor.get(link).text
    assert visitor.post(link, {"name": "අම්මා", "arriving": "1"}).url == family.path
    assert visitor.post(link).url == visitor.get(link).url == family.path
    assert members(family) == [("Nimal", True), ("අම්මා", False)]


@pytest.mark.parametrize("name", ["", " ", "\u200d", "x" * 31])
def test_a_club_needs_a_name(name):
    answer = browser_of(named("Nimal")).post("/clubs/new/", {"name": name})
    assert ("errorlist" in answer.text, Club.objects.count()) == (True, 0)


def test_a_renewed_link_replaces_the_old():
    family, sunil = Family(1), browser_of(named("Sunil"))
    old = family.club.invitation_url
    family.post(0, "renew/")
    assert sunil.post(old).status_code == 404
    assert sunil.post(family.club.invitation_url).url == family.path


def test_a_full_club_says_so(monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    answer = browser_of(named("Sunil")).post(Family(2).club.invitation_url, follow=True)
    assert "This club is full" in answer.text


def test_only_members_see_anything_of_a_club(django_capture_on_commit_callbacks):
    family = Family(5)
    with django_capture_on_commit_callbacks(execute=True):
        party = family.play_a_match()
    paths = [
        *(family.path + page for page in PAGES),
        *(f"/t/{party.code}/{page}" for page in ("", "qr.svg")),
        *(
            f"/m/{party.match.key}/{page}"
            for page in ("", "record.json", "review/", "highlight/", "deals/0/")
        ),
    ]
    assert {family.browsers[4].get(path, follow=True).status_code for path in paths} == {200}
    family.post(0, f"members/{family.ids[1]}/remove/")
    for outsider in (Client(), browser_of(named("Stranger")), family.browsers[1]):
        for path in paths:
            answer = outsider.get(path)
            assert answer.status_code in (403, 404), path
            assert "Perera" not in answer.text
            assert "Tharshini" not in answer.text
        for page in ("sit/", "setup/", "leave/"):
            answer = outsider.post(f"/t/{party.code}/{page}")
            assert answer.url in ("/", f"/t/{party.code}/"), page
        assert outsider.post(f"{family.path}play/").status_code == 404
    assert party.names() == ["Nimal", None, "Ruwan", "Tharshini"]


def test_a_removed_member_comes_back_only_by_a_new_link():
    family = Family(2)
    family.post(0, f"members/{family.ids[1]}/remove/")
    assert family.browsers[1].post(family.club.invitation_url).status_code == 404
    family.post(0, "renew/")
    assert family.browsers[1].post(family.club.invitation_url).url == family.path


def test_only_an_owner_changes_the_club():
    family = Family(2)
    nimal = f"members/{family.ids[0]}/"
    for page in (
        "renew/",
        "close/",
        "season/",
        "unschedule/",
        nimal + "remove/",
        nimal + "demote/",
    ):
        assert OWNERS_ONLY in family.post(1, page).text
    family.post(1, "settings/", part="about", name="Mine")
    assert family.club.name == "Perera Family"
    family.post(0, f"members/{family.ids[1]}/promote/")
    family.post(1, "settings/", part="about", name="Ours", call_link="https://call.example/a")
    assert 'href="https://call.example/a"' in family.get(0).text
    assert family.club.name == "Ours"


def test_a_call_link_is_a_web_address():
    family = Family(1)
    family.post(0, "settings/", part="about", name="Ours", call_link="javascript:alert(1)")
    assert family.club.call_link == ""


def test_the_last_owner_cannot_step_down():
    family = Family(2)
    assert "needs an owner" in family.post(0, f"members/{family.ids[0]}/demote/").text
    assert members(family)[0] == ("Nimal", True)


def test_a_club_outlives_its_founder_and_closes_with_its_last_member():
    family = Family(3)
    family.enter([0, 1, 2, None], [10, 4])
    accounts.delete_player(family.players[0])
    assert members(family) == [("Kamala", True), ("Ruwan", False)]
    assert "Nimal" not in family.get(1, "tally/").text
    family.post(1, "leave/")
    family.post(2, "leave/")
    assert not Club.objects.exists()


def test_a_member_who_has_never_played_keeps_their_name(clock):
    Family(2).post(1, "leave/")
    clock.tick(days=91)
    assert accounts.free_unused_names() == 1
    assert Club.objects.get().members.get().name == "Nimal"


def test_a_closed_clubs_matches_stay_with_their_players():
    family = Family(5)
    party = family.play_a_match()
    replay = f"/m/{party.match.key}/"
    family.post(0, "close/")
    assert party.row.status == Status.CLOSED
    assert [family.browsers[each].get(replay).status_code for each in (1, 4)] == [200, 404]


def test_a_nickname_shows_in_the_club_and_at_its_tables_and_is_not_shared():
    family = Family(2)
    family.post(1, "settings/", part="mine", nickname="Amma")
    assert "already goes by" in family.post(0, "settings/", part="mine", nickname="AMMA").text
    assert ClubParty(family.play(0, 1)).names() == ["Nimal", "Amma", None, None]
    assert "Kamala" not in family.get(0).text
    assert export(family.players[1], str)["clubs"][0]["nickname"] == "Amma"


def test_a_muted_member_chooses_no_names():
    family = Family(1)
    accounts.sanction(family.players[0], "mute", "Spam", None, named("Mala"))
    assert "while you are muted" in family.post(0, "settings/", part="mine", nickname="X").text
    assert "while you are muted" in family.post(0, "settings/", part="about", name="X").text


def test_the_home_page_lists_only_ones_own_clubs():
    family = Family(1)
    assert family.path in family.browsers[0].get("/").text
    assert family.path not in browser_of(named("Sunil")).get("/").text

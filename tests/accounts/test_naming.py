from dataclasses import replace

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts import services, signals
from accounts.models import Player, Sanction
from accounts.views import naming

NAME = "/account/name/"


def test_typing_a_name_lets_you_in_and_leads_where_you_were_going(client, who):
    response = client.post(NAME, {"name": "Nimal", "next": "/t/abc/"})
    assert (response.status_code, response.url) == (302, "/t/abc/")
    assert who(client) == "Nimal"


@pytest.mark.parametrize(
    "away",
    ["https://example.com/", "//example.com", "/\\example.com", "javascript:1", "/\t/example.com",
     "/a\nb", "/\0", "rules", "/" + "a" * 20_000],
    ids=range(9),
)  # fmt: skip
def test_next_never_leads_off_the_site(client, away):
    assert client.post(NAME, {"name": "Nimal", "next": away}).url == "/"


def test_a_taken_name_gets_suggestions_and_keeps_the_way_on(client, kamala, who):
    page = client.post(NAME, {"name": "KAMALA", "next": "/t/abc/"}).text
    assert "Somebody already has that name." in page
    assert 'name="name" value="KAMALA 2"' in page
    assert page.count('name="next" value="/t/abc/"') == 2
    assert who(client) is None


@pytest.mark.parametrize(("typed", "why"), [(" \0", "Type a name."), ("n" * 500, "too long")])
def test_a_bad_name_is_refused_and_makes_nobody(client, typed, why):
    assert why in client.post(NAME, {"name": typed}).text
    assert not Player.objects.exists()


@pytest.mark.parametrize(("name", "shown"), [("D'Silva", "D&#x27;Silva"), ("<b>", "&lt;b&gt;")])
def test_a_name_shows_as_typed_escaped_once(client, name, shown):
    page = client.post(NAME, {"name": name, "next": "/account/"}, follow=True).text
    assert f"<h1><bdi>{shown}</bdi></h1>" in page
    assert "&amp;" not in page
    assert "<b>" not in page


def test_sending_the_form_again_after_a_lost_answer_gets_the_same_name(client, phone, who, clock):
    form = {"name": "Nimal", "csrfmiddlewaretoken": "this form"}
    client.post(NAME, form)
    client.cookies.clear()
    client.post(NAME, form)
    phone.post(NAME, {**form, "csrfmiddlewaretoken": "another form"})
    assert (who(client), who(phone), Player.objects.count()) == ("Nimal", None, 1)
    clock.tick(minutes=6)
    phone.post(NAME, form)
    assert who(phone) is None


def test_the_cookie_rolls_on_for_a_year_without_a_write_per_visit(client, clock):
    year = 365 * 24 * 60 * 60
    assert client.post(NAME, {"name": "Nimal"}).cookies["sessionid"]["max-age"] == year
    clock.tick(hours=5)
    with CaptureQueriesContext(connection) as queries:
        assert "sessionid" not in client.get("/rules/").cookies
    assert {query["sql"].split()[0] for query in queries} == {"SELECT"}
    for _ in range(2):
        clock.tick(days=300)
        assert client.get("/rules/").cookies["sessionid"]["max-age"] == year
    assert Player.objects.get().last_seen_at == clock.now


def test_one_address_can_make_only_so_many_names(client, clock, monkeypatch):
    monkeypatch.setattr(naming, "NEW_NAMES", replace(naming.NEW_NAMES, times=2))

    def arrive(name, address="127.0.0.1"):
        client.cookies.clear()
        return client.post(NAME, {"name": name}, REMOTE_ADDR=address).status_code

    assert [arrive(name) for name in ("A", "a", "", "B", "C")] == [302, 200, 200, 302, 429]
    assert arrive("C", "127.0.0.2") == 302
    clock.tick(hours=1)
    assert arrive("D") == 302


def test_renaming_keeps_the_player_and_frees_the_old_name(client, nimal, who):
    told = []

    def hear(player, **_):
        told.append(player.name)

    signals.renamed.connect(hear)
    client.post(NAME, {"name": "Sunil"})
    signals.renamed.disconnect(hear)
    assert (who(client), told, Player.objects.get().pk) == ("Sunil", ["Sunil"], nimal.pk)
    assert services.create_player("Nimal").ranked


def test_you_may_change_the_case_of_your_own_name(client, nimal, who):
    client.post(NAME, {"name": "NIMAL"})
    assert who(client) == "NIMAL"


def test_you_cannot_rename_to_a_taken_name(client, nimal, kamala, who):
    page = client.post(NAME, {"name": "kamala"}).text
    assert "Somebody already has" in page
    assert "<bdi>Nimal</bdi>" in page
    assert who(client) == "Nimal"


def test_a_generic_name_is_marked_unranked_until_it_is_changed(client):
    assert (
        "<small>unranked"
        in client.post(NAME, {"name": "Guest", "next": "/rules/"}, follow=True).text
    )
    client.post(NAME, {"name": "Sunil"})
    assert "<small>unranked" not in client.get("/rules/").text


def test_a_player_with_a_password_cannot_take_a_shared_name(client, kamala, who):
    client.force_login(kamala)
    assert "needs a name of your own" in client.post(NAME, {"name": "Guest"}).text
    assert who(client) == "Kamala"


@pytest.mark.parametrize("kind", Sanction.Kind)
def test_a_muted_or_banned_player_cannot_rename(client, nimal, who, kind):
    services.sanction(nimal, kind, "Insults", None)
    assert "muted or banned" in client.post(NAME, {"name": "Sunil"}).text
    assert who(client) == "Nimal"


def test_renames_are_limited(client, nimal, who):
    codes = [client.post(NAME, {"name": f"Sunil {n}"}).status_code for n in range(6)]
    assert (codes, who(client)) == ([302] * 5 + [429], "Sunil 4")

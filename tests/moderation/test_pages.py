import html
import re

import pytest
from django.contrib import admin
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from accounts import services as accounts
from accounts.models import Player
from games.chat import services as chat
from games.matches.terms import Terms
from games.moderation.admin.links import address_of
from games.tables.services import reserving, seating
from tests.cast import Party, named
from tests.ratings.results import ended

LISTS = ["chat/report", "tables/table", "accounts/player", "accounts/sanction"]
LISTS += ["chat/message", "matches/match", "admin/logentry"]
MARKUP = "<img src=x>"
CARD = re.compile(r"\b[789TJQKA][SHDC]\b")


def troubled_table(client, *names):
    """A match, with a row for every list of the admin."""
    party = Party(2, names=names).start()
    chat.say(party.id, party.ids[1], f"{MARKUP} https://example.com")
    chat.report(*party.players, "chat", MARKUP)
    client.post(address_of(party.players[1], "mute"), {"reason": MARKUP, "length": "1 day"})
    return party


def crawl(client):
    """Every page that a link leads to from the admin's home page."""
    pages, ahead = {}, {"/admin/"}
    while ahead:
        response = client.get(path := ahead.pop(), follow=True)
        assert response.status_code == 200, path
        pages[path] = response.text
        ahead |= set(re.findall(r'href="(/admin/[^"?]*)', response.text)) - set(pages)
    return pages


def rows(client, section, **query):
    return [str(row) for row in client.get(f"/admin/{section}/", query).context["cl"].result_list]


def test_no_page_shows_a_card_or_lets_text_become_markup(client, moderator):
    Player.objects.filter(pk=moderator.pk).update(is_superuser=True)
    party = troubled_table(client, "Nimal", MARKUP)
    party.play_to_turn_of(0)
    pages = crawl(client)
    assert {address_of(party.match), address_of(party.row, "history")} < set(pages)
    assert sum(html.escape(MARKUP) in page for page in pages.values()) > 15
    for path, page in pages.items():
        assert not CARD.search(page), path
        assert MARKUP not in page, path
        assert 'href="https://example' not in page, path
        assert not re.search(r"<script(?![^>]* src=)|<style| style=| on\w+=", page), path


@pytest.mark.parametrize(
    "query",
    [
        "tables/table/?deck__startswith=A",
        "tables/table/?deck=AS",
        "tables/table/?match__log__deck__contains=AS",
        "matches/match/?deck__regex=^7",
        "matches/match/?log__argument=AS",
        "chat/message/?table__deck__gt=K",
        "accounts/player/?password__startswith=p",
        "tables/table/?_to_field=deck&_popup=1",
    ],
)
def test_the_address_cannot_ask_about_a_hidden_column(client, moderator, query):
    Player.objects.filter(pk=moderator.pk).update(is_superuser=True)
    assert client.get(f"/admin/{query}").status_code == 400


@pytest.mark.parametrize("section", ["tables/table", "matches/match"])
def test_a_search_does_not_look_in_the_deck(client, party, section):
    assert rows(client, section, q=party.row.deck[:8]) == []


def test_a_list_takes_as_many_queries_for_many_rows_as_for_one(client, moderator):
    def queries():
        counts = {}
        for section in LISTS:
            with CaptureQueriesContext(connection) as captured:
                assert rows(client, section)
            counts[section] = len(captured)
        return counts

    troubled_table(client, "Nimal", "Kamala")
    few = queries()
    for number in range(3):
        troubled_table(client, f"Ruwan {number}", f"Tharshini {number}")
    assert queries() == few


@pytest.mark.parametrize("section", LISTS)
def test_every_filter_works_and_odd_input_breaks_nothing(client, party, section):
    choices = re.findall(r'<a href="(\?[^"]+)"', client.get(f"/admin/{section}/").text)
    odd = [
        "?q=" + "a+" * 30_000,
        "?q=%ED%A0%80%25'%22",
        f"?p={10**30}",
        "?o=99.x",
        f"{10**30}/change/",
    ]
    for query in (*choices, *odd):
        assert client.get(f"/admin/{section}/{html.unescape(query)}").status_code in (200, 302)


def test_tables_are_found_by_link_name_player_and_filter(client, party):
    other = Party(1, names=["Ruwan"], listed=True)
    link = f"https://omi.example{party.row.get_absolute_url()}"
    for query in ({"q": link}, {"q": "kama"}, {"status": "playing"}, {"kind": "invite-only"}):
        assert rows(client, "tables/table", **query) == [str(party.row)]
    assert str(other.row) in rows(client, "tables/table", q=other.row.name)


def test_a_reserved_table_is_filtered_by_its_own_kind_and_has_people_but_no_host(client, party):
    table = seating.create_table(seating.Setup(), Terms("tournament", reserved=True))
    assert rows(client, "tables/table", people="empty") == [str(table)]
    reserving.reserve(table.pk, [named("Ruwan").pk])
    table.refresh_from_db()
    assert rows(client, "tables/table", people="empty") == []
    assert rows(client, "tables/table", kind="tournament") == [str(table)]
    assert rows(client, "tables/table", kind="invite-only") == [str(party.row)]


@pytest.mark.parametrize(("kind", "offered"), [("friends", True), ("club", False)])
def test_a_matchs_page_offers_only_a_replay_that_will_open(client, moderator, kind, offered):
    match = ended(stored_terms=Terms(kind).to_json())
    assert (f"/m/{match.key}/" in client.get(address_of(match)).text) is offered
    assert (client.get(f"/m/{match.key}/record.json").status_code == 200) is offered


def test_matches_are_found_by_link_and_player(client, party):
    Party(1, names=["Ruwan"]).start()
    for term in (f"https://omi.example/m/{party.match.key}/?at=3", party.match.key, "Kamala"):
        assert rows(client, "matches/match", q=term) == [str(party.match)]


def test_a_player_is_found_under_odd_letters_and_by_standing(client, party):
    accounts.sanction(named("Ｄｏｎｋｅｙ"), "ban", "Name", None)
    for query in ({"q": "donkey"}, {"standing": "banned"}):
        assert rows(client, "accounts/player", **query) == ["Ｄｏｎｋｅｙ"]


def test_a_tables_page_shows_its_seats_score_and_chat(client, party):
    score = party.play_until(lambda game: any(game.state.score)).state.score
    page = client.get(address_of(party.row)).text
    assert re.search(
        rf"Nimal and \w+ \(bot\): {score[0]} · Kamala and \w+ \(bot\): {score[1]}", page
    )
    assert address_of(party.rude, "mute") in page
    assert page.index("Good evening") < page.index("You donkey")


def test_the_queue_has_the_longest_waiting_report_first(client, party, clock, moderator):
    for name in ("Settled", "Oldest", "Newest"):
        report = chat.report(party.players[0], named(name), "name")
        if name == "Settled":
            chat.close_report(report, "dismissed", moderator)
        clock.tick(60)
    assert [row.split()[-1] for row in rows(client, "chat/report")] == [
        "Oldest",
        "Newest",
        "Settled",
    ]
    assert "2 reports are waiting" in client.get(reverse("admin:index")).text


def test_the_admin_is_in_english_whatever_language_the_moderator_plays_in(client, moderator):
    accounts.set_language(moderator.pk, "ta")
    page = client.get(reverse("admin:index")).text
    assert '<html lang="en"' in page
    assert all(pages.label in page for pages in admin.site._registry.values())

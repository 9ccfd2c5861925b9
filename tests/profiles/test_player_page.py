import re

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.services import delete_player
from games.matches.models import Match
from games.profiles.figures import Proportion, figures
from games.profiles.graph import HEIGHT, MOST_POINTS, graph
from omi_site.bench import archive
from ratings import reports, services
from tests.cast import Party, named
from tests.ratings.results import ended, rated

pytestmark = pytest.mark.django_db


def page(client, name="Nimal", query="", **headers):
    return client.get(f"/p/{named(name).pk}/?{query}", headers=headers)


def keys(response):
    return re.findall(r'data-played="(\w+)"', response.text)


def test_a_match_is_listed_with_its_result_players_rules_grade_and_change(client):
    party = Party(rules={"target": 6}, listed=True).start()
    match = party.play_out()
    services.catch_up()
    own = reports.read(match).of(party.ids[1])
    response = page(client, "Kamala")
    (played,) = response.context["matches"]
    assert played.outcome == ("won" if match.winner == 1 else "lost")
    assert played.score == match.score[::-1]
    assert played.partner.name == "Tharshini"
    assert [each.name for each in played.opponents] == ["Ruwan", "Nimal"]
    assert (played.grade, played.change) == (own.grade.letter, own.change)
    assert f"/m/{match.key}/" in response.text
    assert "Tokens to win: 6" in response.text
    _, _, _, made, broken = own.grade.parts
    sums = figures(party.ids[1], 4)
    assert sums.calls_made == Proportion(made.count, made.out_of)
    assert sums.calls_broken == Proportion(broken.count, broken.out_of)


def test_a_live_match_is_not_listed_and_an_ended_one_is_before_it_is_rated(client):
    Party(listed=True).start()
    match = ended()
    assert keys(page(client)) == [match.key]


def test_matches_that_wait_for_their_grades_come_first_and_are_paged_with_the_rest(client):
    graded = [ended() for _ in range(9)]
    services.catch_up()
    waiting = [ended() for _ in range(3)]
    ended(listed=False)
    listed = keys(page(client)) + keys(page(client, query="page=2"))
    assert listed == [match.key for match in reversed(graded + waiting)]


def test_an_invite_only_match_and_its_partners_are_listed_only_to_its_players(client):
    public, private = rated(winner=1), rated(["Nimal", "Sunil", "Meena", "club"], listed=False)
    for viewer in (None, "Kamala"):
        if viewer:
            client.force_login(named(viewer))
        response = page(client)
        assert keys(response) == [public.key]
        assert "Meena" not in response.text
    for viewer in ("Nimal", "Sunil"):
        client.force_login(named(viewer))
        assert keys(page(client)) == [private.key, public.key]


def test_filters_narrow_the_list(client):
    won, lost, left = rated(), rated(winner=1), rated(left={0: 3})
    practice = rated(["Nimal", "club", "club", "club"], practice=True)
    duel = rated(["Nimal", "Kamala"])
    client.force_login(named("Nimal"))  # nobody else sees a match against the computer
    for query, matches in {
        "result=won": [practice, won],
        "result=lost": [left, lost],
        "rated=no": [practice],
        "rated=yes&result=won": [won],
        "game=2": [duel],
        "game=3": [],
    }.items():
        assert keys(page(client, query=query)) == [match.key for match in matches]


def test_somebody_who_plays_only_a_small_game_opens_on_it(client):
    duel = rated(["Nimal", "Kamala"])
    assert keys(page(client)) == [duel.key]


def test_paging_keeps_the_filter_and_is_a_partial_update(client):
    played = [ended() for _ in range(12)]
    services.catch_up()
    assert 'hx-get="?result=won&amp;page=2"' in page(client, query="result=won").text
    part = page(client, query="result=won&page=2", hx_request="true", hx_target="history")
    assert part.text.strip().startswith('<section id="history"')
    assert keys(part) == keys(page(client, query="result=won&page=2"))
    assert keys(part) == [played[1].key, played[0].key]


def test_the_win_rate_counts_leaving_as_a_loss_and_leaves_out_void_and_aborted_matches():
    rated()
    rated(left={0: 2})
    rated(winner=None, ending="aborted", unrated="aborted")
    services.void(rated().pk)
    assert figures(named("Nimal").pk, 4).wins == Proportion(1, 2)


def test_the_totals_follow_a_void_made_before_grading_and_its_undoing_and_a_rebuild():
    match = ended()
    services.void(match.pk)
    services.rebuild()
    assert figures(named("Nimal").pk, 4).wins == Proportion(0, 0)
    services.void(match.pk, voided=False)
    assert figures(named("Nimal").pk, 4).wins == Proportion(1, 1)


def test_a_deleted_account_is_nobodys_best_partner(client):
    rated()
    (partner,) = page(client).context["partners"]
    delete_player(named(partner.name))
    assert page(client).context["partners"] == []


def test_best_partners_go_by_win_rate_but_one_win_proves_little(client):
    for partner, winners in {"Ruwan": "0", "Meena": "00001", "Sunil": "1", "Asoka": "0011"}.items():
        for winner in winners:
            ended(["Nimal", "Kamala", partner, "club"], int(winner))
    rated(["Kamala", "Asoka", "club", "Nimal"], 0)
    best = [(each.name, each.wins) for each in page(client).context["partners"]]
    assert best == [
        ("Meena", Proportion(4, 5)),
        ("Ruwan", Proportion(1, 1)),
        ("Asoka", Proportion(2, 5)),
    ]


def test_the_graph_keeps_the_peak_of_a_long_career_within_its_frame():
    drawn = graph([1500 + match % 7 for match in range(1234)] + [1799] + [1600] * 999)
    depths = [int(point.split(",")[1]) for point in drawn.line.split()]
    assert len(depths) <= MOST_POINTS + 3
    assert (drawn.lowest, drawn.highest) == (1500, 1799)
    assert 0 <= min(depths) < drawn.end < max(depths) <= HEIGHT
    assert len(graph([1500]).levels) > 1


def test_the_mute_and_report_menu_is_on_other_players_pages_only(client):
    client.force_login(named("Nimal"))
    assert f'data-person="{named("Kamala").pk}"' in page(client, "Kamala").text
    assert "data-person=" not in page(client).text


@pytest.mark.parametrize("value", ["-1", "9" * 5000, "left", "%ED%A0%80"])
def test_a_mangled_query_narrows_nothing(client, value):
    match = rated()
    query = "&".join(f"{key}={value}" for key in ("page", "game", "result", "rated"))
    assert keys(page(client, query=query)) == [match.key]


@pytest.mark.parametrize("number", ["0", "9" * 30, "9" * 5000])
def test_an_unknown_player_is_not_found(client, number):
    assert client.get(f"/p/{number}/").status_code == 404


def test_queries_do_not_grow_with_the_number_of_matches(client, monkeypatch):
    def queries():
        key = Match.objects.latest("pk").key
        counts = []
        for path in (f"/p/{players[0].pk}/", "/leaderboard/", f"/m/{key}/?at=50"):
            client.get(path)
            with CaptureQueriesContext(connection) as made:
                assert client.get(path).status_code == 200
            counts.append(len(made))
        return counts

    monkeypatch.setattr(archive, "ORIGINALS", 1)
    players = archive.new_players(30)
    client.force_login(players[1])
    archive.fill(50, players, logged=1)  # enough for a place on the leaderboard
    few = queries()
    archive.fill(250, players, logged=1)
    assert queries() == few


def test_a_player_can_see_the_parts_of_their_own_grade_again(client):
    match = Party(rules={"target": 3}).start().play_out()
    services.catch_up()
    address = f"/m/{match.key}/grade/"
    assert client.get(address).status_code == 404
    client.force_login(named("Nimal"))
    assert address in page(client).text
    assert address not in page(client, "Kamala").text
    shown = client.get(address).text
    parts = reports.read(match).of(named("Nimal").pk).grade.parts
    assert [str(part.kind.label) in shown for part in parts] == [True] * 5

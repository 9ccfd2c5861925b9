import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import days
from games.clubs import tally
from games.clubs.services import tallying
from games.duplicate.models import packed
from games.duplicate.services import contests
from games.matches.services import results
from games.tables.services import oversight, seating
from tests.cast import named
from tests.clubs.family import ClubParty, Family

pytestmark = pytest.mark.django_db
HEADER = "player,played,won,tokens,conceded,kapothis"
PERIODS = ("tonight", "1", "all")


@pytest.fixture
def family(clock):
    family = Family(5)
    family.enter([0, 1, 2, 3], [10, 4], kapothis=[1, 0])
    family.enter([0, 2, 1, None], [7, 11], kapothis=[0, 2])
    return family


def test_the_tally_by_player(family):
    assert family.csv() == [
        HEADER,
        "Ruwan,2,2,21,11,3",
        "Nimal,2,1,17,15,1",
        "Tharshini,1,0,4,10,0",
        "Kamala,2,0,11,21,0",
        "Sunil,0,0,0,0,0",
    ]


def test_the_tally_by_pair_and_head_to_head(family):
    context = family.get(0, "tally/", player=family.ids[2]).context
    assert [(row.names, row.won, row.tokens) for row in context["pairs"]] == [
        (("Nimal", "Ruwan"), 1, 10),
        (("Nimal", "Kamala"), 0, 7),
        (("Kamala", "Tharshini"), 0, 4),
    ]
    assert context["rivals"] == [
        tally.Rivalry("Kamala", played=2, won=2, lost=0),
        tally.Rivalry("Nimal", played=1, won=1, lost=0),
        tally.Rivalry("Tharshini", played=1, won=1, lost=0),
    ]


def test_a_long_tally_shows_its_top_and_your_own_row_until_all_is_asked_for(family, monkeypatch):
    monkeypatch.setattr("games.clubs.views.tally.MOST_ROWS", 1)
    short, whole = (family.get(1, "tally/", period="1", **more) for more in ({}, {"all": 1}))
    shown = [(row.place, *row.names) for row in short.context["players"]]
    assert shown == [(1, "Ruwan"), (4, "Kamala")]
    assert [rival.name for rival in short.context["rivals"]] == ["Ruwan"]
    assert 'href="?period=1&amp;all=1"' in short.text
    assert [len(whole.context[part]) for part in ("players", "rivals")] == [4, 2]


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It reads SQLite's plan.")
def test_a_season_is_summed_from_an_index_alone(family):
    club = family.club
    _matches, shares = tally.of_season(club, club.seasons.get())
    with CaptureQueriesContext(connection) as queries:
        tally.by_player(club, shares)
    plan = str(connection.cursor().execute(f"EXPLAIN QUERY PLAN {queries[0]['sql']}").fetchall())
    assert "COVERING INDEX shares_summed" in plan
    assert "GROUP BY" not in plan


def test_tonight_and_each_season_have_their_own_matches(family, clock):
    clock.tick(hours=5)
    family.enter([0, 1, 2, 3], [10, 0])
    family.post(0, "season/")
    assert "no matches yet" in family.post(0, "season/").text
    clock.tick(hours=7)
    family.enter([0, 1, 2, 3], [10, 0])
    played = {
        period: next(line for line in family.csv(period=period) if "Nimal" in line).split(",")[1]
        for period in ("tonight", "1", "2", "all")
    }
    assert played == {"tonight": "1", "1": "3", "2": "1", "all": "4"}
    assert family.get(0, "tally/", period="3").status_code == 404


def test_the_csv_opens_in_excel_with_no_formula():
    family = Family(2, names=("=1+1", "නිමල්"))
    assert family.get(0, "tally.csv").content.startswith(b"\xef\xbb\xbf")
    assert family.csv()[1:] == ["'=1+1,0,0,0,0,0", "නිමල්,0,0,0,0,0"]


def total_played(family, period="all"):
    return sum(int(line.split(",")[1]) for line in family.csv(period=period)[1:])


def test_a_match_whose_signal_was_lost_is_counted_once_and_leaves_when_voided():
    family = Family()
    match = family.play_a_match().match
    assert total_played(family) == 0
    tallying.count_ended()
    tallying.count_ended()
    winner = family.players[match.winner].name
    assert family.csv()[1].startswith(f"{winner},1,1,{max(match.score)},0,")
    assert f"/m/{match.key}/" in family.get(0, "tally/").text
    results.void(match.pk)
    assert [total_played(family, period) for period in PERIODS] == [0, 0, 0]
    results.void(match.pk, voided=False)
    assert [total_played(family, period) for period in PERIODS] == [4, 4, 4]


def test_a_match_that_was_called_off_is_not_counted():
    family = Family()
    oversight.abort(ClubParty(family.play(0, 1, 2, 3)).start().id)
    tallying.count_ended()
    assert total_played(family) == 0


def test_any_table_counts_its_matches_won():
    party = Family().play_a_match()
    first = party.match.winner
    assert party.table.wins == (
        (1, tuple(party.names()[first::2])),
        (0, tuple(party.names()[1 - first :: 2])),
    )
    for player_id in party.ids:
        seating.want_rematch(party.id, player_id)
    party.play_out()
    assert sum(count * len(names) for count, names in party.table.wins) == 4


def test_members_compare_their_daily_boards(family):
    contest = contests.daily(days.today())
    for player, margin in [(family.players[0], -1), (family.players[1], 2), (named("Stranger"), 3)]:
        digits = packed([margin] * 8)
        contest.scorecards.create(
            player=player, scored=digits, on_time=digits, started_at=contest.created_at
        )
    family.post(1, "settings/", part="mine", nickname="Amma")
    page = family.get(4, "tally/")
    shown = [(name, placing.scorecard.total) for name, placing in page.context["boards"][0]]
    assert shown == [("Amma", 16), ("Nimal", -8)]
    assert "+16" in page.text
    amma = contest.scorecards.get(player=family.players[1])
    assert f'href="{contest.get_absolute_url()}1/?with={amma.pk}"' in page.text

import pytest
from channels.db import database_sync_to_async as db
from django.utils import timezone

from games.matches import history
from games.matches.models import Entry
from games.matches.refusal import Refused
from games.matches.services import results
from games.matches.signals import may_see
from games.notifications.models import Notification
from games.tables.models import Motion, Status, Table
from games.tables.services import hosting, oversight, seating, timekeeping, votes
from games.tournaments.services import refereeing
from tests.cast import named, wait
from tests.tournaments.organising import Cup, browser_of, confirmed, referee, words

pytestmark = pytest.mark.django_db


def online(pairs=2, format="knockout", **chosen):
    return Cup(pairs, format, "online", **{"target": 1, "preset": "simple", **chosen}).start()


def begun(cup, codes, clock):
    party = cup.table(codes).come()
    wait(clock, 5)
    return party


def test_a_game_gets_one_table_with_its_seats_reserved_and_its_players_called(clock):
    cup = online()
    refereeing.see_to(cup.id, cup.game("AB").pk)
    party = cup.table("AB").come(0, 1, 2)
    assert Table.objects.count() == 1
    assert party.names() == ["Aone", "Bone", "Atwo", "Btwo"]
    assert Notification.objects.count() == 4
    assert f"/t/{party.code}/" in browser_of("Btwo").get(cup.url).content.decode()
    assert f"/t/{party.code}/" in browser_of("Btwo").get("/").text
    assert browser_of(None).get(f"/t/{party.code}/").url == cup.url
    seating.leave(party.id, party.ids[0])
    assert party.names()[0] == "Aone"
    for refused in (seating.sit, seating.wait_for_seat, hosting.start):
        with pytest.raises(Refused):
            refused(party.id, named("Organiser").pk)
    with pytest.raises(Refused):
        hosting.start(party.id, party.ids[0])
    wait(clock, 60)
    assert party.row.status == Status.WAITING


def test_the_result_flows_in_and_cannot_be_agreed(clock):
    cup = online()
    party = begun(cup, "AB", clock)
    with pytest.raises(Refused):
        votes.propose(party.id, party.ids[0], Motion.END)
    match = party.play_out()
    referee()
    assert cup.json["rounds"][0][0]["score"] == match.score
    assert cup.json["finished"]


@pytest.mark.parametrize(("come", "result"), [((1, 2, 3), "walkover:B"), ((0, 1), "walkover:-")])
def test_a_pair_that_has_not_come_in_time_loses(clock, come, result):
    cup = online()
    party = cup.table("AB").come(*come)
    wait(clock, minutes=4)
    referee()
    assert cup.rounds == [["AB"]]
    wait(clock, minutes=1)
    referee()
    assert cup.rounds == [[f"AB {result}"]]
    assert browser_of("Bone").get(f"/t/{party.code}/").url == cup.url


def test_a_player_who_came_and_dropped_gets_a_stand_in_and_then_forfeits(clock):
    cup = online(target=20)
    party = cup.table("AB").come(0)
    party.disconnect(party.ids[0])
    party.come(1, 2, 3)
    wait(clock, minutes=5)
    wait(clock, 60)
    party.play_rounds(1)
    referee()
    assert party.game.controls[0].stand_in
    assert cup.rounds == [["AB"]]
    assert party.play_out().rounds == 2
    referee()
    assert cup.rounds == [["AB forfeit:B"]]


def test_a_player_who_leaves_forfeits_at_once(clock):
    cup = online()
    party = begun(cup, "AB", clock)
    seating.leave(party.id, party.ids[1])
    referee()
    assert cup.rounds == [["AB forfeit:A"]]
    assert "You and Atwo win" in words(browser_of("Aone").get(f"/t/{party.code}/"))
    assert browser_of("Aone").get(f"/m/{party.match.key}/").status_code == 200


def test_at_the_time_limit_the_deal_is_finished_and_play_goes_on_while_scores_are_level(clock):
    cup = online(target=20, time_limit=10)
    party = begun(cup, "AB", clock)
    party.play_rounds(1)
    clock.tick(minutes=10)
    match = party.play_out()
    referee()
    awards = [deal.award for deal in party.game.state.results]
    leads = [sum(a - b for a, b in awards[: at + 1]) for at in range(1, len(awards))]
    assert [bool(lead) for lead in leads] == [*[False] * (len(leads) - 1), True]
    assert cup.json["rounds"][0][0]["score"] == match.score


def test_a_voided_match_reopens_its_game_and_a_restored_one_counts_again(clock):
    cup = online()
    match = begun(cup, "AB", clock).play_out()
    referee()
    played = cup.rounds
    results.void(match.pk)
    wait(clock, days=1)
    referee()
    assert cup.rounds == [["AB"]]
    assert cup.table("AB").row.status == Status.WAITING
    results.void(match.pk, False)
    referee()
    assert cup.rounds == played


def test_a_game_that_is_voided_during_its_round_has_the_usual_wait_and_a_fresh_time_limit(clock):
    cup = online(time_limit=10)
    match = begun(cup, "AB", clock).play_out()
    wait(clock, minutes=30)
    referee()
    results.void(match.pk)
    referee()
    party = cup.table("AB").come(1, 3)
    assert party.row.terms.last_deal_at == pytest.approx(timezone.now().timestamp() + 600, abs=1)
    wait(clock, minutes=5)
    referee()
    assert cup.rounds == [["AB walkover:B"]]


def test_a_final_that_a_correction_draws_after_everybody_has_gone_waits_a_day(clock):
    cup = online(4, time_limit=10)
    for codes in ("AD", "BC"):
        cup.score(codes, 1, 0)
    cup.start().score("AB", 1, 0)
    wait(clock, hours=4)
    confirmed(cup.client, cup.score("AD", 0, 1))
    referee()
    assert cup.table("DB").come(0, 2).row.terms.last_deal_at is None
    wait(clock, hours=23)
    referee()
    assert cup.rounds[1] == ["DB"]
    wait(clock, hours=1)
    referee()
    assert cup.rounds[1] == ["DB walkover:D"]


def test_a_walkover_that_would_undo_the_final_waits_for_the_organiser(clock):
    cup = online(4)
    match = begun(cup, "AD", clock).play_out()
    cup.score("BC", 1, 0)
    referee()
    winner, loser = "AD" if match.winner == 0 else "DA"
    cup.start().score(f"{winner}B", 1, 0)
    results.void(match.pk)
    referee()
    party = cup.table("AD").come(1 - match.winner, 3 - match.winner)
    wait(clock, days=1)
    referee()
    assert (cup.game("AD").table_id, cup.rounds[1]) == (party.id, [f"{winner}B 1-0"])
    page = words(cup.client.get(cup.game("AD").get_absolute_url()))
    assert f"To be confirmed: {loser}one & {loser}two win by a walkover" in page


def test_a_withdrawn_pair_is_not_called_to_play_again(clock):
    cup = online()
    match = begun(cup, "AB", clock).play_out()
    referee()
    cup.post(f"entries/{cup.pair('A').pk}/", verb="withdraw")
    assert "has withdrawn" in words(cup.post("results/", game=cup.game("AB").pk, instead="reopen"))
    results.void(match.pk)
    referee()
    assert (cup.rounds, Table.objects.count()) == ([["AB walkover:B"]], 1)


def test_an_aborted_match_is_played_again(clock):
    cup = online()
    party = begun(cup, "AB", clock)
    oversight.abort(party.id)
    referee()
    assert cup.table("AB").id != party.id


def test_the_organiser_is_asked_before_a_match_in_play_is_stopped(clock):
    cup = online()
    party = begun(cup, "AB", clock)
    question = cup.score("AB", 0, 1)
    assert party.row.status == Status.PLAYING
    confirmed(cup.client, question)
    referee()
    assert (party.row.status, cup.rounds) == (Status.CLOSED, [["AB 0-1"]])


def test_a_game_can_move_to_real_cards_where_nobody_is_late(clock):
    cup = online()
    cup.post("results/", game=cup.game("AB").pk, cards="real")
    wait(clock, minutes=6)
    referee()
    assert cup.rounds == [["AB"]]
    assert "Send the score" in words(browser_of("Aone").get(cup.url))


def test_a_replaced_player_and_one_who_claims_a_place_by_the_link_get_their_seats(clock):
    cup = online()
    pair, party = cup.pair("A"), cup.table("AB")
    first, second = pair.competitors.all()
    cup.post(f"entries/{pair.pk}/", verb="replace", place=first.pk, person=named("Ruwan").name)
    browser_of("Meena").post(pair.get_absolute_url(), {"verb": "claim", "place": second.pk})
    assert party.names() == ["Ruwan", "Bone", "Meena", "Btwo"]


def test_duplicate_tables_share_boards_that_stay_hidden_until_all_have_played(clock):
    cup = online(4, "duplicate", rounds=1)
    one, other = begun(cup, "AC", clock), begun(cup, "BD", clock)
    match = one.play_out()
    referee()
    assert not other.row.watchable
    assert not may_see(match, one.ids[0])
    assert match.key not in cup.client.get(cup.game("AC").get_absolute_url()).text
    other.play_out()
    referee()
    assert may_see(one.match, None)
    assert match.key in cup.client.get(cup.game("AC").get_absolute_url()).text
    assert one.game.state.deal.deck == other.game.state.deal.deck
    assert len(cup.game("AC").margins) == 8
    assert sum(each["percentage"] for each in cup.json["standings"]) == pytest.approx(200)


def test_duplicate_stops_at_its_time_limit_and_counts_the_boards_that_were_played(clock):
    cup = online(2, "duplicate", time_limit=10)
    party = begun(cup, "AB", clock)
    clock.tick(minutes=10)
    match = party.play_out()
    referee()
    *level, last = cup.game("AB").margins
    assert (match.ending, any(level), last) == ("timed", False, match.score[0] - match.score[1])
    assert cup.json["finished"]


def test_a_table_shows_its_time_limit(clock):
    cup = online(time_limit=10)
    party = begun(cup, "AB", clock)
    page = browser_of("Aone").get(f"/t/{party.code}/").text
    for wording in ("until", "Last deal at"):
        assert f'{wording} <time datetime="2027-04-13T17:40:00+05:30"' in page


def an_hour_down(clock):
    timekeeping.beat()
    clock.tick(hours=1)
    timekeeping.beat()


@pytest.mark.parametrize("paused", [False, True])
def test_downtime_is_added_to_the_time_limit_of_a_match_in_play(clock, paused):
    cup = online(target=20, time_limit=10)
    party = begun(cup, "AB", clock)
    party.play_until(lambda game: any(game.state.score))
    for player_id in party.ids * paused:
        party.disconnect(player_id)
    wait(clock, 5)
    assert bool(party.game.paused) is paused
    an_hour_down(clock)
    for path in (cup.url, f"/t/{party.code}/"):
        assert 'Last deal at <time datetime="2027-04-13T18:40' in browser_of("Aone").get(path).text
    assert party.game.due_ending is None


def test_downtime_is_added_to_the_wait_and_the_limit_of_games_that_have_not_begun(clock):
    cup = Cup(4, cards="online", time_limit=10)
    cup.post("start/")
    refereeing.see_to(cup.id, cup.game("AD").pk)
    real = Cup(2, time_limit=10)
    real.post("start/")
    wait(clock, minutes=4)
    an_hour_down(clock)
    wait(clock, 50)
    referee()
    limits = [begun(cup, codes, clock).game.terms.time_limit for codes in ("AD", "BC")]
    assert [f"{limit:%H:%M}" for limit in limits] == ["13:10", "13:10"]
    assert f"{real.game('AB').last_deal_at:%H:%M}" == "12:10"


def test_a_duplicate_game_that_cannot_be_replayed_counts_by_its_total(clock, caplog):
    cup = online(2, "duplicate", time_limit=10)
    party = begun(cup, "AB", clock)
    clock.tick(minutes=10)
    match = party.play_out()
    history.forget(party.game)
    Entry.objects.filter(match=match, number=0).update(verb="juggle")
    referee()
    referee()
    assert (cup.game("AB").match, cup.game("AB").margins) == (match, [])
    assert cup.json["finished"]
    assert caplog.text.count("cannot be scored") == 1


def test_a_duplicate_game_that_is_reopened_unplayed_keeps_its_boards_until_they_are_shown(clock):
    cup = online(4, "duplicate")

    def boards_after_a_walkover_is_undone():
        for instead in ("first", "reopen"):
            cup.post("results/", game=cup.game("AC").pk, instead=instead)
        return cup.game("AC").boards

    assert boards_after_a_walkover_is_undone() == cup.game("BD").boards
    cup.score("BD", 5, 3)
    assert boards_after_a_walkover_is_undone() != cup.game("BD").boards


def test_duplicate_is_won_by_percentage_even_with_no_game_won():
    cup = online(4, "duplicate", rounds=1)
    cup.score("AC", 4, 4)
    cup.score("BD", 4, 4)
    assert len(cup.champions) == 4


@pytest.mark.django_db(transaction=True)
async def test_the_page_is_live_and_shows_each_pair_its_own_game(tab):
    cup = await db(Cup)()
    secret = (await db(cup.pair)("A")).secret
    own = await tab(f"/ws{cup.url}?pair={secret}", None)
    public = await tab(f"/ws{cup.url}", None)
    await db(cup.start)()
    await own.until(lambda tab: "Done &amp; Dtwo" in tab.regions.get("own", ""))
    await public.until(lambda tab: "Semi-finals" in tab.regions.get("results", ""))
    assert "Aone" not in public.regions["own"]


def test_the_tables_of_a_round_have_different_names(monkeypatch):
    monkeypatch.setattr(Table._meta.get_field("place"), "_get_default", lambda: "galle")
    online(pairs=8)
    assert len({table.name for table in Table.objects.all()}) == 4

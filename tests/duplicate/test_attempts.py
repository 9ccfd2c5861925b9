"""The clock starts at 12:00 UTC on 13 April 2027, six and a half hours before the day turns."""

import re
from random import Random
from types import SimpleNamespace

import pytest

from games import days
from games.bots import Level
from games.duplicate.models import Contest, Scorecard
from games.duplicate.ranking import Ranking
from games.duplicate.services import attempts, contests
from games.duplicate.summary import streak_of
from games.matches import chance, history
from games.matches.models import BoardSet
from games.matches.refusal import Refused
from games.tables.models import Motion
from games.tables.services import hosting, oversight, practice, seating, votes
from ratings import services as ratings
from ratings.models import Rating
from tests.cast import wait
from tests.duplicate.playing import TODAY, Solo, run_the_job, visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]


def deals(match):
    played = (game.state.deal for game in history.replayed(match))
    return {deal.number: (deal.dealer, deal.deck) for deal in played}


def test_everybody_gets_the_same_eight_boards_in_the_same_seat_with_three_experts():
    nimal, kamala = Solo("Nimal").finish(), Solo("Kamala", whim=1).finish()
    assert deals(nimal.match) == deals(kamala.match)
    assert len({deck for _, deck in deals(nimal.match).values()}) == 8
    assert [each.level for each in kamala.match.lineup()] == [None, *[Level.EXPERT] * 3]


def test_the_boards_come_from_the_generator_and_not_from_the_date(monkeypatch):
    first = contests.daily(days.today()).boards.decks
    BoardSet.objects.all().delete()
    monkeypatch.setattr(chance, "rng", Random(1))
    assert contests.daily(days.today()).boards.decks != first


def test_a_second_press_leads_to_the_same_table_during_the_set_and_after_it():
    nimal = Solo("Nimal")
    nimal.play_rounds(1)
    assert nimal.client.post("/daily/").url == nimal.url
    nimal.finish()
    assert nimal.client.post("/daily/").url == nimal.url
    seating.leave(nimal.id, nimal.player.pk)
    assert nimal.client.post("/daily/").url == TODAY


def test_the_finished_table_gives_the_total():
    nimal = Solo("Nimal", whim=1).finish()
    us, them = nimal.match.score
    assert nimal.scorecard.total == us - them != 0
    marker = re.search(r'<[^>]*data-phase="finished"[^>]*>', nimal.client.get(nimal.url).text)[0]
    assert f'data-total="{us - them}"' in marker


def test_the_table_counts_boards_and_shows_no_target_and_no_carried_token():
    nimal = Solo("Nimal", whim=1)
    game = nimal.play_until(lambda game: any(each.reason == "tie" for each in game.state.results))
    page = nimal.client.get(nimal.url).text
    assert f"Board {len(game.state.results)}/8" in page
    assert not re.search("<small>/10|class=.counters|carried token is cancelled", page)


def test_there_is_no_hint_restart_early_end_or_second_attempt():
    nimal = Solo("Nimal")
    nimal.play_to_turn_of(0)
    assert not re.search('data-action="hint"|data-opens="ending"', nimal.client.get(nimal.url).text)
    at = nimal.id, nimal.player.pk
    for service, *more in [(practice.restart,), (practice.new_match,), (votes.propose, Motion.END)]:
        with pytest.raises(Refused):
            service(*at, *more)
    match = nimal.finish().match
    for service in (seating.want_rematch, hosting.start):
        with pytest.raises(Refused):
            service(*at)
    assert nimal.match == match


def stay_away_for_weeks(solo, clock):
    solo.disconnect(solo.player.pk)
    for _ in range(3):
        wait(clock, days=8)


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda solo, clock: seating.leave(solo.id, solo.player.pk),
        lambda solo, clock: oversight.abort(solo.id),
        stay_away_for_weeks,
    ],
)
def test_a_set_goes_on_from_the_same_card_however_its_match_ended(clock, interrupt):
    nimal = Solo("Nimal", whim=1)
    nimal.play_rounds(2)
    before, first = nimal.play_until(lambda game: len(game.state.deal.trick) == 2), nimal.match
    interrupt(nimal, clock)
    nimal.path = TODAY
    assert nimal.come_back().match != first
    assert nimal.game.state == before.state
    assert nimal.finish().scorecard.finished
    assert Scorecard.objects.count() == 1


def test_a_set_finished_after_its_day_keeps_the_streak_but_is_unranked(clock):
    nimal = Solo("Nimal")
    nimal.play_rounds(7)
    clock.tick(hours=20)
    assert "Finish yesterday’s boards" in nimal.client.get("/").text
    late = nimal.finish().scorecard
    assert (late.finished, len(late.on_time), Ranking(late.contest).order) == (True, 7, [])
    assert "Finished after its day, so unranked." in nimal.client.get(TODAY).text
    assert streak_of(Solo("Nimal").finish().player.pk) == 2


def test_a_set_finished_in_time_is_ranked_however_late_that_is_noticed(clock, monkeypatch):
    nimal = Solo("Nimal")
    nimal.play_out()  # in a test's transaction, no signal is ever sent
    clock.tick(days=1)
    run_the_job(monkeypatch)
    assert Ranking(nimal.scorecard.contest).order == [nimal.scorecard.pk]


def test_a_stale_reading_cannot_take_boards_off_a_scorecard():
    nimal = Solo("Nimal")
    stale, early = nimal.scorecard, nimal.play_rounds(1)
    nimal.finish()
    attempts._copy_scores(stale, early)
    assert nimal.scorecard.finished


def test_a_player_abroad_keeps_their_streak(clock):
    clock.tick(hours=5)  # 17:00 UTC
    Solo("Nimal").finish()
    clock.tick(hours=27)
    assert "Days in a row: 2" in Solo("Nimal").finish().client.get("/").text


def test_a_past_day_can_be_played_unranked_and_a_coming_one_not_at_all(clock):
    assert visitor().get(TODAY).status_code == 404
    kamala = Solo("Kamala").finish()
    clock.tick(days=3)
    assert f'href="{TODAY}"' in visitor().get("/daily/").text
    nimal = Solo("Nimal", TODAY).finish()
    assert deals(nimal.match) == deals(kamala.match)
    assert Ranking(nimal.scorecard.contest).order == [kamala.scorecard.pk]
    assert streak_of(nimal.player.pk) == 0
    assert nimal.client.post("/daily/2027-04-17/").status_code == 404
    assert Contest.objects.count() == 2


def test_boards_never_touch_ratings():
    nimal = Solo("Nimal").finish()
    list(ratings.batches())
    assert nimal.match.rating_order
    assert not Rating.objects.exists()


def test_the_table_says_that_the_expert_is_compiling_until_it_is_ready(monkeypatch):
    nimal, pool = Solo("Nimal"), SimpleNamespace(ready=False)
    monkeypatch.setattr("games.play.views.table.hub", SimpleNamespace(serving=True, pool=pool))

    def notice_and_poll():
        shown = "The expert bots are getting ready" in nimal.client.get(nimal.url).text
        return shown, nimal.client.get("/experts/starting/").status_code

    assert notice_and_poll() == (True, 204)
    pool.ready = True
    assert notice_and_poll() == (False, 200)

"""Asking for a review, making it and reading it. What the coach thinks is in test_judging."""

import re
from unittest.mock import patch

import pytest
from asgiref.sync import async_to_sync
from django.urls import reverse

from accounts.models import Player
from games.bots import Explanation, Why
from games.bots.pool import SearchFailed
from games.engine import Verb, legal_actions
from games.live.hub import hub
from games.matches.steps import By, Ending
from games.replays import services
from games.replays.jobs import make_reviews
from games.replays.judging import Hindsight, Opinion
from games.replays.models import MOST_STALLS, Judgement, Review
from games.replays.timeline import timeline_of
from tests.replays.stored import playout, store

pytestmark = pytest.mark.django_db(transaction=True)

HTMX = {"HX-Request": "true"}


class Pool:
    """Finds each decision a little worse than the last, and dies after `lasts` of them."""

    def __init__(self, lasts=None):
        self.lasts, self.entries = lasts, []

    async def background(self, function, state, action, entry):
        if len(self.entries) == self.lasts:
            raise SearchFailed
        self.entries.append(entry)
        better = legal_actions(state, action.seat)[0]
        reason, hindsight = Explanation(Why.WIN_TRICK), Hindsight(better.argument, 1)
        values = dict.fromkeys(legal_actions(state, action.seat), 1.0) | {action: 1 - entry / 20}
        return Opinion(entry / 20, better, reason, hindsight, values)


def work(pool=None):
    pool = pool or Pool()
    with patch.object(hub, "pool", pool, create=True):
        async_to_sync(make_reviews)()
    return pool.entries


def short_match(people=(), **more):
    played = playout(shuffle="automatic", short_trump_redeal=False)
    return store(played, people, stop=18, ending=Ending.AGREED, **more)


@pytest.fixture
def match(client, clock):
    match = short_match(["Nimal"])
    client.force_login(Player.objects.get(name="Nimal"))
    return match


def ask(client, match):
    return client.post(f"/m/{match.key}/review/", headers=HTMX).text


def look(client, match):
    return client.get(f"/m/{match.key}/review/", headers=HTMX).text


def test_nothing_is_reviewed_until_somebody_asks(client, match):
    assert 'data-review="none"' in look(client, match)
    assert work() == []


def test_a_review_shows_its_progress_and_then_its_findings(client, match):
    assert '<progress max="17" value="0">' in ask(client, match)
    assert len(work()) == 17
    html = look(client, match)
    assert 'data-review="finished"' in html
    assert len(re.findall(r"<td><b>\d+%", html)) == 4
    assert len(re.findall(r'<rect class="(?:inaccuracy|mistake|blunder)"', html)) == 16


def test_a_review_opens_on_your_three_costliest_moments(client, match):
    ask(client, match)
    work()
    [costliest] = re.findall(r'id="costliest".*?</ol>', look(client, match), re.S)
    mine = [each.at for each in timeline_of(match).decisions if each.action.seat == 0]
    assert re.findall(r"\?at=(\d+)&amp;seat=0", costliest) == [str(at) for at in mine[:-4:-1]]


def test_your_own_worst_moments_are_shown_while_the_rest_is_made(client, match):
    ask(client, match)
    mine = [each.entry for each in timeline_of(match).decisions if each.action.seat == 0]
    with pytest.raises(SearchFailed):
        work(pool := Pool(lasts=len(mine)))
    assert pool.entries == mine
    assert re.search('data-review="working".*<progress.*id="costliest"', look(client, match), re.S)


def test_a_marked_position_gives_the_better_card_and_every_cards_value(client, match):
    ask(client, match)
    work()
    decision = timeline_of(match).decisions[-1]
    seat = decision.action.seat

    def position(seat):
        return client.get(f"/m/{match.key}/", {"at": decision.at, "seat": seat}).text

    assert re.search('id="advice".*Blunder.*Better:', position(seat))
    values = re.findall(r'<span class="badge">[+−]\d\.\d<', position(seat))
    assert len(values) == len(legal_actions(decision.state, seat))
    assert "Blunder" not in re.search('id="advice".*?</', position((seat + 1) % 4))[0]


def test_next_mistake_goes_round_your_own(client, match):
    ask(client, match)
    work()
    mine = [e.at for e in timeline_of(match).decisions if e.action.seat == 0 and e.entry > 1]
    visited = [mine[0]]
    for _ in mine:
        html = client.get(f"/m/{match.key}/", {"at": visited[-1]}).text
        visited.append(int(re.search(r'id="next-mistake"[^>]*\?at=(\d+)', html)[1]))
    assert visited == [*mine, mine[0]]


def test_a_bots_card_can_be_asked_about_without_a_review(client, match):
    bots, own = (
        next(e for e in timeline_of(match).decisions[1:] if e.action.seat == seat)
        for seat in (1, 0)
    )
    why = f"?at={bots.at}&amp;seat=1"
    assert f'href="{why}" data-action="why"' in client.get(f"/m/{match.key}/?at={bots.at + 1}").text
    assert 'class="coaching' in client.get(f"/m/{match.key}/?at={bots.at}&seat=1").text
    assert "Why?" not in client.get(f"/m/{match.key}/?at={own.at + 1}").text


def test_a_note_on_somebody_elses_choice_says_in_whose_place_you_are(client, match):
    client.force_login(Player.objects.get(name="Nimal"))
    at = {each.action.seat: each.at for each in timeline_of(match).decisions}
    own, other = (client.get(f"/m/{match.key}/?at={at[seat]}&seat={seat}").text for seat in (0, 1))
    assert all('class="coaching' in each for each in (own, other))
    assert ("’s place:" in own, "’s place:" in other) == (False, True)


def test_a_review_that_the_last_release_stored_still_reads(client, match):
    ask(client, match)
    work()
    Review.objects.update(entries=None)
    Judgement.objects.update(worths=None, weakness="")
    assert 'data-review="finished"' in look(client, match)
    assert "Better:" in client.get(f"/m/{match.key}/?at=16").text


def test_the_result_gives_a_deal_to_look_at_and_then_accuracy_and_the_worst_moment(client, clock):
    match = store(playout(), ["Nimal"])
    client.force_login(Player.objects.get(name="Nimal"))
    address = f"/m/{match.key}/highlight/"
    before = client.get(address, headers=HTMX).text
    assert f"/m/{match.key}/deals/" in before
    assert "Accuracy" not in before
    assert "<progress" in client.post(address, headers=HTMX).text
    work()
    after = client.get(address, headers=HTMX).text
    assert re.search(r"Accuracy <b>\d+%", after)
    assert after.count('class="moment"') == 1


def test_your_own_page_alone_has_your_trend_commonest_mistake_and_its_lesson(client, match):
    ask(client, match)
    work()
    Judgement.objects.update(weakness="signalling", loss=5)
    Judgement.objects.filter(seat=0).update(weakness="drawing", loss=0)
    page = reverse("profiles:player", args=[Player.objects.get(name="Nimal").pk])
    html = client.get(page).text
    assert re.search(r'<b>100%</b>.*class="trend".*Leading trumps.*/learn/drawing/', html, re.S)
    client.logout()
    assert "Accuracy" not in client.get(page).text


def test_a_match_is_reviewed_once(client, match):
    ask(client, match)
    ask(client, match)
    work()
    assert 'data-review="finished"' in ask(client, match)
    assert work() == []


def test_a_stand_ins_moves_are_skipped(client, match):
    ask(client, short_match(by={5: By.STAND_IN, 6: By.TIMEOUT}))
    assert work() == [entry for entry in range(1, 18) if entry not in (5, 6)]


def test_only_calls_cards_and_kapothi_answers_are_judged():
    plain_calls = dict.fromkeys(("number_card_redeal", "half_court", "blind_trump"), False)
    match = store(playout(5, honour=True, partner_close=True, **plain_calls))
    judged = {decision.action.verb for decision in timeline_of(match).decisions}
    assert {Verb.TRUMP, Verb.PLAY} <= judged <= {Verb.TRUMP, Verb.PLAY, Verb.KAPOTHI}


def test_an_interrupted_review_resumes_where_it_stopped(client, match, clock):
    ask(client, match)
    with pytest.raises(SearchFailed):
        work(first := Pool(lasts=5))
    assert '<progress max="17" value="5">' in look(client, match)
    clock.tick(services.LEASE.total_seconds())
    assert sorted(first.entries + work()) == list(range(1, 18))
    assert Judgement.objects.count() == 17


def test_one_worker_at_a_time_has_a_review(client, match, clock):
    ask(client, match)
    slow = services.claim_review()
    assert services.claim_review() is None
    clock.tick(services.LEASE.total_seconds() - 1)
    services.renew(slow)
    clock.tick(2)
    assert services.claim_review() is None
    clock.tick(services.LEASE.total_seconds())
    quick = services.claim_review()
    assert not services.store_opinion(slow, slow.left[0], Opinion())
    assert services.store_opinion(quick, quick.left[0], Opinion())
    assert Review.objects.get().considered == 1


def test_a_review_that_keeps_failing_is_given_up_and_can_be_asked_for_again(client, match, clock):
    ask(client, match)
    for _ in range(MOST_STALLS):
        with pytest.raises(SearchFailed):
            work(Pool(lasts=0))
        clock.tick(services.LEASE.total_seconds())
    assert work() == []
    assert "could not be finished" in look(client, match)
    ask(client, match)
    assert len(work()) == 17


def test_a_review_by_an_older_coach_is_made_afresh(client, match):
    ask(client, match)
    work()
    Review.objects.update(version=0)
    assert 'data-review="none"' in look(client, match)
    ask(client, match)
    assert len(work()) == Judgement.objects.count() == 17


def test_requests_are_limited_for_each_player(client, match, clock):
    for _ in range(services.REVIEWS.times):
        ask(client, store(playout(target=1), [], stop=0, ending=Ending.ABORTED))
    assert "Try again in an hour" in ask(client, match)
    assert work() == []
    clock.tick(hours=1)
    assert 'data-review="working"' in ask(client, match)


def test_a_visitor_with_no_name_is_asked_for_one(client):
    assert "Give your name" in ask(client, short_match())
    assert not Review.objects.exists()


def test_the_small_games_have_no_review(client, match):
    small = store(playout(players=3), [], stop=5, ending=Ending.AGREED)
    assert client.post(f"/m/{small.key}/review/").status_code == 404
    assert "Review" not in client.get(f"/m/{small.key}/").text


def test_the_reviews_address_loads_as_a_whole_page(client, match):
    assert "data-wanted" in client.get(f"/m/{match.key}/review/", follow=True).text

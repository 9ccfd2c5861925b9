import re

import pytest
from django.urls import reverse

from accounts.models import Player
from games.duplicate.models import Contest
from games.matches.services import boards
from games.matches.terms import FRIENDS
from games.replays.timeline import timeline_of
from games.tables.services import oversight, seating
from tests.cast import Party
from tests.duplicate.playing import TODAY, Solo, run_the_job, visitor

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("clock")]

A_CARD = re.compile(r'class="code"|data-card=')


def may_see(client, match, deal=None):
    """Every page that shows a match's cards gives the same answer."""
    start = f"/m/{match.key}/" if deal is None else f"/m/{match.key}/deals/{deal}/"
    answers = [client.get(start), client.post(f"{start}review/")]
    if deal is None:
        answers += [client.get(f"{start}record.json"), client.get(f"{start}highlight/")]
    (shown,) = {answer.status_code < 400 for answer in answers}
    return shown


def test_a_days_matches_are_hidden_from_whoever_has_not_played_until_it_is_over(clock, monkeypatch):
    nimal, kamala = Solo("Nimal").finish(), Solo("Kamala")
    run_the_job(monkeypatch)
    kamala.play_rounds(7)
    moderator = visitor("Malini")
    Player.objects.filter(name="Malini").update(is_staff=True, is_superuser=True)
    for match in (nimal.match, Contest.objects.get().par.match):
        assert may_see(nimal.client, match)
        assert not any(may_see(each, match) for each in (kamala.client, visitor(), moderator))
    clock.tick(hours=6, minutes=29)
    assert not may_see(visitor(), nimal.match)
    clock.tick(minutes=1)
    assert may_see(visitor(), nimal.match)


def test_one_boards_replay_review_and_second_try_open_once_it_is_played():
    kamala, nimal = Solo("Kamala").finish(), Solo("Nimal")
    nimal.play_until(lambda game: game.state.deal.number == 1 and game.state.deal.tricks)
    for match in (nimal.match, kamala.match):
        assert [may_see(nimal.client, match, deal) for deal in (0, 1, None)] == [True, False, False]
        assert not may_see(visitor(), match, 0)
    start = f"/m/{kamala.match.key}/"
    for deal, part, status in [(0, "deals/0/", 200), (1, "deals/1/", 404), (None, "", 404)]:
        decisions = timeline_of(kamala.match, deal).decisions
        own = next(each for each in decisions if each.action.seat == 0)
        assert nimal.client.get(f"{start}{part}try/{own.at}/0/").status_code == status
    beyond = nimal.client.get(f"{start}deals/0/?deal=1&card=4").context["showing"].timeline
    assert {each.state.deal.number for each in beyond.positions} == {0}
    assert "its cards are still hidden" in nimal.client.get(start).text


def test_leaving_in_the_middle_of_a_board_does_not_show_its_cards():
    nimal = Solo("Nimal")
    nimal.play_to_turn_of(0)
    seating.leave(nimal.id, nimal.player.pk)
    assert nimal.match.ended_at
    assert not may_see(nimal.client, nimal.match)


def test_a_table_stopped_in_the_middle_of_a_board_shows_no_other_hand():
    nimal = Solo("Nimal")
    deal = nimal.play_until(lambda game: game.state.deal.tricks).state.deal
    oversight.abort(nimal.id)
    page = nimal.client.get(nimal.url).text
    assert 'data-phase="finished"' in page
    assert [card for hand in deal.hands[1:] for card in hand if f'"{card}"' in page] == []


def test_the_admin_a_players_page_and_the_export_name_no_card():
    nimal = Solo("Nimal")
    nimal.play_rounds(1)
    table, scorecard, match = nimal.row, nimal.scorecard, nimal.match
    Player.objects.update(is_staff=True, is_superuser=True)
    paths = [
        reverse(f"admin:{each._meta.app_label}_{each._meta.model_name}_change", args=[each.pk])
        for each in (table, scorecard, match, nimal.player)
    ]
    paths += [reverse("profiles:player", args=[nimal.player.pk]), reverse("profiles:export")]
    for ended in (False, True):
        if ended:
            oversight.abort(nimal.id)
        for path in paths:
            page = nimal.client.get(path)
            assert page.status_code == 200
            assert not re.search(r'data-card=|class="code"|\b[7-9TJQKA][SHDC]\b', page.text), path


def test_a_boards_page_and_its_traveller_open_only_once_it_is_played():
    other, nimal = Solo("Kamala").finish().scorecard, Solo("Nimal")
    nimal.play_until(lambda game: game.state.deal.number == 1 and game.state.deal.tricks)
    assert A_CARD.search(nimal.client.get(f"{TODAY}1/").text)
    assert not A_CARD.search(nimal.client.get(f"{TODAY}2/?with={other.pk}", follow=True).text)
    assert not A_CARD.search(visitor().get(f"{TODAY}1/", follow=True).text)
    statuses = [nimal.client.get(f"{TODAY}panel/?deal={deal}").status_code for deal in (0, 1, -1)]
    assert statuses == [200, 404, 404]
    assert re.findall(r"(\d)/\?with=", nimal.client.get(TODAY).text) == ["1"]


def test_nobody_can_watch_somebody_play_the_boards():
    assert visitor("Kamala").get(Solo("Nimal").url).status_code == 403


def test_a_challenge_stays_hidden_for_good_from_whoever_has_not_played_it(clock):
    maker = visitor("Kamala")
    nimal = Solo("Nimal", maker.post("/challenges/new/").url).finish()
    clock.tick(days=100)
    assert not may_see(maker, nimal.match)


def test_a_set_for_four_people_is_hidden_even_from_them_until_it_is_revealed():
    fresh = boards.shuffle_set()
    party = Party(boards=fresh).start()
    assert party.row.terms == FRIENDS
    party.play_to_turn_of(1)
    assert "data-card=" in visitor("Nimal").get(f"/t/{party.code}/").text
    assert "data-card=" not in visitor("Malini").get(f"/t/{party.code}/").text
    match = party.play_out()
    assert match.rounds == 8
    assert not may_see(visitor("Nimal"), match)
    boards.reveal(fresh)
    assert may_see(visitor(), match)

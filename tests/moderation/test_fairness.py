"""Stale forms, second bans, and a moderator's own game."""

import re

import pytest
from django.contrib.admin.models import LogEntry

from accounts import services as accounts
from accounts.models import Player, Sanction, SiteSettings
from accounts.viewer import viewer_of_player
from games.chat import services as chat
from games.chat.models import Message, Report
from games.moderation.admin.links import address_of
from games.notifications.models import Notification
from games.tables.models import Status
from games.tables.services import oversight, seating
from games.tournaments.models import Tournament
from tests.cast import Party
from tests.clubs.family import Family
from tests.tournaments.organising import Cup, browser_of

A_DAY = {"reason": "Abuse", "length": "1 day"}


def hidden_in(page):
    found = re.findall(r'type="hidden" name="([\w-]+)"(?: value="(.*?)")?', page.text)
    return {name: value for name, value in found if name != "once"}


@pytest.mark.parametrize("action", ["abort", "close", "remove"])
def test_a_form_opened_in_one_match_leaves_the_rematch_alone(client, party, action):
    page = address_of(party.row, action)
    stale = hidden_in(client.get(page)) | {"player": party.rude.pk}
    oversight.abort(party.id)
    for player_id in party.ids:
        seating.want_rematch(party.id, player_id)
    assert "no longer applies" in client.post(page, stale, follow=True).text
    assert (party.row.status, party.names()[1]) == (Status.PLAYING, "Kamala")
    client.post(page, stale | hidden_in(client.get(page)))
    assert LogEntry.objects.count() == 1


def test_two_copies_of_the_ban_form_store_one_ban(client, party):
    page = address_of(party.rude, "ban")
    form = hidden_in(client.get(page)) | A_DAY
    client.post(page, form)
    client.post(page, form)
    assert Sanction.objects.count() == 1


def test_lifting_a_ban_lifts_its_twin_and_leaves_a_mute(client, party):
    ban, *_ = (
        accounts.sanction(party.rude, kind, "Abuse", None) for kind in ("ban", "ban", "mute")
    )
    client.post(address_of(ban, "lift"))
    viewer = viewer_of_player(party.rude)
    assert (viewer.banned, viewer.muted) == (False, True)


def test_every_page_that_unseats_somebody_mentions_their_loss(client, party):
    report = chat.report(*party.players, "chat")
    for page in address_of(party.rude, "ban"), address_of(party.row, "remove"), address_of(report):
        assert "a loss with grade E" in client.get(page).text


def test_an_old_copy_of_the_notice_form_does_not_wipe_the_live_notice(client, moderator):
    page = address_of(SiteSettings.current())
    stale = hidden_in(client.get(page))
    accounts.set_notice("Back at six")
    client.post(page, stale | {"notice": "", "restrict_new_names": "on"})
    now = SiteSettings.current()
    assert (now.notice, now.restrict_new_names) == ("Back at six", True)
    asked = client.post(page, stale | {"notice": "Back at ten"})
    assert "has become “Back at six”" in asked.text
    client.post(page, hidden_in(asked) | {"notice": "Back at ten"})
    assert SiteSettings.current().notice == "Back at ten"


def test_hiding_takes_what_was_said_after_the_report_too(client, party):
    report = chat.report(*party.players, "chat")
    chat.say(party.id, party.rude.pk, "And a sneak")
    client.post(address_of(report, "settle"), A_DAY | {"outcome": "muted", "hide": "on"})
    assert [each.text for each in Message.objects.filter(hidden=False)] == ["Good evening"]


def test_not_even_a_superuser_touches_her_own_game(client, moderator):
    Player.objects.filter(pk=moderator.pk).update(is_superuser=True)
    party = Party(2, names=("Malini", "Kamala")).start()
    rival = party.players[1]
    answers = A_DAY | {"player": rival.pk, "outcome": "banned"}

    def refused(subject, action):
        return (
            "your own game" in client.post(address_of(subject, action), answers, follow=True).text
        )

    assert all(refused(party.row, action) for action in ("abort", "remove", "close"))
    assert all(refused(rival, action) for action in ("ban", "recover"))
    assert refused(chat.report(moderator, rival, "play"), "settle")
    seating.leave(party.id, moderator.pk)
    assert refused(party.row, "abort")
    oversight.abort(party.id)
    assert refused(party.match, "void")
    assert (LogEntry.objects.count(), Report.objects.waiting().count()) == (0, 1)


def test_moderators_hear_of_a_waiting_report_on_every_page(client, party):
    assert not client.get("/admin/waiting/").text.strip()
    chat.report(*party.players, "chat")
    assert "1 report waiting" in client.get(address_of(party.rude)).text
    assert "1 report is waiting" in client.get("/admin/waiting/").text
    client.force_login(party.rude)
    assert not client.get("/admin/waiting/").text.strip()


def test_a_moderator_does_not_close_a_club_in_which_she_has_a_result_or_a_seat(client, moderator):
    def refused(family):
        return "your own game" in client.post(address_of(family.club, "close"), follow=True).text

    counted, seated = (Family(2, names=("Nimal", "Malini")) for _club in range(2))
    counted.enter([0, 1, None, None], [10, 4])
    seated.play(1)
    assert (refused(counted), refused(seated)) == (True, True)
    assert not refused(Family(1))


def test_an_unlisted_tournaments_name_leaves_its_tables_and_its_calls(client, moderator):
    cup, player = Cup(2, cards="online").start(), browser_of("Aone")
    path = cup.game("AB").table.get_absolute_url()
    assert Notification.objects.count() == 4
    client.post(address_of(Tournament.objects.get(), "unlist"))
    assert not Notification.objects.exists()
    page = player.get(path).text
    assert f"Back to Tournament {cup.id}" in page
    assert "Avurudu" not in page

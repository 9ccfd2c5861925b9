from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connection

from accounts import limits, services, signals
from accounts.models import Player, SiteSettings, Tally

TWICE_A_MINUTE = limits.Limit("knocks", times=2, per=timedelta(minutes=1))


def test_a_limit_counts_each_key_apart_and_starts_afresh(clock):
    assert [limits.allow(TWICE_A_MINUTE, key) for key in "aaab"] == [True, True, False, True]
    clock.tick(59)
    assert not limits.allow(TWICE_A_MINUTE, "a")
    clock.tick(1)
    assert [limits.allow(TWICE_A_MINUTE, key) for key in "aaa"] == [True, True, False]


def test_only_expired_tallies_are_forgotten(clock):
    limits.allow(TWICE_A_MINUTE, "old")
    clock.tick(60)
    limits.allow(TWICE_A_MINUTE, "any text\0\ud800")
    limits.forget_expired()
    assert Tally.objects.get().resets_at > clock.now


def test_a_name_that_never_finished_a_match_is_freed_after_90_days_unused(clock):
    _idle, played, visiting, banned = map(services.create_player, ["Idle", "Old", "Back", "Rude"])
    Player.objects.create_superuser("Staff")
    services.note_finished_match([played.pk])
    services.sanction(banned, "ban", "Insults", None)
    clock.tick(days=89)
    services.note_visit(visiting.pk)
    assert services.free_unused_names() == 0
    clock.tick(days=1)
    assert services.free_unused_names() == 1
    assert {each.name for each in Player.objects.all()} == {"Old", "Back", "Rude", "Staff"}


def test_an_organiser_who_has_never_played_keeps_their_name(nimal, clock):
    nimal.tournaments.create(name="New Year Cup", format="knockout")
    clock.tick(days=365)
    assert services.free_unused_names() == 0


def test_other_apps_hear_of_a_deletion_while_the_player_still_exists(nimal):
    existed = []

    def hear(player, **_):
        existed.append(Player.objects.filter(pk=player.pk).exists())

    signals.deleting.connect(hear)
    services.delete_player(nimal)
    signals.deleting.disconnect(hear)
    assert (existed, Player.objects.count()) == ([True], 0)


def test_a_replaced_name_is_harmless_and_still_ranked(nimal):
    name = services.replace_name(nimal)
    stored = Player.objects.get()
    assert (stored.name, stored.ranked, name.split()[0]) == (name, True, "Jasmine")


def test_the_hosts_last_choice_is_stored_with_a_version(nimal):
    services.remember_table(nimal.pk, {"preset": "simple"})
    assert Player.objects.get().table_defaults == {"version": 1, "preset": "simple"}


def test_site_switches_share_one_row_and_are_announced(news):
    services.set_notice("Back at six.")
    services.restrict_new_names(True)
    site = SiteSettings.objects.get()
    assert (site.notice, site.restrict_new_names) == ("Back at six.", True)
    assert news == [{"type": "site"}] * 2


def at_once(act, times=6):
    line = Barrier(times)

    def run(_):
        line.wait()
        try:
            return act()
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return list(pool.map(run, range(times)))


@pytest.mark.django_db(transaction=True)
def test_a_limit_holds_when_requests_arrive_at_once(clock):
    for _window in range(2):
        assert sum(at_once(lambda: limits.allow(TWICE_A_MINUTE, "a"))) == 2
        clock.tick(60)


@pytest.mark.django_db(transaction=True)
def test_one_form_sent_many_times_at_once_makes_one_player():
    assert len(set(at_once(lambda: services.claim_name("Nimal", "", "ticket").pk))) == 1


@pytest.mark.django_db(transaction=True)
def test_a_link_opened_on_many_devices_at_once_works_on_one(nimal):
    token = services.make_login_link(nimal).split("/")[-2]
    assert sum(at_once(lambda: services.use_login_link(token) is not None)) == 1

from datetime import timedelta

import pytest

from accounts import services
from accounts.models import Player, Sanction
from accounts.preferences import Preferences
from accounts.viewer import ActiveSanction, Viewer, viewer_of_session

HOUR = timedelta(hours=1)


@pytest.fixture
def look(client, nimal):
    key = client.session.session_key
    return lambda: viewer_of_session(key, "ta")


def test_a_socket_sees_the_player_of_its_session(look, nimal):
    expected = Viewer(nimal.pk, "Nimal", ranked=True, language="ta", brand_new=True)
    assert {look()} == {expected}


@pytest.mark.parametrize("key", [None, "", "no-such-session-key"])
def test_a_socket_with_no_session_is_anonymous(key):
    assert viewer_of_session(key, "si") == Viewer(language="si")


@pytest.mark.parametrize(
    "end",
    [
        lambda client, player: client.post("/account/logout/"),
        lambda client, player: services.delete_player(player),
        lambda client, player: services.set_password(player, "set on another device"),
    ],
    ids=["logged out", "deleted", "password changed"],
)
def test_a_socket_turns_anonymous_when_its_session_ends(client, nimal, look, news, end):
    player_id = nimal.pk
    end(client, nimal)
    assert look() == Viewer(language="ta")
    assert {"type": "player", "player": player_id} in news


@pytest.mark.parametrize(
    "change",
    [
        lambda player, other: services.rename(player, "Sunil"),
        lambda player, other: services.replace_name(player),
        lambda player, other: services.set_language(player.pk, "si"),
        lambda player, other: services.set_preferences(player.pk, Preferences(confirm=True)),
        lambda player, other: services.ignore(player.pk, other.pk),
        lambda player, other: services.sanction(player, "mute", "Insults", HOUR),
        lambda player, other: services.note_finished_match([player.pk]),
    ],
)
def test_whatever_changes_a_viewer_is_announced_and_dated(nimal, kamala, look, news, clock, change):
    before = look()
    clock.tick(5)
    change(nimal, kamala)
    assert look() != before
    assert news == [{"type": "player", "player": nimal.pk}]
    assert Player.objects.get(pk=nimal.pk).changed_at == clock.now


def test_a_chosen_language_beats_the_browsers(nimal, look):
    services.set_language(nimal.pk, "si")
    assert look().language == "si"


def test_a_mute_runs_out_even_on_a_viewer_already_held(nimal, look, clock):
    services.sanction(nimal, Sanction.Kind.MUTE, "Insults", HOUR)
    held = look()
    assert (held.mute, held.muted, held.banned) == (
        ActiveSanction("Insults", clock.now + HOUR),
        True,
        False,
    )
    clock.tick(hours=1)
    assert (held.muted, look().mute) == (False, None)


def test_the_longest_ban_is_told_until_it_is_lifted(nimal, look):
    for_good = services.sanction(nimal, Sanction.Kind.BAN, "Cheating", None)
    services.sanction(nimal, Sanction.Kind.BAN, "Insults", HOUR)
    assert look().ban == ActiveSanction("Cheating", None)
    services.lift(for_good)
    assert look().ban.reason == "Insults"


def test_ignoring_is_one_way_and_can_be_undone(nimal, kamala, look):
    for other in (kamala.pk, kamala.pk, nimal.pk, 10**30):
        services.ignore(nimal.pk, other)
    assert (look().ignored, kamala.ignores.count()) == ({kamala.pk}, 0)
    services.unignore(nimal.pk, 10**30)
    services.unignore(nimal.pk, kamala.pk)
    assert look().ignored == frozenset()


def test_a_name_is_brand_new_for_a_day(look, clock):
    clock.tick(hours=23)
    assert look().brand_new
    clock.tick(hours=1)
    assert not look().brand_new

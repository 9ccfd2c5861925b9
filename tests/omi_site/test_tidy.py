import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.models import Player, Tally
from accounts.services import create_player
from games.chat.models import Message
from games.chat.services import say
from games.tables.models import Table
from games.tables.services import seating
from omi_site.serving import housekeeping
from tests.studies.learning import solve


@pytest.mark.django_db
def test_tidying_clears_what_is_old_and_only_that(client, clock):
    player = create_player("Nimal")
    client.force_login(player)
    table = seating.open_table(player.pk, seating.Setup())
    say(table.pk, player.pk, "Ayubowan")
    seating.leave(table.pk, player.pk)

    def left():
        call_command("tidy", verbosity=0)
        return {kind for kind in (Message, Table, Tally, Player, Session) if kind.objects.exists()}

    assert left() == {Message, Table, Tally, Player, Session}
    clock.tick(days=31)
    assert left() == {Player, Session}
    clock.tick(days=365)
    assert left() == set()


@pytest.mark.django_db
def test_a_player_who_only_studies_keeps_their_name_and_progress(client, clock):
    client.force_login(create_player("Nimal"))
    solve(client, 1)
    clock.tick(days=400)
    call_command("tidy", verbosity=0)
    assert Player.objects.get().studies.get().solved_at


def test_the_server_tidies_soon_after_starting_and_then_daily(monkeypatch):
    diary = []

    def sleep(seconds):
        diary.append(seconds / 60)
        if len(diary) > 4:
            raise InterruptedError

    monkeypatch.setattr(housekeeping.time, "sleep", sleep)
    monkeypatch.setattr(housekeeping.subprocess, "run", lambda words, **_: diary.append(words[4]))
    with pytest.raises(InterruptedError):
        housekeeping.tidy_daily()
    assert diary == [15, "tidy", 24 * 60, "tidy", 24 * 60]

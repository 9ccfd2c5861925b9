import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command

from accounts.models import Player, Tally
from accounts.services import create_player
from games.chat.models import Message
from games.chat.services import say
from games.live.jobs import JOBS
from games.tables.models import Table
from games.tables.services import seating
from omi_site import jobs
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


async def test_however_many_workers_ask_the_server_tidies_once_a_day(
    transactional_db, clock, monkeypatch
):
    runs = []
    monkeypatch.setattr(jobs.subprocess, "run", lambda words, **_: runs.append(words[4]))
    for hours, so_far in [(0, 1), (0, 1), (23, 1), (1, 2)]:
        clock.tick(hours=hours)
        await JOBS["tidy"].run()
        assert runs == ["tidy"] * so_far

import asyncio

import pytest
from channels.layers import InMemoryChannelLayer
from django.db import OperationalError, connection
from redis import RedisError

from accounts.services import create_player
from omi_site import views

pytestmark = pytest.mark.django_db


def test_health_reports_the_database_and_the_channel_layer(client):
    answer = client.get("/healthz")
    assert answer.status_code == 200
    assert answer.json() == {"ok": True, "database": "ok", "channel_layer": "ok"}


def test_health_fails_without_the_database(client):
    def refuse(*_):
        raise OperationalError

    with connection.execute_wrapper(refuse):
        answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["database"]) == (503, "failing")


def test_health_fails_while_the_database_reads_but_refuses_writes(client, clock):
    def read_only(execute, sql, *details):
        if sql.startswith(("INSERT", "UPDATE")):
            raise OperationalError
        return execute(sql, *details)

    assert client.get("/healthz").status_code == 200
    with connection.execute_wrapper(read_only):
        assert client.get("/healthz").status_code == 200, "A fresh heartbeat needs no write."
        clock.tick(4)
        answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["database"]) == (503, "failing")


def test_health_fails_without_redis(client, monkeypatch, settings):
    async def refuse(*_):
        raise RedisError

    settings.REDIS_URL = "redis://127.0.0.1/0"
    monkeypatch.setattr(InMemoryChannelLayer, "group_send", refuse)
    answer = client.get("/healthz")
    assert (answer.status_code, answer.json()["channel_layer"]) == (503, "failing")


@pytest.mark.django_db(transaction=True)
async def test_health_fails_while_a_workers_own_news_is_stuck(hub, async_client, monkeypatch):
    async def never_done(news, own):
        await asyncio.Future()

    assert (await async_client.get("/healthz")).json()["ok"]
    monkeypatch.setattr(views, "LAYER_SECONDS", 0.05)
    hub.bus.join("stuck", never_done)
    hub.bus.publish("stuck", {"group": "stuck"})
    assert (await async_client.get("/healthz")).json()["channel_layer"] == "failing"


@pytest.mark.parametrize(
    ("token", "header", "status"),
    [("kaeta", "Bearer kaeta", 200), ("kaeta", "Bearer other", 404), ("", "Bearer ", 404)],
)
def test_metrics_need_the_operators_token(client, settings, token, header, status):
    settings.OMI_METRICS_TOKEN = token
    assert client.get("/metrics", headers={"Authorization": header}).status_code == status


def test_a_superuser_sees_metrics_and_a_player_does_not(client):
    player = create_player("Nimal")
    client.force_login(player)
    assert client.get("/metrics").status_code == 404
    player.is_superuser = True
    player.save()
    assert b"# TYPE" in client.get("/metrics").content


def test_pages_forbid_foreign_content_and_framing(client):
    policy = client.get("/admin/login/")["Content-Security-Policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize("secure", [True, False])
def test_cookies_are_secure_exactly_over_https(client, secure):
    assert bool(client.get("/admin/login/", secure=secure).cookies["csrftoken"]["secure"]) is secure


@pytest.mark.parametrize(("path", "status"), [("/t/%00/", 404), ("/leaderboard/?q=%00", 400)])
def test_nul_in_an_address_never_reaches_the_database(client, path, status):
    assert client.get(path).status_code == status


def test_a_charset_that_can_spell_lone_surrogates_is_refused(client):
    kind = "text/plain; charset=utf-7"
    assert client.generic("GET", "/leaderboard/?q=%2B2AA-", CONTENT_TYPE=kind).status_code == 400

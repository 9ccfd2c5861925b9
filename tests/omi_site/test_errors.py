import asyncio
import logging
import threading

import pytest
from channels.testing import HttpCommunicator
from django.contrib.auth import user_logged_in
from django.contrib.sessions.models import Session
from django.db import OperationalError, connection
from redis import RedisError

from omi_site import page_handler
from omi_site.errors import outage_in_one_line
from tests.cast import named


def failing(error, statement):
    def wrapper(execute, sql, *details):
        if sql.startswith(statement):
            raise error
        return execute(sql, *details)

    return connection.execute_wrapper(wrapper)


@pytest.mark.django_db
@pytest.mark.parametrize(("error", "status"), [(OperationalError, 503), (KeyError, 500)])
def test_a_full_database_asks_for_another_try_and_a_bug_does_not(client, caplog, error, status):
    client.raise_request_exception = False
    with failing(error("database or disk is full"), "INSERT"):
        answer = client.post("/account/name/", {"name": "Nimal"})
    assert answer.status_code == status
    [record] = [each for each in caplog.records if each.levelno == logging.ERROR]
    outage_in_one_line(record)
    assert ("disk is full" in record.getMessage()) is (status == 503)
    assert bool(record.exc_info) is (status == 500)


@pytest.mark.django_db
def test_a_session_that_cannot_be_saved_is_not_blamed_on_the_visitor(client):
    client.force_login(named("Nimal"))
    session = client.session
    session["renewed_at"] = 0
    session.save()
    with failing(OperationalError("database is locked"), 'UPDATE "django_session"'):
        assert client.get("/rules/").status_code == 503


@pytest.mark.django_db(transaction=True)
async def test_a_request_that_queued_too_long_is_turned_away_in_its_own_language(monkeypatch):
    monkeypatch.setattr(page_handler, "LONGEST_WAIT_SECONDS", -1)
    headers = [(b"accept-language", b"ta")]
    request = HttpCommunicator(page_handler.PageHandler(), "GET", "/rules/", headers=headers)
    answer = await request.get_response(timeout=30)
    assert answer["status"] == 503
    assert "மீண்டும் முயலுங்கள்" in answer["body"].decode()


@pytest.mark.parametrize(("error", "short"), [(RedisError("gone"), True), (KeyError(), False)])
def test_a_redis_outage_is_logged_in_one_line_and_a_bug_in_full(error, short):
    failure = {"name": "channels_redis.pubsub", "exc_info": (type(error), error, None)}
    record = logging.makeLogRecord(failure)
    outage_in_one_line(record)
    assert ("Error" not in logging.Formatter().format(record)) is short


@pytest.mark.django_db(transaction=True)
async def test_a_post_whose_browser_hangs_up_still_saves_its_session(settings):
    settings.MIDDLEWARE = [name for name in settings.MIDDLEWARE if "csrf" not in name]
    headers = [(b"host", b"testserver"), (b"content-type", b"application/x-www-form-urlencoded")]
    handler, loop = page_handler.PageHandler(), asyncio.get_running_loop()
    request = HttpCommunicator(handler, "POST", "/account/name/", b"name=Nimal", headers)

    def hang_up(**_):
        asyncio.run_coroutine_threadsafe(request.send_input({"type": "http.disconnect"}), loop)
        asyncio.run_coroutine_threadsafe(request.wait(30), loop).result()
        abandoned.set()

    abandoned = threading.Event()
    user_logged_in.connect(hang_up)
    await request.send_input({"type": "http.request", "body": request.body})
    assert await asyncio.to_thread(abandoned.wait, 30)
    user_logged_in.disconnect(hang_up)
    await asyncio.to_thread(handler._threads.shutdown)
    assert "_auth_user_id" in (await Session.objects.aget()).get_decoded()

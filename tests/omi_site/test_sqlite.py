"""Threads take turns to write to SQLite, and a turn always ends."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction
from django.utils import timezone

from games.tables.models import Worker
from omi_site.sqlite import base

pytestmark = [
    pytest.mark.skipif(connection.vendor != "sqlite", reason="PostgreSQL queues its own writers"),
    pytest.mark.django_db(transaction=True),
]


def write(name):
    Worker.objects.create(pk=name, seen_at=timezone.now())


def in_another_thread(function):
    def tidily():
        try:
            return function()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        return thread.submit(tidily).result()


def test_a_transaction_keeps_the_turn_through_a_failed_savepoint_until_it_commits():
    with transaction.atomic():
        write("first")
        with suppress(IntegrityError), transaction.atomic():
            write("first")
        assert base._turn.locked()
    assert not base._turn.locked()


def test_a_failed_write_and_a_rollback_both_pass_the_turn():
    write("first")
    with pytest.raises(IntegrityError):
        write("first")
    assert not base._turn.locked()
    with pytest.raises(IntegrityError), transaction.atomic():
        write("first")
    assert not base._turn.locked()


def test_closing_in_mid_transaction_passes_the_turn():
    in_another_thread(lambda: connection.cursor().execute("BEGIN IMMEDIATE"))
    assert not base._turn.locked()


def test_a_reader_never_waits_and_a_writer_gives_up_in_the_end(monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0)
    with transaction.atomic():
        write("first")
        assert in_another_thread(Worker.objects.count) == 0
        with pytest.raises(OperationalError, match="locked"):
            in_another_thread(lambda: write("second"))
        assert base._turn.locked()

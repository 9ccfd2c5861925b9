from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta, timezone

import pytest
from django.db import connection

from accounts.models import Player
from games.prepared import prepared
from games.tables.models import Seat, Table
from tests.cast import Party


@pytest.mark.parametrize(
    "query",
    [
        lambda table: Table.objects.filter(pk=table).select_related("match"),
        lambda table: Seat.objects.filter(table=table).select_related("player").order_by("-pk")[:3],
        lambda table: Table.objects.filter(pk=table).values_list("options", "changed_at"),
        lambda table: Seat.objects.filter(table=table, player=None).values_list("level", flat=True),
    ],
)
def test_each_call_gives_the_querysets_rows_for_its_own_arguments(db, query):
    fetch = prepared(query)
    for table in (Party(2).start().id, Party(3).start().id):
        assert fetch(table) == list(query(table)) != []
    assert fetch(0) == []


def test_related_rows_come_in_the_one_query_and_are_never_shared(db, django_assert_num_queries):
    party = Party(1)
    fetch = prepared(lambda table: Seat.objects.filter(table=table).select_related("player"))
    fetch(party.id)[0].player.name = "Changed"
    with django_assert_num_queries(1):
        assert fetch(party.id)[0].player.name == "Nimal"


def test_arguments_keep_their_places_and_are_values_and_never_sql(db, clock):
    (player,) = Party(1).players

    @prepared
    def named(since, name):
        return Player.objects.filter(name=name, is_staff=False).filter(created_at__gte=since)

    in_colombo = player.created_at.astimezone(timezone(timedelta(hours=5.5)))
    assert named(in_colombo, "Nimal") == [player]
    assert named(in_colombo + timedelta(microseconds=1), "Nimal") == []
    assert named(in_colombo, "' OR '%s' <> '") == []


def test_each_thread_uses_its_own_connection(transactional_db):
    party = Party(1)
    fetch = prepared(lambda table: Table.objects.filter(pk=table))

    def elsewhere():
        try:
            return fetch(party.id)
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as thread:
        assert fetch(party.id) == thread.submit(elsewhere).result() == [Table.objects.get()]

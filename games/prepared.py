"""Queries that run so often that their SQL is written only once."""

from collections.abc import Callable
from copy import copy
from datetime import datetime
from functools import cache, wraps
from operator import itemgetter
from typing import Any, TypeVar, TypeVarTuple

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import QuerySet
from django.db.models.expressions import RawSQL

Row = TypeVar("Row")
Arguments = TypeVarTuple("Arguments")


def prepared(
    query: Callable[[*Arguments], QuerySet[Any, Row]],
) -> Callable[[*Arguments], list[Row]]:
    """Turn a function that builds a queryset into one that fetches its rows.

    Writing the SQL is over half of a small query's cost. So the function is called only
    once, with placeholders: it must not look at its arguments or at the clock, and each argument is
    one number, text or time in a filter.
    """

    @cache
    def written(count: int) -> tuple[Any, ...]:
        gaps: Any = [RawSQL("%s", [itemgetter(number)]) for number in range(count)]
        rows = query(*gaps)
        compiler = rows.query.get_compiler(DEFAULT_DB_ALIAS)
        return rows, compiler, *compiler.as_sql()

    @wraps(query)
    def fetch(*arguments: *Arguments) -> list[Row]:
        rows, compiler, sql, params = written(len(arguments))
        rows, compiler = rows.all(), copy(compiler)
        compiler.connection = connections[DEFAULT_DB_ALIAS]
        stored = compiler.connection.ops.adapt_datetimefield_value
        given = [stored(each) if isinstance(each, datetime) else each for each in arguments]
        values = [each(given) if isinstance(each, itemgetter) else each for each in params]
        compiler.as_sql = lambda: (sql, values)
        rows.query.get_compiler = lambda *_, **__: compiler
        return list(rows)

    return fetch

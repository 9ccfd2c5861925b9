"""The threads of one process take turns to write.

SQLite has one writer at a time, and no queue: a writer that finds it busy sleeps for ever longer,
and can miss every gap between another thread's transactions. A thread that waits here is woken
the moment that its turn comes. Other processes still meet SQLite's own lock.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import Any

from django.db import OperationalError
from django.db.backends.sqlite3 import base

_turn = Lock()


class DatabaseWrapper(base.DatabaseWrapper):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._has_turn = False
        self.execute_wrappers.append(self._in_turn)

    def _in_turn(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        if self._has_turn or not sql.startswith(("BEGIN", "INSERT", "UPDATE", "DELETE")):
            return execute(sql, *rest)
        if not _turn.acquire(timeout=self.settings_dict["OPTIONS"]["timeout"]):
            raise OperationalError("database is locked")
        self._has_turn = True
        with self._then_pass_the_turn():
            return execute(sql, *rest)

    def commit(self) -> None:
        with self._then_pass_the_turn():
            super().commit()

    def rollback(self) -> None:
        with self._then_pass_the_turn():
            super().rollback()

    def close(self) -> None:
        super().close()
        self._pass_the_turn()

    @contextmanager
    def _then_pass_the_turn(self) -> Iterator[None]:
        try:
            yield
        finally:
            if not (self._has_turn and self.connection.in_transaction):
                self._pass_the_turn()

    def _pass_the_turn(self) -> None:
        if self._has_turn:
            self._has_turn = False
            _turn.release()

"""What a table tells, and asks of, the feature that opened it."""

from django.dispatch import Signal

match_started = Signal()
"""Sent with `table`, whose `match` is the new one, inside the transaction and under its lock."""

arrived = Signal()
"""Sent with `table_id` and `player_id` when a page of theirs has opened its socket there."""

nicknaming = Signal()
"""Sent with `table`. A receiver may return what its players are called there, by their ids."""

was_down = Signal()
"""Sent once with `down`, the length of the site's downtime, before any table is locked for it."""

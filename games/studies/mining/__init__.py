"""Finds studies, without Django. Its modules load the solver: the web server imports none."""

from datetime import date
from typing import Any


def stored_daily(day: date) -> dict[str, Any]:
    """A job for a search process, which the server can name without loading numba."""
    from games.studies.mining.miner import mine_daily

    return mine_daily(day).to_json()

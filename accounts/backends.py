"""Limits guesses at a password, on the site's login page and the admin's alike."""

from datetime import timedelta
from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.http import HttpRequest

from accounts import limits, names
from accounts.models import Player

WINDOW = timedelta(minutes=15)
# One guesser is stopped early without locking out the name's owner, or the guesser's campus.
AT_NAME_FROM_ADDRESS = limits.Limit("guesses", times=8, per=WINDOW)
AT_NAME = limits.Limit("guesses-at-name", times=60, per=WINDOW)
FROM_ADDRESS = limits.Limit("guesses-from-address", times=200, per=WINDOW)


class LimitedBackend(ModelBackend):
    def authenticate(
        self,
        request: HttpRequest | None,
        username: str | None = None,
        password: str | None = None,
        **kwargs: Any,
    ) -> Player | None:
        """Check the password, or raise `TooOften`, which a login form shows as its own error."""
        name = names.fold(username or "")
        address = limits.address_of(request) if request else ""
        counts = [
            (AT_NAME_FROM_ADDRESS, f"{address} {name}"),
            (FROM_ADDRESS, address),
            (AT_NAME, name),
        ]
        # Counted before the check, so that guesses sent at once cannot all slip through.
        if not all(limits.allow(limit, key) for limit, key in counts):
            raise limits.TooOften
        player = super().authenticate(request, username, password, **kwargs)
        if player:
            for limit, key in counts:
                limits.refund(limit, key)
        return player

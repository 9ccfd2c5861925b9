"""How long a table waits for people."""

from datetime import timedelta

from games.matches.terms import Terms

AWAY_AFTER = timedelta(seconds=5)  # a reload is quicker, so nobody sees it
STAND_IN_AFTER = timedelta(seconds=60)
COUNTDOWN = timedelta(seconds=5)
BOTS_FILL_AFTER = timedelta(seconds=11)  # from a press of Play now, so that cards come within 15
ON_THE_WAY = timedelta(seconds=20)  # for a page to load, before its place in a queue lapses
IDLE_HOST = timedelta(seconds=90)
EDITING_HOST = timedelta(minutes=5)
TRY_A_HELD_TABLE = timedelta(seconds=30)
REMATCH_ANSWER = timedelta(seconds=60)  # at a listed table, once another of its players is ready
REMATCH_AT_LEISURE = timedelta(minutes=2)  # for friends, or when only a newcomer is waiting
RESUME_SHORT_HANDED = timedelta(days=2)  # into a pause, whoever is there may end it
VOTE = timedelta(seconds=30)
HELD_FOR_REPLAY = timedelta(minutes=10)
LEASE = timedelta(seconds=10)  # a process this silent has died, and its sockets with it
DOWN_AFTER = timedelta(seconds=4)  # the site is down when no process has beaten for this long
DEAD_TABLE = timedelta(days=30)


def seat_held(terms: Terms) -> timedelta:
    """How long a seat is kept between matches. Friends go off to send the invitation."""
    return timedelta(seconds=30) if terms.public else timedelta(minutes=10)


def abandoned_after(terms: Terms) -> timedelta:
    return timedelta(minutes=10) if terms.public or terms.reserved else timedelta(weeks=1)

"""Lets the apps above react to a change of player. Each passes `player`, inside the transaction."""

from django.dispatch import Signal

renamed = Signal()
password_changed = Signal()
"""Also given the `request` whose session alone is still logged in, or None if none is."""
deleting = Signal()
"""Sent while the player's row still exists."""
exporting = Signal()
"""A receiver returns a dict, whose keys join the player's export. It is also given `absolute`,
which makes a path a whole address."""

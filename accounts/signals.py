"""Lets the apps above react to a change of player. Each passes `player`, inside the transaction."""

from django.dispatch import Signal

renamed = Signal()
deleting = Signal()
"""Sent while the player's row still exists."""

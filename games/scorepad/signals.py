"""How a feature that stands above the pad takes its result."""

from django.dispatch import Signal

handed_in = Signal()
"""Sent with `pad` and `player` (or None), inside a transaction. A receiver may raise `Refused`."""

offering = Signal()
"""Sent with a finished `pad` and the `player` who looks at it. Answer (label, address), or None."""

"""`dataclasses.replace`, several times faster: replaying a log does little else."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks each field's name and type
else:

    def replace(frozen, /, **changes):
        """For dataclasses without slots or `__post_init__`."""
        copy = object.__new__(type(frozen))
        copy.__dict__.update(frozen.__dict__, **changes)
        return copy

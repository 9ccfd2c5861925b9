"""`dataclasses.replace`, several times faster: replaying a log does little else."""

from typing import TYPE_CHECKING

__all__ = ["replace"]

if TYPE_CHECKING:
    from dataclasses import replace  # so that mypy checks each field's name and type
else:
    _new, _set = object.__new__, object.__setattr__

    def replace(frozen, /, **changes):
        """Copy a dataclass with changes. It must have neither slots nor `__post_init__`."""
        copy = _new(type(frozen))
        _set(copy, "__dict__", frozen.__dict__ | changes)
        return copy

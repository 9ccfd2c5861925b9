"""The kinds of notification. Each feature declares its own, in a module imported at start."""

from dataclasses import dataclass
from datetime import timedelta
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

KINDS: dict[str, "NotificationKind"] = {}


@dataclass(frozen=True)
class NotificationKind:
    name: str
    label: "StrOrPromise"  # beside its switch
    wording: "StrOrPromise"
    fresh_for: timedelta = timedelta(hours=1)  # after which it is no longer worth a push
    staff_only: bool = False

    def __post_init__(self) -> None:
        KINDS[self.name] = self

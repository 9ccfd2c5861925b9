"""How one player likes the table to behave."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

VERSION = 1


class HandOrder(models.TextChoices):
    HIGH_FIRST = "high_first", _("By suit, high cards first")
    LOW_FIRST = "low_first", _("By suit, low cards first")
    TRUMPS_FIRST = "trumps_first", _("By suit, trumps first")


@dataclass(frozen=True, slots=True)
class Preferences:
    confirm: bool = False
    sound: bool = True
    four_colour: bool = False
    hand_order: str = HandOrder.HIGH_FIRST.value
    auto_forced: bool = False

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Preferences":
        if stored.get("version") != VERSION:  # none yet, or a newer release's
            return cls()
        return cls(**{each.name: stored[each.name] for each in fields(cls) if each.name in stored})

    def to_json(self) -> dict[str, Any]:
        return {"version": VERSION, **asdict(self)}

"""How a game of a tournament came out."""

from dataclasses import dataclass
from typing import Any

from django.db import models
from django.utils.translation import gettext as _

from games.engine.scoring import leader


class DecidedBy(models.TextChoices):
    PLAYED = "played"
    WALKOVER = "walkover"
    FORFEIT = "forfeit"  # a player left the table. It counts as a walkover
    BYE = "bye"


@dataclass(frozen=True, slots=True)
class GameResult:
    """How a game came out. With no `how`, it is still open."""

    how: str = ""
    side: int | None = None  # the winner's
    score: tuple[int, int] | None = None

    @classmethod
    def of_score(cls, first: int, second: int) -> "GameResult":
        return cls(DecidedBy.PLAYED, leader((first, second)), (first, second))

    @classmethod
    def by_default(cls, came: list[bool], how: DecidedBy = DecidedBy.WALKOVER) -> "GameResult":
        return cls(how, came.index(True) if any(came) else None)

    @classmethod
    def unpacked(cls, stored: list[Any]) -> "GameResult":
        how, side, *score = stored or ("", None)
        return cls(how, side, (score[0], score[1]) if score else None)

    def packed(self) -> list[Any]:
        return [str(self.how), self.side, *(self.score or ())] if self.how else []

    def __bool__(self) -> bool:
        return bool(self.how)

    def __str__(self) -> str:
        if self.score:
            return "{}–{}".format(*self.score)
        if not self.how:
            return _("No result")
        if self.how == DecidedBy.BYE:
            return _("Bye")
        if self.side is None:
            return _("Both lose")
        return _("Forfeit") if self.how == DecidedBy.FORFEIT else _("Walkover")

import secrets

from django.db import models
from django.urls import reverse
from django.utils.translation import gettext as _

from games.engine import Reason, Rules, State
from games.matches.models import new_key
from games.scorepad import scoring
from games.scorepad.scoring import PadLine

FORMAT_VERSION = 1
"""The version of a pad's JSON columns."""

LONGEST_NAME = 64


def new_code() -> str:
    return secrets.token_hex(6)


class Pad(models.Model):
    """The score of one match played with real cards. It belongs to whoever has its `key`."""

    code = models.CharField(max_length=12, unique=True, default=new_code)
    key = models.CharField(max_length=20, default=new_key, editable=False)
    format_version = models.PositiveSmallIntegerField(default=FORMAT_VERSION)
    options = models.JSONField(help_text="Every rule, resolved.")
    players = models.JSONField(help_text="Names, in the order of play. Any may be blank.")
    written = models.JSONField(default=list, help_text="Each deal's caller and outcome.")
    undone = models.PositiveSmallIntegerField(default=0, help_text="Of the last that are written.")
    revision = models.PositiveIntegerField(default=0)
    back = models.CharField(max_length=200, blank=True, help_text="Where its result is sent.")
    following = models.OneToOneField("self", models.SET_NULL, null=True, blank=True)
    used_at = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name = "score pad"

    def __str__(self) -> str:
        return f"Score pad {self.code}"

    def get_absolute_url(self) -> str:
        return reverse("scorepad:watch", args=[self.code])

    @property
    def edit_url(self) -> str:
        return reverse("scorepad:edit", args=[self.code, self.key])

    @property
    def group(self) -> str:
        return f"pad.{self.pk}"

    @property
    def rules(self) -> Rules:
        if self.format_version != FORMAT_VERSION:
            raise ValueError(f"{self} was stored by a newer release.")
        return Rules(**self.options)

    @property
    def lines(self) -> tuple[PadLine, ...]:
        return tuple(PadLine(*line) for line in self.written[: len(self.written) - self.undone])

    @property
    def state(self) -> State:
        return scoring.played(self.rules, self.lines)

    @property
    def score(self) -> tuple[int, ...]:
        return self.state.score

    @property
    def winner(self) -> int | None:
        return self.state.winner

    @property
    def kapothis(self) -> tuple[int, ...]:
        """How many kapothis each side made."""
        sweeps = [each.award for each in self.state.results if each.reason is Reason.KAPOTHI]
        return tuple(sum(bool(each[side]) for each in sweeps) for side in range(self.rules.sides))


def seat_names(players: tuple[str, ...]) -> list[str]:
    """The names, with "Player 2" in the reader's language where one was left blank."""
    return [name or _("Player %(number)s") % {"number": n} for n, name in enumerate(players, 1)]

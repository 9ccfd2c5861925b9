"""How bad a loss of expected tokens is, and how accurate a run of decisions was."""

from collections.abc import Sequence
from math import exp
from statistics import fmean

from django.db import models
from django.utils.translation import gettext_lazy as _


class Mark(models.TextChoices):
    INACCURACY = "inaccuracy", _("Inaccuracy")
    MISTAKE = "mistake", _("Mistake")
    BLUNDER = "blunder", _("Blunder")

    @property
    def sign(self) -> str:
        """The mark's symbol, as in chess, so that colour is not the only cue."""
        return {Mark.INACCURACY: "?!", Mark.MISTAKE: "?", Mark.BLUNDER: "??"}[self]


# Turning a call made into a call broken costs three tokens, and into a tie about one.
_FROM_LOSS = {Mark.BLUNDER: 0.7, Mark.MISTAKE: 0.3, Mark.INACCURACY: 0.1}
_ACCURACY_SCALE = 0.25


def mark_for(loss: float) -> Mark | None:
    return next((mark for mark, least in _FROM_LOSS.items() if loss >= least), None)


def accuracy(losses: Sequence[float]) -> int | None:
    """Accuracy from 0 to 100. One disaster costs a decision's share and no more."""
    return round(100 * fmean(exp(-loss / _ACCURACY_SCALE) for loss in losses)) if losses else None

"""Stock phrases. A message stores the key, and each reader sees it in their own language."""

from django.db import models
from django.utils.translation import gettext_lazy as _
from django.utils.translation import gettext_noop


class Phrase(models.TextChoices):
    # Translators: praise for a good play.
    NICE = "nice", _("Niyamai!")
    # Translators: a cry of dismay.
    AIYO = "aiyo", _("Aiyo!")
    GOOD_GAME = "good_game", _("Good game")
    HELLO = "hello", _("Hello!")
    GOOD_LUCK = "good_luck", _("Good luck")
    THANKS = "thanks", _("Thanks")
    SORRY = "sorry", _("Sorry")
    MOMENT = "moment", _("One moment")


NUDGE = gettext_noop("Your turn!")
"""A nudge's text. It too is shown in each reader's language."""

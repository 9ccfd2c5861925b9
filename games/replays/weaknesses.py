"""The kinds of mistake. Each is stored as the slug of the lesson for it."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.bots.contrasting import contrast
from games.bots.facts import Point
from games.engine import Action, Verb, View


class Weakness(models.TextChoices):
    TRICKS = "first-deal", _("Playing too high or too low to a trick")
    CHOOSING = "choosing", _("Calling the wrong suit")
    COUNTING = "counting", _("Losing count of the cards that are out")
    DRAWING = "drawing", _("Leading trumps at the wrong time")
    PARTNER = "partner", _("Not playing with your partner")
    SIGNALLING = "signalling", _("Missing a signal")
    ANNOUNCING = "announcing", _("Misjudging a kapothi")


_BY_VERB = {
    **dict.fromkeys((Verb.TRUMP, Verb.BLIND, Verb.RESHUFFLE), Weakness.CHOOSING),
    Verb.KAPOTHI: Weakness.ANNOUNCING,
}
_POINTS = {
    Weakness.TRICKS: (
        *(Point.TAKES, Point.SHUTS_OUT, Point.ENOUGH),
        *(Point.MAY_BE_BEATEN, Point.CANNOT_WIN),
    ),
    Weakness.COUNTING: (
        *(Point.LAST_OF_SUIT, Point.SURE_WINNER, Point.TOP_CARD, Point.OPPONENT_IS_VOID),
        *(Point.SUIT_IS_SHORT, Point.OUTRANKED, Point.SECOND_BEST, Point.LOSES_EITHER_WAY),
        *(Point.THROWS_WINNER, Point.NEARER_THE_TOP),
    ),
    Weakness.DRAWING: (
        *(Point.TOP_TRUMP, Point.LONG_TRUMPS, Point.PROTECTS, Point.PARTNER_CALLED),
        *(Point.NO_TRUMPS_TO_DRAW, Point.THEY_CALLED, Point.NEEDED_TO_RUFF),
    ),
    Weakness.PARTNER: (
        *(Point.PARTNER_IS_VOID, Point.PARTNER_HAS_IT),
        *(Point.TAKES_THE_LEAD, Point.PARTNER_TO_COME),
    ),
    Weakness.SIGNALLING: (Point.ASKED_FOR, Point.SIGNALS),
}
_BY_POINT = {point: weakness for weakness, points in _POINTS.items() for point in points}


def weakness_of(view: View, played: Action, better: Action) -> Weakness | None:
    """The kind of a mistake, or None if no lesson is about it."""
    shown = (_BY_POINT.get(fact.point) for fact in contrast(view, played, better))
    return _BY_VERB.get(played.verb) or next(filter(None, shown), None)

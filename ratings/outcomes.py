"""What an ended match was for one seat."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.engine import Rules
from games.matches.lineup import FREE_ROUNDS
from games.matches.models import Match, Participant
from games.matches.steps import Ending


class Outcome(models.TextChoices):
    WON = "won", _("Won")
    LOST = "lost", _("Lost")
    DRAWN = "drawn", _("Drawn")
    LEFT = "left", _("Left the match")  # after the free rounds, so a loss
    NONE = "none", _("No result")


def left_early(place: Participant) -> bool:
    """Whether they left within the free rounds, which is no loss."""
    return place.left and (place.absent_from or 0) < FREE_ROUNDS


def side_of(match: Match, place: Participant) -> int:
    """A seat's side, found without the stored options, which may be unreadable."""
    return Rules(players=match.players).side(place.number)


def outcome_of(match: Match, place: Participant) -> Outcome:
    if match.ending == Ending.ABORTED or left_early(place):
        return Outcome.NONE
    if place.left:
        return Outcome.LEFT
    if match.winner is None:
        level = match.ending in (Ending.AGREED, Ending.PLAYED)  # only boards are played to a draw
        return Outcome.DRAWN if level and match.rounds else Outcome.NONE
    return Outcome.WON if match.winner == side_of(match, place) else Outcome.LOST

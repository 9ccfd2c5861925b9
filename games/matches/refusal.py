"""A request that is turned down, with the reason in words that a player can read."""

from typing import TYPE_CHECKING

from django.utils.translation import gettext_lazy as _

from games.engine import Fault, Illegal

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Refused(Exception):
    """A request was turned down, and nothing changed. `str()` words why in the active language."""

    def __init__(self, reason: "StrOrPromise", **details: object) -> None:
        super().__init__(reason)
        self.reason, self.details = reason, details

    def __str__(self) -> str:
        return str(self.reason) % self.details if self.details else str(self.reason)


class Late(Refused):
    """An answer to a prompt that has passed: a double tap, or a tap made while offline."""

    def __init__(self) -> None:
        super().__init__(_("Too late: the table has moved on."))


NOT_NOW = _("You cannot do that now.")

_FAULTS = {
    Fault.OUT_OF_TURN: _("It is not your turn."),
    Fault.NOT_HELD: _("You do not hold that card."),
    Fault.MUST_FOLLOW: _("You must follow suit."),
    Fault.SHUFFLE_FIRST: _("Shuffle at least once first."),
    Fault.SHUFFLED_ENOUGH: _("That is plenty of shuffling. Deal the cards."),
    Fault.BAD_ARGUMENT: _("That is not one of the choices."),
}


def refusal_of(illegal: Illegal) -> Refused:
    return Refused(_FAULTS.get(illegal.fault, NOT_NOW))

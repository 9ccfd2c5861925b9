"""Starting a score pad, and writing a deal on it."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from django import forms
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from accounts import names
from accounts.forms import TranslatedErrors
from games.board.forms import RulesForm
from games.board.options import OPTIONS
from games.engine import Reason, Rules
from games.scorepad.models import LONGEST_NAME, Pad, seat_names
from games.scorepad.parts import PadSide, sides_of
from games.scorepad.scoring import PadLine


class NewPadForm(RulesForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for seat, label in enumerate(seat_names(("",) * 4)):
            self.fields[f"seat_{seat}"] = field = forms.CharField(
                label=label, required=False, max_length=LONGEST_NAME
            )
            field.error_messages = self.fields["players"].error_messages
            field.widget.attrs |= {"autocomplete": "off", "dir": "auto"}

    def house_rules(self) -> Iterator[forms.BoundField]:
        return (field for field in super().house_rules() if field.name != "shuffle")

    def seats(self) -> list[forms.BoundField]:
        return [self[f"seat_{seat}"] for seat in range(4)]

    @property
    def names(self) -> list[str]:
        return [names.tidy(self.cleaned_data[field.name]) for field in self.seats()]


class OutcomeRow(NamedTuple):
    """Some ways in which a deal may end, as one row of choices."""

    heading: str
    side: PadSide | None
    choices: list[tuple[str, str]]


class DealForm(TranslatedErrors, forms.Form):
    caller = forms.TypedChoiceField(coerce=int)

    def __init__(self, pad: Pad, *args: Any) -> None:
        rules, players, state = pad.rules, tuple(pad.players), pad.state
        next_caller = rules.caller(state.deal.dealer) if state.results else None
        super().__init__(*args, initial={"caller": next_caller})
        self.rules, self.sides = rules, sides_of(rules, players)
        self.callers = list(enumerate(seat_names(players)))
        self.fields["caller"].choices = self.callers  # type: ignore[attr-defined]
        messages = self.fields["caller"].error_messages
        if rules.players == 3:
            for side in self.sides:
                self.fields[f"tricks_{side.number}"] = forms.TypedChoiceField(
                    label=side.names,
                    choices=[("", "–"), *((count, count) for count in range(rules.tricks + 1))],
                    coerce=int,
                    error_messages=messages,
                )
        else:
            self.usual, self.unusual = list(self._counts()), list(_unusual(rules, self.sides))
            choices = [each for row in (*self.usual, *self.unusual) for each in row.choices]
            self.fields["outcome"] = forms.ChoiceField(choices=choices, error_messages=messages)

    def counts(self) -> list[forms.BoundField]:
        return [field for field in self if field.name.startswith("tricks_")]

    def clean(self) -> None:
        if self.rules.players == 3 and not self.errors:
            tricks = [self.cleaned_data[field.name] for field in self.counts()]
            if sum(tricks) != self.rules.tricks:
                raise forms.ValidationError(_("The tricks must add up to ten."))
            self.cleaned_data["outcome"] = _counted(tricks)

    @property
    def line(self) -> PadLine:
        return PadLine(self.cleaned_data["caller"], self.cleaned_data["outcome"])

    def _counts(self) -> Iterator[OutcomeRow]:
        """The rows of trick counts. Only the winners' are asked for, which serves an early stop."""
        tricks, half = self.rules.tricks, self.rules.tricks // 2
        for side in self.sides:
            choices = [
                (_counted([won, tricks - won][:: -1 if side.number else 1]), str(won))
                for won in range(half + 1, tricks + 1)
            ]
            yield OutcomeRow("", side, choices)
        level = _("Level, %(tricks)s–%(tricks)s") % {"tricks": half}
        yield OutcomeRow("", None, [(_counted([half, half]), level)])


def _counted(tricks: list[int]) -> str:
    return " ".join(["tricks", *map(str, tricks)])


def _unusual(rules: Rules, sides: list[PadSide]) -> Iterator[OutcomeRow]:
    def attempt(words: str) -> list[tuple[str, str]]:
        made, broken = pgettext("a promise", "Made"), pgettext("a promise", "Broken")
        return [(f"{words} made", made), (f"{words} broken", broken)]

    for kind, allowed, heading in (
        ("kapothi", rules.kapothi != "automatic", _("Kapothi announced")),
        ("close", rules.partner_close, OPTIONS["partner_close"].label),
    ):
        for side in sides if allowed else ():
            yield OutcomeRow(str(heading), side, attempt(f"{kind} {side.number}"))
    if rules.half_court:
        yield OutcomeRow(_("Half court, against the caller"), None, attempt("half"))
    if rules.honour:
        catchers = [(f"revoke {side.number}", side.names) for side in sides]
        yield OutcomeRow(_("Who caught an opponent not following suit?"), None, catchers)
    redeals = [
        (f"redeal {reason}", label)
        for reason, allowed, label in (
            (Reason.SHORT_TRUMPS, rules.short_trump_redeal, _("Too few trumps")),
            (Reason.NUMBER_CARDS, rules.number_card_redeal, _("Four number cards")),
        )
        if allowed
    ]
    if redeals:
        yield OutcomeRow(_("Redeal"), None, redeals)

"""What a host chooses for a table, and a player for a match against the computer."""

import json
from collections.abc import Iterator
from typing import Any

from django import forms
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from accounts.forms import TranslatedErrors
from games.board.options import OPTIONS, PACE, PLAYERS, PRESET, Choice, Option
from games.bots import Level
from games.engine import PRESETS, Rules
from games.matches.steps import Pace
from games.tables.models import TURN_CLOCKS
from games.tables.services.seating import Setup

LEVEL = Option(
    "level",
    _("Level"),
    "",
    (
        Choice(Level.BEGINNER, _("Beginner"), _("Knows the rules, and makes mistakes.")),
        Choice(
            Level.CLUB,
            pgettext_lazy("level of a bot", "Club"),
            _("Counts the cards, and follows the usual advice."),
        ),
        Choice(Level.EXPERT, _("Expert"), _("Works out the odds of every card. It never peeks.")),
    ),
)


class OptionField(forms.TypedChoiceField):
    """One of an option's choices, as the type that the engine wants."""

    def __init__(self, option: Option, *, required: bool = True) -> None:
        self.option = option
        super().__init__(
            required=required,
            label=option.label,
            help_text=option.explanation,
            choices=[(str(each.value), each.label) for each in option.choices],
            coerce=type(option.choices[0].value),
        )


def _field(option: Option) -> forms.Field:
    if not option.is_switch:
        return OptionField(option)
    return forms.BooleanField(label=option.label, help_text=option.explanation, required=False)


def _clocks() -> list[tuple[int, str]]:
    timed = gettext("%(seconds)s s a turn")
    return [(each, timed % {"seconds": each} if each else gettext("Off")) for each in TURN_CLOCKS]


def rules_as_fields(rules: Rules) -> dict[str, Any]:
    """The form's initial values. Options that a small game ignores stand at the preset's."""
    if rules.players == 4:
        return rules.spelled_out()
    return PRESETS[rules.preset].spelled_out() | {
        "players": rules.players,
        "shuffle": rules.shuffle,
    }


def setup_as_fields(setup: Setup) -> dict[str, Any]:
    table = {"turn_clock": setup.turn_clock, "listed": setup.listed, "watchable": setup.watchable}
    return rules_as_fields(setup.rules) | table | {"pace": setup.pace}


class HouseRulesForm(forms.Form):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.update({name: _field(option) for name, option in OPTIONS.items()})


class RulesForm(TranslatedErrors, HouseRulesForm):
    players = OptionField(PLAYERS)
    preset = OptionField(PRESET)

    def house_rules(self) -> Iterator[forms.BoundField]:
        return (self[name] for name in OPTIONS)

    @property
    def presets(self) -> str:
        """Each preset's house rules, as JSON, for the script that fills them in."""
        return json.dumps(
            {
                preset: {name: getattr(rules, name) for name in OPTIONS}
                for preset, rules in PRESETS.items()
            }
        )

    @property
    def rules(self) -> Rules:
        names = ("players", "preset", *OPTIONS)
        return Rules.parse({name: self.cleaned_data[name] for name in names})


class TableForm(RulesForm):
    pace = OptionField(PACE, required=False)
    turn_clock = forms.TypedChoiceField(
        label=_("Turn clock"),
        help_text=_("When it runs out, a bot makes that one move. Shuffling gets twice as long."),
        choices=_clocks,
        coerce=int,
    )
    listed = forms.BooleanField(
        label=_("Listed in the lobby"),
        help_text=_("Anybody can sit down. Otherwise only those who have the link can."),
        required=False,
    )
    watchable = forms.BooleanField(
        label=_("Allow spectators"),
        help_text=_("They see only the cards on the table, and cannot chat."),
        required=False,
    )

    def clean(self) -> None:
        if self.cleaned_data.get("listed") and self.cleaned_data.get("turn_clock") == 0:
            self.add_error("turn_clock", _("A listed table must have a turn clock."))

    @property
    def setup(self) -> Setup:
        chosen = self.cleaned_data
        table = {name: chosen[name] for name in ("turn_clock", "listed", "watchable")}
        return Setup(self.rules, pace=Pace(chosen["pace"] or Pace.NORMAL), **table)


class ComputerForm(RulesForm):
    level = OptionField(LEVEL)

from datetime import date, timedelta
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator, URLValidator
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts import names
from accounts.forms import TranslatedErrors
from games.board.forms import TableForm
from games.clubs.models import Club
from games.clubs.schedule import Schedule
from games.scorepad.models import Pad, seat_names


class NameField(forms.CharField):
    """A name that is held to the rules for a player's name."""

    widget = forms.TextInput({"dir": "auto", "autocomplete": "off"})

    def to_python(self, value: Any) -> str:
        return names.checked(value) if value and value.strip() else ""


class NewClubForm(TranslatedErrors, forms.Form):
    name = NameField(label=_("The club’s name"))


class DescriptionForm(NewClubForm):
    call_link = forms.URLField(
        label=_("Link to your voice call"),
        help_text=_("From WhatsApp, Meet, Zoom or the like. It begins with https://."),
        required=False,
        max_length=300,
        assume_scheme="https",
        validators=[URLValidator(["https"])],
    )


class MemberForm(TranslatedErrors, forms.Form):
    nickname = NameField(
        label=_("My nickname here"),
        help_text=_("Shown in this club in place of your name."),
        required=False,
    )
    notified = forms.BooleanField(label=_("Notify me of this club"), required=False)


class ClubRulesForm(TableForm):
    bots_fill_in = forms.BooleanField(
        label=_("Bots fill the empty seats at a night"),
        help_text=_("Otherwise the odd ones take turns sitting out."),
        required=False,
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["players"].disabled = True
        del self.fields["listed"], self.fields["watchable"]


@cache
def _zones() -> list[tuple[str, str]]:
    places = (zone for zone in available_timezones() if "/" in zone or zone == "UTC")
    return [(zone, zone.replace("_", " ")) for zone in sorted(places)]


class NightForm(TranslatedErrors, forms.Form):
    day = forms.DateField(
        label=_("Date"),
        widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"),
        validators=[
            MinValueValidator(date(2020, 1, 1)),
            MaxValueValidator(lambda: timezone.localdate() + timedelta(days=366)),
        ],
    )
    at = forms.TimeField(label=_("Time"), widget=forms.TimeInput({"type": "time"}, "%H:%M"))
    zone = forms.ChoiceField(
        label=_("By the clocks of"),
        help_text=_("Each member sees it in their own time."),
        choices=_zones,
    )
    weekly = forms.BooleanField(label=_("Every week"), required=False)

    def clean(self) -> None:
        if not self.errors and Schedule(**self.cleaned_data).next_after(timezone.now()) is None:
            raise ValidationError(_("That time has already passed."))


class SeatingForm(forms.Form):
    round = forms.IntegerField(min_value=1)

    def __init__(self, club: Club, *args: Any) -> None:
        super().__init__(*args)
        choices = club.members.values_list("player", "player")
        self.fields["players"] = forms.TypedMultipleChoiceField(
            choices=choices, coerce=int, required=False
        )


class PadPlayersForm(TranslatedErrors, forms.Form):
    """Which member each of a score pad's four names is. Those that match are chosen already."""

    def __init__(self, club: Club, pad: Pad, *args: Any) -> None:
        super().__init__(*args)
        members = sorted(club.members.select_related("player"), key=str)
        known = {names.fold(each.player.name): each.player_id for each in members}
        known |= {names.fold(each.name): each.player_id for each in members}
        choices = [("", _("A guest")), *((each.player_id, each.name) for each in members)]
        for seat, name in enumerate(seat_names(pad.players)):
            self.fields[f"seat_{seat}"] = forms.TypedChoiceField(
                label=name,
                choices=choices,
                coerce=int,
                empty_value=None,
                required=False,
                initial=known.get(names.fold(name)),
            )

    def clean(self) -> None:
        chosen = list(filter(None, self.cleaned_data.values()))
        if not chosen or len(set(chosen)) < len(chosen):
            raise ValidationError(_("Choose at least one member, and nobody twice."))

    @property
    def sides(self) -> list[list[forms.BoundField]]:
        return [list(self)[side::2] for side in (0, 1)]

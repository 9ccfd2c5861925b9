"""Forms whose every message is ours: Django has no Sinhala, and little Tamil."""

from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.utils.translation import gettext_lazy as _

from accounts.models import Player
from accounts.preferences import HandOrder

MAX_PASSWORD = 200

REQUIRED = _("Please fill this in.")
UNUSABLE = _("That cannot be used here. Check it and try again.")


class TranslatedErrors(forms.BaseForm):
    """Mix into a player's form, to replace the stock messages of Django's fields."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        codes = ("invalid", "invalid_choice", "min_value", "max_value", "min_length", "max_length")
        for field in self.fields.values():
            field.error_messages = {
                **field.error_messages,
                **dict.fromkeys((*codes, ProhibitNullCharactersValidator.code), UNUSABLE),
                "required": REQUIRED,
            }


def password_field(label: Any, purpose: str, **more: Any) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": purpose})
    return forms.CharField(label=label, strip=False, max_length=MAX_PASSWORD, widget=widget, **more)


class LoginForm(TranslatedErrors, forms.Form):
    name = forms.CharField(
        label=_("Your name"), widget=forms.TextInput({"autocomplete": "username", "dir": "auto"})
    )
    password = password_field(_("Password"), "current-password")


class PasswordForm(TranslatedErrors, forms.Form):
    current = password_field(_("Present password"), "current-password")
    password = password_field(
        _("New password"), "new-password", help_text=_("At least 8 characters.")
    )

    def __init__(self, player: Player, *args: Any, ask_current: bool, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        if not ask_current:
            del self.fields["current"]

    def clean_current(self) -> str:
        current: str = self.cleaned_data["current"]
        if not self.player.check_password(current):
            raise ValidationError(_("That is not your password."))
        return current

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password, self.player)
        return password


class PreferencesForm(TranslatedErrors, forms.Form):
    confirm = forms.BooleanField(
        label=_("Confirm each card"),
        help_text=_("Select a card, then confirm it. When this is off, one tap plays it."),
        required=False,
    )
    auto_forced = forms.BooleanField(
        label=_("Play a forced card for me"),
        help_text=_("When only one card may be played."),
        required=False,
    )
    sound = forms.BooleanField(label=_("Sound"), required=False)
    four_colour = forms.BooleanField(
        label=_("Four-colour deck"), help_text=_("Each suit has its own colour."), required=False
    )
    hand_order = forms.ChoiceField(label=_("Order of my cards"), choices=HandOrder.choices)

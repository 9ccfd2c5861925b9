from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from accounts import limits, names
from accounts.forms import TranslatedErrors, password_field
from accounts.models import Player
from accounts.views.settings import PASSWORD_CHANGES


class DeletionForm(TranslatedErrors, forms.Form):
    """Confirms a deletion, against a stray tap and, with a password, a borrowed phone."""

    confirmation = forms.CharField(
        label=_("Type your name to confirm"),
        max_length=names.MAX_KEY_LENGTH,
        widget=forms.TextInput({"autocomplete": "off", "dir": "auto"}),
    )
    password = password_field(_("Password"), "current-password")

    def __init__(self, player: Player, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.player = player
        if not player.has_usable_password():
            del self.fields["password"]

    def clean_confirmation(self) -> None:
        if names.fold(self.cleaned_data["confirmation"]) != names.fold(self.player.name):
            raise ValidationError(_("That is not your name."))

    def clean_password(self) -> None:
        if not limits.allow(PASSWORD_CHANGES, self.player.pk):
            raise limits.TooOften
        if not self.player.check_password(self.cleaned_data["password"]):
            raise ValidationError(_("That is not your password."))

"""What makes a password good enough, on the site and at the command line alike."""

from django.contrib.auth.password_validation import CommonPasswordValidator
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import Player

SHORTEST = 8


class PasswordValidator(CommonPasswordValidator):
    """Refuses a weak password. It replaces Django's validators, which have no Sinhala."""

    def validate(self, password: str, user: Player | None = None) -> None:
        if len(password) < SHORTEST:
            raise ValidationError(_("That password is too short."))
        own_name = user and names.fold(password) == names.fold(user.username or "")
        if own_name or password.lower().strip() in self.passwords:
            raise ValidationError(_("That password is too easy to guess."))

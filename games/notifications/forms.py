from typing import Any

from cryptography.hazmat.primitives.asymmetric import ec
from django import forms
from django.core.exceptions import ValidationError
from django.utils.http import urlsafe_base64_decode
from django.utils.translation import gettext as _

from accounts.forms import UNUSABLE, TranslatedErrors
from accounts.models import Player
from games.notifications.kinds import KINDS
from games.notifications.models import LONGEST_ENDPOINT
from games.notifications.webpush import is_push_service


class DeviceForm(TranslatedErrors, forms.Form):
    """A `PushSubscription`, as a browser gives it."""

    endpoint = forms.RegexField(r"\A[!-~]+\Z", max_length=LONGEST_ENDPOINT)
    p256dh = forms.RegexField(r"\A[A-Za-z0-9_-]{87}=?\Z")
    auth = forms.RegexField(r"\A[A-Za-z0-9_-]{22}(==)?\Z")

    def clean_endpoint(self) -> str:
        endpoint: str = self.cleaned_data["endpoint"]
        if not is_push_service(endpoint):
            raise ValidationError(_("This site does not know your browser’s push service."))
        return endpoint

    def clean_p256dh(self) -> str:
        key: str = self.cleaned_data["p256dh"]
        try:
            ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), urlsafe_base64_decode(key))
        except ValueError:
            raise ValidationError(UNUSABLE) from None
        return key


class KindsForm(forms.Form):
    """A switch for each kind that the player could be sent."""

    def __init__(self, player: Player, *args: Any) -> None:
        super().__init__(*args)
        silenced = set(player.silences.values_list("kind", flat=True))
        for name, kind in sorted(KINDS.items()):
            if player.is_staff or not kind.staff_only:
                self.fields[name] = forms.BooleanField(
                    label=kind.label, required=False, initial=name not in silenced
                )

    @property
    def silenced(self) -> list[str]:
        return [name for name, wanted in self.cleaned_data.items() if not wanted]

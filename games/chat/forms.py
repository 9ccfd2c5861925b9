from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import TranslatedErrors
from games.chat.models import Report


class ReportForm(TranslatedErrors, forms.Form):
    reason = forms.ChoiceField(
        choices=[each for each in Report.Reason.choices if each[0] != Report.Reason.CLUB],
        widget=forms.RadioSelect,
    )
    note = forms.CharField(
        label=_("Anything to add?"),
        required=False,
        max_length=Report.NOTE_LENGTH,
        widget=forms.Textarea(attrs={"rows": 2}),
    )

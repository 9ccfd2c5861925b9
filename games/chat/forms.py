from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.forms import TranslatedErrors
from games.chat.models import Report


class ReportForm(TranslatedErrors, forms.Form):
    reason = forms.ChoiceField(choices=Report.Reason.choices, widget=forms.RadioSelect)
    note = forms.CharField(
        label=_("Anything to add?"),
        required=False,
        max_length=Report.NOTE_LENGTH,
        widget=forms.Textarea(attrs={"rows": 2}),
    )

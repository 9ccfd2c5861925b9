"""The forms that a moderator fills in."""

from datetime import timedelta
from typing import Any

from django import forms
from django.core.exceptions import ValidationError

from accounts import names
from accounts.models import Player, SiteSettings
from games.chat.models import Report
from games.moderation.services import Verdict

LEAVERS_LOSS = (
    "In a match they count as having left: a bot plays on, and after its first two rounds "
    "that is a loss with grade E, which lowers their rating if the match is rated."
)
LENGTHS = {
    "15 minutes": timedelta(minutes=15),
    "1 hour": timedelta(hours=1),
    "1 day": timedelta(days=1),
    "1 week": timedelta(weeks=1),
    "30 days": timedelta(days=30),
    "For good": None,
}


class SanctionForm(forms.Form):
    reason = forms.CharField(
        max_length=200,
        help_text="The player reads this, with the time at which it ends.",
        widget=forms.TextInput({"class": "vTextField", "dir": "auto"}),
    )
    length = forms.ChoiceField(
        label="For how long", choices=[(each, each) for each in LENGTHS], initial="1 day"
    )


class NameForm(forms.Form):
    name = forms.CharField(
        label="New name",
        required=False,
        max_length=names.MAX_LENGTH,
        help_text="Leave this empty for a harmless name such as “Jasmine 4821”.",
    )


class SeatedPlayerForm(forms.Form):
    def __init__(self, *args: Any, among: list[Player], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["player"] = forms.TypedChoiceField(
            choices=[(each.pk, each.name) for each in among], coerce=int, widget=forms.RadioSelect
        )


class VerdictForm(SanctionForm):
    outcome = forms.ChoiceField(
        label="What should happen",
        widget=forms.RadioSelect,
        help_text=f"A ban takes them from their seat at once. {LEAVERS_LOSS}",
        choices=[
            (Report.Outcome.DISMISSED, "Nothing: dismiss the report"),
            (Report.Outcome.HIDDEN, "Only hide their messages"),
            (Report.Outcome.MUTED, "Mute them: they can play, but not chat"),
            (Report.Outcome.BANNED, "Ban them: they lose their seat and cannot play"),
            (Report.Outcome.RENAMED, "Replace their name with a harmless one"),
        ],
    )
    hide = forms.BooleanField(label="Also hide their messages in this chat", required=False)

    field_order = ["outcome", "reason", "length", "hide"]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["reason"].required = False

    def clean(self) -> None:
        answers = self.cleaned_data
        sanctioned = answers.get("outcome") in (Report.Outcome.MUTED, Report.Outcome.BANNED)
        if sanctioned and not answers.get("reason"):
            raise ValidationError({"reason": "A mute or a ban needs a reason."})

    @property
    def verdict(self) -> Verdict:
        answers = self.cleaned_data
        hide = answers["hide"] and answers["outcome"] != Report.Outcome.DISMISSED
        return Verdict(answers["outcome"], answers["reason"], LENGTHS[answers["length"]], hide)


class SiteSettingsForm(forms.ModelForm):  # type: ignore[type-arg]
    """Changes only what the moderator changed, however old their copy of the form is."""

    class Meta:
        model = SiteSettings
        fields = ("notice", "restrict_new_names")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            field.show_hidden_initial = not self.is_bound or f"initial-{name}" in self.data

    def clean(self) -> None:
        live = self.instance.notice
        if "notice" in self.changed_data and self.data.get("initial-notice", live) != live:
            self.data = {**dict(self.data.items()), "initial-notice": live}
            raise ValidationError(f"The notice has become “{live}”. Save again to replace it.")

"""What an organiser chooses for a tournament, and what is typed into its pages."""

from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.forms import TranslatedErrors
from accounts.names import tidy
from games.board.forms import OptionField, RulesForm, TableForm
from games.board.options import Choice, Option
from games.engine import PRESETS, Rules
from games.tournaments import lists
from games.tournaments.models import Format, Tournament, Venue
from games.tournaments.outcomes import DecidedBy, GameResult

FORMAT = Option(
    "format",
    _("Format"),
    "",
    tuple(
        Choice(kind.value, kind.label, meaning)
        for kind, meaning in {
            Format.KNOCKOUT: _("The winners go on, until one pair is left."),
            Format.ROUND_ROBIN: _("Every pair meets every other once."),
            Format.SWISS: _("Everybody plays each round, against a pair with as many wins."),
            Format.DUPLICATE: _("Every table plays the same eight boards, under simple rules."),
        }.items()
    ),
)
VENUE = Option(
    "cards",
    _("Where it is played"),
    "",
    (
        Choice(Venue.ONLINE.value, Venue.ONLINE.label, _("Each game gets its table on this site.")),
        Choice(Venue.REAL.value, Venue.REAL.label, _("The pairs report their scores by phone.")),
    ),
)


def _minutes(label: Any, help_text: Any, most: int, **more: Any) -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, min_value=1, max_value=most, **more)


class TournamentForm(RulesForm):
    name = forms.CharField(label=_("Name of the tournament"), max_length=60)
    starts_at = forms.DateTimeField(
        label=_("When it starts"),
        required=False,
        widget=forms.DateTimeInput({"type": "datetime-local"}, format="%Y-%m-%dT%H:%M"),
    )
    format = OptionField(FORMAT)
    cards = OptionField(VENUE)
    rounds = forms.IntegerField(
        label=_("Number of rounds"),
        help_text=_("Leave it empty for as many as the entries need."),
        min_value=1,
        max_value=20,
        required=False,
    )
    third_place = forms.BooleanField(label=_("Play for third place"), required=False)
    turn_clock = TableForm.base_fields["turn_clock"]
    time_limit = _minutes(
        _("Time limit for a round, in minutes"),
        _(
            "The deal is then finished. "
            "If the scores are level, play goes on until somebody scores."
        ),
        600,
        required=False,
    )
    wait = _minutes(
        _("Minutes to come to the table"), _("A pair that is later loses by a walkover."), 60
    )
    listed = forms.BooleanField(
        label=_("List it on the site"),
        help_text=_("Otherwise only those who have the link can find it."),
        required=False,
    )
    closed = forms.BooleanField(label=_("Only organisers can add pairs"), required=False)

    def __init__(self, posted: QueryDict | None, tournament: Tournament) -> None:
        """Fill what is not posted from `tournament`, so that a script can be brief."""
        columns = {name: getattr(tournament, name) for name in self.columns()}
        rules = Rules(**tournament.options)
        if posted and posted.get("preset", rules.preset) != rules.preset:
            rules = PRESETS.get(str(posted["preset"]), rules)
        initial = rules.spelled_out() | columns
        if posted is None or "whole" in posted:  # in which a box that is not ticked is absent
            super().__init__(posted, initial=initial)
        else:
            super().__init__(initial | dict(posted.items()), initial=initial)
        self.fields["players"].disabled = True
        clock = self.fields["turn_clock"]
        assert isinstance(clock, forms.ChoiceField)
        clock.choices = [each for each in clock.choices if each[0]]  # type: ignore[union-attr, misc, index]

    @classmethod
    def columns(cls) -> list[str]:
        return [name for name in cls.base_fields if name not in RulesForm.base_fields]

    def clean_name(self) -> str:
        if name := tidy(self.cleaned_data["name"]):
            return name
        raise ValidationError(_("Type a name."))

    def clean(self) -> None:
        chosen = self.cleaned_data
        if chosen.get("format") == Format.DUPLICATE and chosen.get("cards") == Venue.REAL:
            self.add_error("cards", _("Duplicate can only be played online."))

    @property
    def chosen(self) -> dict[str, Any]:
        columns = {name: self.cleaned_data[name] for name in self.columns()}
        return columns | {"options": self.rules.spelled_out()}


class EntryListForm(TranslatedErrors, forms.Form):
    entries = forms.CharField(
        label=_("Type or paste the pairs"),
        help_text=_("One pair a line, best seed first."),
        widget=forms.Textarea({"rows": 5, "dir": "auto", "placeholder": "Nimal, Kamala"}),
        strip=False,
        required=False,
    )
    file = forms.FileField(
        label=_("Or upload a CSV or XLSX file"),
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
        allow_empty_file=True,
        max_length=255,
        required=False,
    )
    singles = forms.BooleanField(
        label=_("These are single players, to be paired by lot"), required=False
    )

    def clean(self) -> None:
        typed, file = self.cleaned_data.get("entries", ""), self.cleaned_data.get("file")
        size = 1 if self.cleaned_data.get("singles") else 2
        if file and typed.strip():
            raise ValidationError(_("Add the typed list first, and then the file."))
        self.listing = lists.read_file(file.read(), size) if file else lists.read_text(typed, size)


class GameResultForm(TranslatedErrors, forms.Form):
    """Two scores, or a walkover to the `first` pair, the `second` or `neither`, or `reopen`."""

    WITHOUT_SCORE = {
        "first": GameResult(DecidedBy.WALKOVER, 0),
        "second": GameResult(DecidedBy.WALKOVER, 1),
        "neither": GameResult(DecidedBy.WALKOVER),
        "reopen": GameResult(),
    }

    first = forms.IntegerField(min_value=0, max_value=99, required=False)
    second = forms.IntegerField(min_value=0, max_value=99, required=False)
    instead = forms.ChoiceField(choices=[(each, each) for each in WITHOUT_SCORE], required=False)

    def clean(self) -> None:
        first, second, instead = map(self.cleaned_data.get, self.fields)
        if instead:
            self.result = self.WITHOUT_SCORE[instead]
        elif first is None or second is None:
            raise ValidationError(_("Give each pair’s tokens, from 0 to 99."))
        else:
            self.result = GameResult.of_score(first, second)

"""The words for every house rule: once, for the host's form, the lobby, the table and /rules/."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games import engine
from games.engine import PRESETS, Rules

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Value = str | int | bool


@dataclass(frozen=True, slots=True)
class Choice:
    value: Value
    label: "StrOrPromise"
    meaning: "StrOrPromise" = ""
    """Blank where the option's own explanation says it all."""


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    label: "StrOrPromise"
    explanation: "StrOrPromise"
    choices: tuple[Choice, ...]

    @property
    def is_switch(self) -> bool:
        return self.choices is SWITCH

    def chosen(self, rules: Rules) -> Choice:
        return next(each for each in self.choices if each.value == getattr(rules, self.name))


@dataclass(frozen=True, slots=True)
class Setting:
    """One rule as a table plays it, in the reader's language."""

    name: str
    label: str
    value: str
    meaning: str


SWITCH = (Choice(True, _("On")), Choice(False, _("Off")))

PRESET = Option(
    "preset",
    _("Rules"),
    _("A set of house rules to start from."),
    (
        Choice("standard", _("Standard"), _("Ties add up, and a kapothi must be announced.")),
        Choice("traditional", _("Traditional"), _("Ties cancel out, and any sweep pays 3.")),
        Choice("simple", _("Simple"), _("No shuffling, redeals or announcements.")),
    ),
)

PLAYERS = Option(
    "players",
    _("Players"),
    _("With two or three players, shuffling is the only house rule."),
    (
        Choice(4, _("Four players"), _("Two sides of two. Partners sit opposite each other.")),
        Choice(
            3,
            _("Three players"),
            _("Each plays alone, and a trick is a point. Be in front with 25 or more to win."),
        ),
        Choice(
            2,
            _("Two players"),
            _("Draw a card after each trick. More tricks win the round; three rounds win."),
        ),
    ),
)

PACE = Option(
    "pace",
    _("Pace"),
    "",
    (
        Choice("relaxed", _("Relaxed"), _("Bots take their time, and each trick stays longer.")),
        Choice("normal", _("Normal"), _("About as fast as at a real table.")),
        Choice("quick", _("Quick"), _("Bots answer at once, and each trick stays for a second.")),
    ),
)

_HOUSE_RULES = (
    Option(
        "ties",
        _("Ties"),
        _("What a 4–4 deal carries over to the next side that scores."),
        (
            Choice("stack", _("Add up"), _("Each tie carries one more token.")),
            Choice("cancel", _("Cancel out"), _("A tie carries one token; the next removes it.")),
            Choice("single", _("One at most"), _("Any number of ties carry just one token.")),
        ),
    ),
    Option(
        "kapothi",
        _("Kapothi"),
        _("How a side is paid for taking all eight tricks."),
        (
            Choice(
                "after_six",
                _("Announce after six"),
                _(
                    "After winning the first six tricks you may promise all eight: "
                    "3 tokens if you succeed, 4 to the other side if not."
                ),
            ),
            Choice(
                "after_four",
                _("Announce after four"),
                _(
                    "After winning the first four tricks you may promise all eight: "
                    "3 tokens if you succeed, 4 to the other side if not."
                ),
            ),
            Choice("automatic", _("Automatic"), _("All eight tricks always pay 3 tokens.")),
        ),
    ),
    Option(
        "short_trump_redeal",
        _("Redeal when short of trumps"),
        _("If either side holds fewer than two trumps, the deal is thrown in."),
        SWITCH,
    ),
    Option(
        "number_card_redeal",
        _("Redeal on number cards"),
        _("A caller whose first four cards are all 7 to 10 may throw the deal in."),
        SWITCH,
    ),
    Option(
        "partner_close",
        _("Partner close"),
        _("A player may try for all eight tricks alone: 3 tokens, or 5 to the other side."),
        SWITCH,
    ),
    Option(
        "honour",
        _("Honour play"),
        _("Following suit is on trust. Catching an opponent who did not wins 5 tokens."),
        SWITCH,
    ),
    Option(
        "blind_trump",
        _("Blind trump"),
        _("The caller may let one of their next four cards, unseen, set trump."),
        SWITCH,
    ),
    Option(
        "half_court",
        _("Half court"),
        _("An opponent of the caller may try for four tricks alone: 3 tokens, won or lost."),
        SWITCH,
    ),
    Option(
        "stop_when_decided",
        _("Stop when decided"),
        _("A deal ends as soon as the tricks left cannot change its score. Not with honour play."),
        SWITCH,
    ),
    Option(
        "shuffle",
        _("Shuffling"),
        _("Who mixes the deck between deals."),
        (
            Choice("by_hand", _("By hand"), _("The dealer shuffles, and the deck is cut.")),
            Choice("automatic", _("Automatic"), _("The site shuffles thoroughly and deals.")),
        ),
    ),
    Option(
        "target",
        _("Tokens to win"),
        _("The first side with this many tokens wins the match."),
        tuple(Choice(tokens, str(tokens)) for tokens in engine.OPTIONS["target"]),
    ),
)

OPTIONS = {option.name: option for option in _HOUSE_RULES}
"""Each house rule's words, with the names and values of `games.engine.OPTIONS`."""


def applicable(rules: Rules) -> tuple[Option, ...]:
    return _HOUSE_RULES if rules.players == 4 else (OPTIONS["shuffle"],)


def in_force(rules: Rules) -> tuple[Setting, ...]:
    """The game, and each house rule that it is played with. Rules switched off are left out."""
    shown = [option for option in applicable(rules) if getattr(rules, option.name) is not False]
    return tuple(_setting(option, rules) for option in (PLAYERS, *shown))


def summary(rules: Rules) -> str:
    """The preset and whatever departs from it: "Standard · Honour play · Tokens to win: 5"."""
    heading = PRESET if rules.players == 4 else PLAYERS
    usual = PRESETS[rules.preset]
    changes = [
        _describe(option, rules)
        for option in applicable(rules)
        if getattr(rules, option.name) != getattr(usual, option.name)
    ]
    return " · ".join([str(heading.chosen(rules).label), *changes])


def _setting(option: Option, rules: Rules) -> Setting:
    choice = option.chosen(rules)
    meaning = choice.meaning or option.explanation
    return Setting(option.name, str(option.label), str(choice.label), str(meaning))


def _describe(option: Option, rules: Rules) -> str:
    choice = option.chosen(rules)
    if choice.value is True:
        return str(option.label)
    return gettext("%(rule)s: %(choice)s") % {"rule": option.label, "choice": choice.label}

from typing import TYPE_CHECKING, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_safe

from games.board import options
from games.board.cards import COURT_NAMES, SUIT_TITLES
from games.engine import PRESETS, SUITS, Card, Cards, Suit
from games.engine.cards import RANKS

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Example(NamedTuple):
    """A trick, the leader's card first."""

    cards: Cards
    winner: Card
    why: "StrOrPromise"


EXAMPLE_TRUMP: Suit = "H"
EXAMPLES = (
    Example(
        ("9C", "KC", "JC", "7C"),
        "KC",
        _("Everyone followed clubs, so the highest club wins."),
    ),
    Example(
        ("TD", "AS", "8D", "7D"),
        "TD",
        _("The ace is neither a diamond nor a trump, so it counts for nothing."),
    ),
    Example(
        ("AS", "KS", "7H", "QS"),
        "7H",
        _("The third player had no spades and ruffed. Even the lowest trump beats an ace."),
    ),
)

# The word, in Sinhala, how that is said, and in Tamil where a card player's word is known.
WORDS = (
    (_("Omi"), "ඕමි", "omi", ""),
    (_("Trump"), "තුරුම්පු", "thurumpu", "துரும்பு"),
    (SUIT_TITLES["S"], "ඉස්කෝප්ප", "iskoppa", "இஸ்பேடு"),
    (SUIT_TITLES["H"], "හාරත", "haaratha", "ஆர்டின்"),
    (SUIT_TITLES["D"], "රුවිත", "ruwitha", "டையமண்டு"),
    (SUIT_TITLES["C"], "කලාබර", "kalaabara", "கிளாவர்"),
    (COURT_NAMES["A"], "ආසියා", "aasiya", ""),
    (COURT_NAMES["K"], "හේරා", "hera", ""),
    (COURT_NAMES["Q"], "පොරෝ", "poro", ""),
    (COURT_NAMES["J"], "බූරුවා", "booruwa", ""),
    (_("Dealer"), "බෙදන්නා", "bedanna", ""),
    (_("Side"), "පිල", "pila", ""),
    (_("Tokens"), "කැට", "keta", ""),
    (_("All eight tricks"), "කපෝති", "kapothi", ""),
    (_("A 4–4 tie"), "සෙපෝරු", "seporu", ""),
    (_("To ruff"), "කපනවා", "kapanawa", ""),
    (_("To shuffle"), "අනනවා", "ananawa", ""),
)


@require_safe
def rules(request: HttpRequest) -> HttpResponse:
    house_rules = [
        (
            option,
            [
                (each.label, option.chosen(PRESETS[str(each.value)]))
                for each in options.PRESET.choices
            ],
        )
        for option in options.OPTIONS.values()
    ]
    context = {
        "suits": SUITS,
        "ranking": [f"{rank}S" for rank in RANKS],
        "first_four": ("KH", "JH", "8H", "AC"),
        "examples": EXAMPLES,
        "example_trump": EXAMPLE_TRUMP,
        "presets": options.PRESET.choices,
        "house_rules": house_rules,
        "words": WORDS,
    }
    return render(request, "rules/rules.html", context)

"""Naming and drawing one card. A card is its code (`AS`, `TH`); a suit is its letter."""

from functools import lru_cache

from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

SUIT_TITLES = {"S": _("Spades"), "H": _("Hearts"), "D": _("Diamonds"), "C": _("Clubs")}
SUIT_NAMES = {"S": _("spades"), "H": _("hearts"), "D": _("diamonds"), "C": _("clubs")}
COURT_NAMES = {
    "A": pgettext_lazy("card", "Ace"),
    "K": pgettext_lazy("card", "King"),
    "Q": pgettext_lazy("card", "Queen"),
    "J": pgettext_lazy("card", "Jack"),
}


def suit_name(suit: str) -> str:
    """A suit's name for the middle of a sentence: "spades"."""
    return str(SUIT_NAMES[suit])


def suit_title(suit: str) -> str:
    """A suit's name for a label: "Spades"."""
    return str(SUIT_TITLES[suit])


def card_name(card: str) -> str:
    rank, suit = card[0], card[1]
    return gettext("%(rank)s of %(suit)s") % {
        "rank": COURT_NAMES.get(rank, rank.replace("T", "10")),
        "suit": suit_name(suit),
    }


def faces_url(four_colour: bool = False) -> str:
    """One picture of the whole deck, so that it costs one request. cards.css picks a face."""
    return static("cards/four-colour.svg" if four_colour else "cards/two-colour.svg")


def draw_suit(suit: str, coloured: bool = False) -> SafeString:
    """A pip in the colour of the text; or, `coloured`, red for a red suit (on paper only)."""
    red = " red" if coloured and suit in "HD" else ""
    return format_html(
        '<svg class="suit{}" aria-hidden="true"><use href="#i-{}"/></svg>', red, suit
    )


def draw_code(card: str) -> SafeString:
    """Draw a card small, for a line of text."""
    return format_html(
        '<span class="code" role="img" aria-label="{}">{}{}</span>',
        card_name(card),
        card[0].replace("T", "10"),
        draw_suit(card[1], coloured=True),
    )


def draw_card(
    card: str,
    *,
    four_colour: bool = False,
    trump: bool = False,
    in_deal: bool = False,
    classes: str = "",
    badge: str = "",
) -> SafeString:
    """Draw a card. `in_deal` marks a face-up card of the deal on show, not an illustration."""
    return _draw(get_language(), card, four_colour, trump, in_deal, classes, str(badge))


@lru_cache(maxsize=4096)
def _draw(
    language: str,
    card: str,
    four_colour: bool,
    trump: bool,
    in_deal: bool,
    classes: str,
    badge: str,
) -> SafeString:
    crown = format_html(
        '<i class="crown" role="img" aria-label="{}">{}</i>', gettext("trump"), draw_suit("crown")
    )
    return format_html(
        '<span class="{}"{}><img src="{}" data-face="{}" alt="{}" draggable="false">{}{}</span>',
        " ".join(filter(None, ["card", "is-trump" if trump else "", classes])),
        format_html(' data-card="{}"', card) if in_deal else "",
        faces_url(four_colour),
        card,
        card_name(card),
        crown if trump else "",
        format_html('<span class="badge">{}</span>', badge) if badge else "",
    )

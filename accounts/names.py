"""What counts as a name, and when two names are the same."""

import re
import unicodedata

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

MAX_LENGTH = 30
MAX_KEY_LENGTH = 150

# Sinhala spells conjuncts with U+200D, and other scripts need U+200C.
_JOINERS = "\u200c\u200d"
# Drawn as nothing, though Unicode files them as letters, marks or symbols.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0]")
_SELECTORS = re.compile("[\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# No script stacks this many accents; a tower of them would spill over other people's text.
_MOST_MARKS = 4

_GENERIC_WORDS = (
    "player|guest|test|tester|testing|user|anonymous|anon|name|noname|no name|nobody|unknown|"
    "ක්රීඩකයා|අමුත්තා|நபர்|வீரர்|விருந்தினர்"
)
_GENERIC = re.compile(rf"(?:{_GENERIC_WORDS})[ _#.-]*\d*")


def tidy(typed: str) -> str:
    """The name as it will be shown: as typed, less stray spaces and characters nobody can see."""
    spaced = " ".join(_BLANKS.sub("", typed).split())
    kept = "".join(
        letter
        for letter in spaced
        if letter in _JOINERS or unicodedata.category(letter) not in {"Cc", "Cf", "Cs", "Co"}
    )
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def visible(name: str) -> str:
    """The tidy name without its joiners and variation selectors."""
    bare = _SELECTORS.sub("", tidy(name)).translate(dict.fromkeys(map(ord, _JOINERS)))
    return " ".join(bare.split())


def fold(name: str) -> str:
    """A key that is equal for names differing only in case, Unicode form or invisible marks."""
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible(name)).casefold())
    return " ".join(folded.split())


def is_generic(name: str) -> bool:
    return _GENERIC.fullmatch(fold(name)) is not None


def checked(typed: str) -> str:
    """The tidy name, or a `ValidationError` that says what is wrong with it."""
    name = tidy(typed)
    key = fold(name)
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in key):
        raise ValidationError(_("Type a name."), code="blank")
    if len(name) > MAX_LENGTH or len(key) > MAX_KEY_LENGTH or _has_tower(name):
        raise ValidationError(
            _("That name is too long. Use at most %(limit)d characters."),
            code="long",
            params={"limit": MAX_LENGTH},
        )
    return name


def numbered(name: str, number: int) -> str:
    suffix = f" {number}"
    return name[: MAX_LENGTH - len(suffix)].rstrip() + suffix


def _has_tower(name: str) -> bool:
    marks = "".join("m" if unicodedata.category(letter)[0] == "M" else " " for letter in name)
    return "m" * (_MOST_MARKS + 1) in marks

"""Finds names that look like each other, or like the site's own voice."""

import unicodedata
from functools import cache

import regex
from confusable_homoglyphs.utils import load

from accounts import names

# Unicode's list lacks these: a letter that can be built from others, and two spellings of "Sri".
_BUILT_LETTERS = {
    "ආ": "අා",
    "ඇ": "අැ",
    "ඈ": "අෑ",
    "ඌ": "උෟ",
    "ඎ": "ඍෘ",
    "ඒ": "එ්",
    "ඓ": "ෙඑ",
    "ඕ": "ඔ්",
    "ඖ": "ඔෟ",
    "ෛ": "ෙෙ",
    "ෲ": "ෘෘ",
    "ஶ": "ஸ",
}
# Refused inside any word; as a word of a name; and when a name is made of nothing else.
_TITLES = "moderator|administrator|පරිපාලක|மேற்பார்வையாளர்|மதிப்பீட்டாளர்|நிர்வாகி"
_SHORT_TITLES = "admin|admins|sysadmin|mod|staff|ඇඩ්මින්|மொடரேட்டர்|அட்மின்|මොඩරේටර්"
_OFFICES = "omi|the|site|mod|mods|admin|staff|support|official|system|team|owner|helpdesk|ඕමි|ஓமி"


def skeleton(name: str) -> str:
    """A key that is equal for names that look the same: Unicode's skeleton (UTS #39)."""
    # Once for capitals, which is where I resembles l, and once more for small letters.
    return _prototypes_of(_prototypes_of(names.visible(name)).casefold())


def skeletons(name: str) -> set[str]:
    """The skeletons of a name as typed and in small letters, since its case is ignored."""
    return {skeleton(name), skeleton(names.fold(name))}


def sounds_official(name: str) -> bool:
    bare = regex.sub(r"[\W\d_]+$", "", names.visible(name))
    apart = regex.sub(r"(?<=\p{Ll})(?=\p{Lu})", " ", bare)
    for look in skeletons(bare) | skeletons(apart):
        words = regex.findall(r"[\p{L}\p{M}]+", look.replace("i", "l"))
        if (
            regex.search(_pattern(_TITLES), "".join(words))
            or any(regex.fullmatch(_pattern(_SHORT_TITLES), word) for word in words)
            or regex.fullmatch(f"(?:{_pattern(_OFFICES)})+", "".join(words))
        ):
            return True
    return False


def _pattern(words: str) -> str:
    return "|".join(skeleton(word).replace("i", "l") for word in words.split("|"))


def _prototypes_of(text: str) -> str:
    apart = unicodedata.normalize("NFKD", text).translate(str.maketrans(_BUILT_LETTERS))
    return unicodedata.normalize("NFD", apart.translate(_prototypes()))


@cache
def _prototypes() -> dict[int, str]:
    """Map each confusable to its prototype, which is the side of a pair that others share."""
    alike = {key: [each["c"] for each in found] for key, found in load("confusables.json").items()}

    def rank(text: str) -> tuple[int, int, int]:
        return len(alike[text]), len(text), -ord(text[0])

    return {ord(key): max(key, *found, key=rank) for key, found in alike.items() if len(key) == 1}

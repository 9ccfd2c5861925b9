"""Finds the strings that are marked for translation, without gettext's programs."""

from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract
from django.conf import settings
from django.utils.translation import templatize

_PACKAGES = ("accounts", "games", "omi_site", "ratings")
_KEYWORDS = {
    **DEFAULT_KEYWORDS,
    **{f"{name}_lazy": DEFAULT_KEYWORDS[name] for name in ("gettext", "ngettext", "pgettext")},
    "gettext_noop": None,
}


def marked_strings() -> Catalog:
    found = Catalog()
    for path, source in _sources():
        place = path.relative_to(settings.ROOT).as_posix()
        for _line, text, notes, context in extract(
            "python", BytesIO(source.encode()), _KEYWORDS, comment_tags=["Translators:"]
        ):
            found.add(text, locations=[(place, 0)], auto_comments=notes, context=context)
    return found


def _sources() -> Iterator[tuple[Path, str]]:
    for package in _PACKAGES:
        for path in sorted((settings.ROOT / package).rglob("*.py")):
            yield path, path.read_text(encoding="utf-8")
    for path in sorted((settings.ROOT / "templates").rglob("*.html")):
        # Django turns a template into gettext calls, but keeps indents that Python would refuse.
        calls = templatize(path.read_text(encoding="utf-8"))
        yield path, "\n".join(line.strip() for line in calls.splitlines())

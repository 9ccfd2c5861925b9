"""Compiles translations without gettext, for a checkout and for the wheel's build."""

import os
from pathlib import Path

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

LOCALE = Path(__file__).resolve().parent / "locale"


def compile_stale(locale: Path = LOCALE) -> None:
    for source in locale.glob("*/LC_MESSAGES/*.po"):
        compiled = source.with_suffix(".mo")
        if compiled.exists() and compiled.stat().st_mtime > source.stat().st_mtime:
            continue
        draft = source.with_suffix(f".{os.getpid()}.mo")
        with source.open("rb") as text, draft.open("wb") as binary:
            write_mo(binary, read_po(text, abort_invalid=True))
        draft.replace(compiled)

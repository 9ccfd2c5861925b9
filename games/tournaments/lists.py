"""Reads a list of pairs as people type it, paste it, or save it from a spreadsheet."""

import csv
import io
import re
import zipfile
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import islice

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.names import fold, tidy

MOST_PAIRS = 256
LONGEST_NAME = 60
_MOST_ROWS, _MOST_COLUMNS = 2000, 40
_MOST_TITLES = 4  # rows with commas in them, above a header
_MOST_UNPACKED_BYTES = 4 * 1024 * 1024

_PLAYER = r"player|name|partner|member|captain|ක්රීඩක\w*|නම|සහකරු|வீரர்|பெயர்|கூட்டாளி"
_WHICH = r"[12ab]|one|two|first|second|1st|2nd|full|of|the|['’]?s|පළමු|දෙවන|முதல்|இரண்டாம்"
_PLAYER_HEADING = re.compile(
    rf"(?:(?:{_WHICH})\W*)*(?:{_PLAYER})(?:[\W_]*(?:{_PLAYER}|{_WHICH}))*\W*"
)
_PAIR_HEADING = re.compile(r"pairs?|players|(?:player )?names|members")
_OTHER_HEADING = re.compile(r"teams?|entry|entries|first|second|seed|no\.?|number|rank")
_SURNAME_HEADING = re.compile(r"(?:last|family|sur) ?name")
_NUMBERING = re.compile(r"^(?:\d+\s*[.):]\s*|[-*•]\s+)")
_AND = re.compile(r"\s*[&/+]\s*|\s+(?:and|[-–]|සහ|හා|மற்றும்)\s+", re.IGNORECASE)

Row = tuple[int, list[str]]


@dataclass
class EntryList:
    entries: dict[int, list[str]] = field(default_factory=dict)  # the names, by row
    skipped: dict[int, str] = field(default_factory=dict)  # titles and headers, by row
    remarks: list[str] = field(default_factory=list)  # from columns that no header explains


def read_text(text: str, size: int = 2) -> EntryList:
    """Read rows of `size` names, or raise a `ValidationError` that names every faulty row."""
    try:
        readings = [
            _filled(
                csv.reader(io.StringIO(text, newline=""), delimiter=mark, skipinitialspace=True)
            )
            for mark in "\t;,|"
        ]
    except csv.Error:
        raise _unreadable() from None
    return _read(max(readings, key=lambda rows: sum(len(cells) > 1 for _row, cells in rows)), size)


def read_file(content: bytes, size: int = 2) -> EntryList:
    from charset_normalizer import from_bytes  # only a worker that is sent a file need hold it

    if content.startswith(b"PK\x03\x04"):
        return _read(_sheet(content), size)
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise _unreadable()
    return read_text(str(text), size)


def checked_name(typed: str) -> str:
    name = tidy(typed)
    if not any(letter.isalpha() for letter in name):
        raise ValidationError(_("“%(name)s” is not a name.") % {"name": name[:LONGEST_NAME]})
    if len(name) > LONGEST_NAME:
        too_long = _("That name is too long. Use at most %(limit)d characters.")
        raise ValidationError(too_long % {"limit": LONGEST_NAME})
    return name


def in_row(number: int, fault: str) -> str:
    return _("Row %(row)s: %(fault)s") % {"row": number, "fault": fault}


def _unreadable() -> ValidationError:
    return ValidationError(_("That file cannot be read. Save it as XLSX, or as CSV in UTF-8."))


def _sheet(content: bytes) -> list[Row]:
    """The visible sheet that has the most rows."""
    import openpyxl  # only a worker that is sent a workbook need hold it

    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _MOST_UNPACKED_BYTES:
                raise _unreadable()
        book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
        sheets = [
            _filled(sheet.iter_rows(1, _MOST_ROWS + 1, 1, _MOST_COLUMNS, values_only=True))
            for sheet in book.worksheets
            if sheet.sheet_state == "visible"
        ]
        return max(sheets, key=len)
    except ValidationError:
        raise
    except Exception:  # a damaged workbook fails in any of a dozen ways
        raise _unreadable() from None


def _filled(rows: Iterable[Sequence[object]]) -> list[Row]:
    numbered = [
        (number, [tidy(str(cell or "")) for cell in cells[:_MOST_COLUMNS]])
        for number, cells in enumerate(islice(rows, _MOST_ROWS + 1), 1)
    ]
    if numbered[_MOST_ROWS:] and any(numbered[_MOST_ROWS][1]):
        raise ValidationError(too_many())
    return [(number, cells) for number, cells in numbered if any(cells)]


def too_many() -> str:
    return _("A tournament takes at most %(most)s pairs.") % {"most": MOST_PAIRS}


def _read(rows: list[Row], size: int) -> EntryList:
    start, columns = _start(rows, size)
    listing = EntryList(skipped={at: " ".join(filter(None, cells)) for at, cells in rows[:start]})
    if not columns:
        columns, listing.remarks = _before_remarks([cells for _row, cells in rows[start:]], size)
    faults, crowded = [], 0
    for number, cells in rows[start:]:
        names = _names([cell for at, cell in enumerate(cells) if not columns or at in columns])
        crowded += len(names) > size
        try:
            if start and cells == rows[start - 1][1]:
                continue  # the header again, on a new page
            if len(names) != size:
                miscount = _("“%(row)s” should be two names.")
                if size == 1:
                    miscount = _("“%(row)s” should be one name.")
                raise ValidationError(miscount % {"row": ", ".join(filter(None, cells))[:120]})
            listing.entries[number] = [checked_name(name) for name in names]
        except ValidationError as fault:
            faults.append(in_row(number, fault.messages[0]))
    if faults and crowded > 1 and not columns:
        faults.insert(0, _("Add a header row, such as “Player 1, Player 2, Remarks”."))
    if faults or not listing.entries:
        raise ValidationError(faults[:20] or _("The list has no names in it."))
    return listing


def _start(rows: list[Row], size: int) -> tuple[int, list[int]]:
    """How many rows are titles and a header, and the columns that the header gives to players."""
    first = next((at for at, (_row, cells) in enumerate(rows) if len(_names(cells)) >= size), 0)
    # Above a list in columns, one cell such as "Staff & Students Cup" is a title.
    wide = [at for at, (_row, cells) in enumerate(rows) if len(list(filter(None, cells))) > 1]
    if size > 1 and len(wide) > 1 and wide[0] + len(wide) == len(rows):
        first = max(first, wide[0])
    # "Player 1, Player 2" is a pair like any other if "Player 3, Player 4" follows.
    two = [re.sub(r"\d+", "0", " ".join(cells)) for _row, cells in rows[first : first + 2]]
    if two[1:] == two[:1]:
        return first, []
    for at, (number, cells) in enumerate(rows[: first + _MOST_TITLES]):
        players, pairs, others, surnames = (
            [column for column, cell in enumerate(cells) if heading.fullmatch(fold(cell))]
            for heading in (_PLAYER_HEADING, _PAIR_HEADING, _OTHER_HEADING, _SURNAME_HEADING)
        )
        if surnames:
            raise ValidationError(in_row(number, _("Put each player’s whole name in one column.")))
        if len(players) >= size:
            return at + 1, players
        if len(players + pairs + others) >= 2:
            return at + 1, pairs[-1:]
    return first, []


def _before_remarks(rows: list[list[str]], size: int) -> tuple[list[int], list[str]]:
    """The players' columns, and the remarks after them, if these cannot be one more name.

    Names fill a column and all differ, whereas remarks leave gaps or repeat. One alone is a fault.
    """
    for width in range(1, max(map(len, rows), default=0)):
        if all(len(_names(cells[:width])) == size for cells in rows):
            rest = [" ".join(filter(None, row[width:])) for row in rows if _names(row[width:])]
            remarks = list(dict.fromkeys(rest))
            if len(rest) > 1 and len(remarks) <= len(rows) / 2:
                return list(range(width)), remarks
            break
    return [], []


def _names(cells: list[str]) -> list[str]:
    """The names in a row, without the numbers of rows, seeds and telephones."""
    names = [_NUMBERING.sub("", cell) for cell in cells if not re.fullmatch(r"[\d\s.()+#-]*", cell)]
    return [name for cell in names for name in _AND.split(cell)]

"""A download that a spreadsheet opens with every script intact, and with no text as a formula."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_FORMULA_MARKS = ("=", "+", "-", "@", "\t", "\r")


def csv_download(filename: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    response = HttpResponse("\ufeff", content_type="text/csv; charset=utf-8")
    response["Content-Disposition"] = str(content_disposition_header(True, filename))
    csv.writer(response).writerows(map(_as_text, row) for row in rows)
    return response


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_MARKS) else cell

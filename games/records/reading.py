"""From a file's bytes, however they were saved, to the record's rules and deals."""

import json
from collections.abc import Mapping
from typing import Any

from games.engine import Rules
from games.records.faults import BadRecord, quoted

FORMAT, VERSION = "omi-record", 1
MOST_BYTES = 4 * 1024 * 1024
"""A long match is about 50 KB."""

_MOST_DIGITS = 100
_KINDS = {dict: "an object", list: "a list", int: "a whole number"}


def load(content: bytes) -> dict[str, Any]:
    """The JSON object in `content`, once it is known to be a record that this version reads."""
    if len(content) > MOST_BYTES:
        raise BadRecord(f"The file is too large: the size limit is {MOST_BYTES // 2**20} MB.")
    record = _parsed(_decoded(content))
    if not isinstance(record, dict):
        raise BadRecord(f"A record is a JSON object, but this file holds {quoted(record)}.")
    if folded(record.get("format")) != FORMAT:
        found = quoted(record["format"]) if "format" in record else "missing"
        raise BadRecord(f'This is not an Omi record: "format" is {found}, not "{FORMAT}".')
    version = required(record, "version", int)
    if version != VERSION:
        age = "newer than this program" if version > VERSION else "unknown"
        raise BadRecord(f"The record's version, {quoted(version)}, is {age}: it reads {VERSION}.")
    return record


def rules_of(record: Mapping[str, Any]) -> Rules:
    chosen = required(record, "rules", dict) if "rules" in record else {}
    for option, value in chosen.items():
        if isinstance(value, list | dict):
            raise BadRecord(f"The option {quoted(option)} cannot be {quoted(value)}.")
    rules = Rules.parse({option: folded(value) for option, value in chosen.items()})
    if "players" in record:
        names = required(record, "players", list)
        if len(names) != rules.players or not all(isinstance(name, str) for name in names):
            raise BadRecord(f'"players" must list {rules.players} names, one for each seat.')
    return rules


def required(fields: Mapping[str, Any], key: str, kind: type) -> Any:
    if key not in fields:
        raise BadRecord(f'"{key}" is missing.')
    if type(fields[key]) is not kind:  # isinstance would take true for 1
        raise BadRecord(f'"{key}" must be {_KINDS[kind]}, not {quoted(fields[key])}.')
    return fields[key]


def folded(value: object) -> object:
    return value.strip().lower() if isinstance(value, str) else value


def _decoded(content: bytes) -> str:
    encoding = json.detect_encoding(content)
    try:
        return content.decode(encoding).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if encoding == "utf-8":
            # Notepad's "ANSI". Whatever the code page was, only the names can differ.
            return content.decode("cp1252", errors="replace")
        raise BadRecord(
            f"The file is truncated or damaged: byte {error.start} is not {error.encoding} text."
        ) from error


def _parsed(text: str) -> object:
    if not text.strip():
        raise BadRecord("The file is empty, so it is not JSON.")
    try:
        return json.loads(text, object_pairs_hook=_object, parse_int=_integer, parse_float=_number)
    except RecursionError:
        raise BadRecord("The JSON is nested too deeply to be a record.") from None
    except json.JSONDecodeError as error:
        cause = "The JSON is truncated" if _cut_short(error) else "The file is not valid JSON"
        detail = error.msg.removesuffix(" at").removesuffix(" starting")
        raise BadRecord(
            f"{cause}: {detail} at line {error.lineno}, column {error.colno}."
        ) from None


def _cut_short(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    mid_word = any(word.startswith(rest) for word in ("true", "false", "null"))
    return error.pos > 0 and (mid_word or error.msg.startswith("Unterminated string"))


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for key, value in pairs:
        if key in fields:
            raise BadRecord(f"The key {quoted(key)} is given twice in one object.")
        fields[key] = value
    return fields


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise BadRecord(f"The number {digits[:20]}... is too long: it has {len(digits)} digits.")
    return int(digits)


def _number(digits: str) -> float:
    """Parse a float, as an int if it is whole: JSON has one kind of number, so 2.0 is seat 2."""
    number = float(digits)
    return int(number) if number.is_integer() else number

import json
import subprocess
import sys
from pathlib import Path

import pytest

from games.records import MOST_BYTES, verify, verify_file

EXAMPLES = Path(__file__).parent / "examples"
EXPECTED = [json.loads(line) for line in (EXAMPLES / "expected.jsonl").read_text().splitlines()]
STANDARD = (EXAMPLES / "standard.json").read_text()


def edited(path, value):
    """The standard example, with the part at `path` replaced."""
    record = part = json.loads(STANDARD)
    for key in path[:-1]:
        part = part[key]
    part[path[-1]] = value
    return record


def checked(record):
    return verify(json.dumps(record).encode())


def fault(line):
    assert line["ok"] is False
    return line["deal"], line["action"]


@pytest.mark.parametrize("expected", EXPECTED, ids=lambda line: line["file"])
def test_each_example_gives_its_expected_line(expected):
    line = verify_file(EXAMPLES / expected["file"]) | {"file": expected["file"]}
    assert {key: line[key] for key in expected} == expected


def with_suits(symbols):
    text = STANDARD
    for suit, symbol in zip("SHDC", symbols, strict=True):
        text = text.replace(f'{suit}"', f'{symbol}"')
    return text


@pytest.mark.parametrize(
    "content",
    [
        *(
            pytest.param(STANDARD.encode(encoding), id=encoding)
            for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
        ),
        pytest.param(("\ufeff" + STANDARD).encode("utf-16-be"), id="big-endian mark"),
        pytest.param(STANDARD.replace("Nimal", "André").encode("cp1252"), id="ansi"),
        pytest.param(STANDARD.replace("\n", "\r\n").encode(), id="crlf"),
        pytest.param(STANDARD.lower().encode(), id="lower case"),
        pytest.param(STANDARD.replace('"play"', '" Play "').encode(), id="capitals"),
        pytest.param(STANDARD.replace('"T', '"10').encode(), id="tens"),
        pytest.param(with_suits("♠♥♦♣").encode(), id="symbols"),
        pytest.param(with_suits("♤♡♢♧").encode("utf-16"), id="hollow symbols"),
        pytest.param(with_suits([f"{suit}\ufe0f" for suit in "♠♥♦♣"]).encode(), id="emoji"),
        pytest.param(STANDARD.replace("[1,", "[1.0,").encode(), id="whole decimals"),
        pytest.param(STANDARD.replace('"deck"', '"note":[{}],"deck"').encode(), id="unknown keys"),
    ],
)
def test_a_file_as_people_save_it_reads_as_the_clean_one(content):
    assert content != STANDARD.encode()
    assert verify(content) == verify(STANDARD.encode())


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Nimal won", "not valid JSON: Expecting value at line 1, column 1"),
        (b"\x89PNG\r\n\x1a\n\x81", "not valid JSON"),
        (b'{"format":\n "omi-record",}', "line 2"),
        (STANDARD[:700].encode(), "truncated"),
        (STANDARD.rstrip()[:-1].encode(), "truncated"),
        (STANDARD.encode("utf-16")[:701], "truncated"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"version": ' + b"9" * 5000 + b"}", "too long"),
        (b'{"deals": [], "deals": []}', '"deals" is given twice'),
        (b"[]", "JSON object"),
        (b"{}", "not an Omi record"),
        (b" " * (MOST_BYTES + 1), "size limit is 4 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_is_refused_with_the_cause(content, cause):
    line = verify(content)
    assert fault(line) == (None, None)
    assert cause in line["error"]


@pytest.mark.parametrize(
    ("path", "value", "place", "cause"),
    [
        (["version"], 2, (None, None), "newer"),
        (["version"], True, (None, None), "whole number"),
        (["rules", "jokers"], 2, (None, None), "Unknown option 'jokers'"),
        (["rules", "target"], 1e300, (None, None), "from 1 to 20"),
        (["players"], ["Nimal"], (None, None), "4 names"),
        (["deals"], {}, (None, None), "must be a list"),
        (["deals", 2], "deal", (2, None), "is an object"),
        (["deals", 0, "dealer"], 4, (0, None), "dealer must be from 0 to 3"),
        (["deals", 1, "deck"], ["AS", "as"], (1, None), "repeats AS"),
        (["deals", 1, "deck", 5], "6H", (1, None), '"6H" is not a card'),
        (["deals", 0, "actions"], [], (1, None), "Deal 0 is unfinished"),
        (["deals", 2, "actions", 3], [0], (2, 3), "An action is a list"),
        (["deals", 2, "actions", 3], [0, "play"], (2, 3), '[seat, "play", card]'),
        (["deals", 2, "actions", 3, 0], -1, (2, 3), "seat must be from 0 to 3"),
        (["deals", 2, "actions", 3, 1], "next", (2, 3), 'Unknown verb "next"'),
        (["deals", 2, "actions", 0, 2], "X", (2, 0), "not a suit"),
    ],
)
def test_a_fault_is_named_and_located(path, value, place, cause):
    line = checked(edited(path, value))
    assert fault(line) == place
    assert cause in line["error"]


@pytest.mark.parametrize(("deal", "cause"), [(1, "is next to deal"), (2, "deals again")])
def test_a_wrong_dealer_is_refused(deal, cause):
    record = json.loads(STANDARD)
    record["deals"][deal]["dealer"] = (record["deals"][deal]["dealer"] + 1) % 4
    assert fault(checked(record)) == (deal, None)
    assert cause in checked(record)["error"]


def test_play_after_the_end_is_refused():
    record = json.loads(STANDARD)
    record["deals"].append(record["deals"][0])
    assert fault(checked(record)) == (8, None)
    record["deals"][7]["actions"].append([0, "play", "AS"])
    assert fault(checked(record)) == (7, len(record["deals"][7]["actions"]) - 1)
    assert "match is already over" in checked(record)["error"]


def test_the_first_fault_is_the_one_reported():
    record = edited(["deals", 5, "deck"], None)
    record["deals"][0]["actions"][1][0] += 1
    assert fault(checked(record)) == (0, 1)


def test_no_wrong_value_anywhere_causes_a_traceback():
    def paths(part, above=()):
        keys = part if isinstance(part, dict) else range(min(len(part), 3))
        for key in keys:
            yield (*above, key)
            if isinstance(part[key], list | dict):
                yield from paths(part[key], (*above, key))

    for path in paths(json.loads(STANDARD)):
        for value in (None, True, 0.5, float("nan"), 10**40, "\ud800\0", [[[]]], {"a": {}}):
            line = checked(edited(path, value))
            assert line["ok"] == (path[0] == "players" and path[1:] != () and value == "\ud800\0")


def test_a_record_may_stop_before_the_first_deal():
    line = checked(edited(["deals"], []))
    assert line == {"ok": True, "score": [0, 0], "winner": None, "deals": []}


def test_an_unfinished_deal_shows_its_tricks_and_no_award():
    record = json.loads(STANDARD)
    del record["deals"][1:], record["deals"][0]["actions"][11:]
    [deal] = checked(record)["deals"]
    assert (sum(deal["tricks"]), deal["award"]) == (2, [0, 0])


@pytest.mark.parametrize("option", ["partner_close", "honour"])
def test_an_option_that_nobody_used_needs_no_actions(option):
    assert checked(edited(["rules", option], True)) == verify(STANDARD.encode())


def test_the_command_checks_every_file_and_fails_if_any_is_not_ok(tmp_path, monkeypatch):
    def run(*files):
        command = [sys.executable, "-m", "omi_site", "verify", *files]
        done = subprocess.run(command, capture_output=True, text=True, check=False)
        assert done.stderr == ""
        return done.returncode, [json.loads(line) for line in done.stdout.splitlines()]

    monkeypatch.setenv("OMI_DATA_DIR", str(tmp_path))
    monkeypatch.setenv("DJANGO_SETTINGS_MODULE", "omi_site.settings")
    good = EXAMPLES / "simple.json"
    status, lines = run(tmp_path / "missing.json", tmp_path, EXAMPLES / "revoke.json", good)
    assert (status, [line["ok"] for line in lines]) == (1, [False, False, False, True])
    assert "missing.json" in lines[0]["error"]
    assert run(good) == (0, lines[-1:])
    assert not list(tmp_path.glob("*.sqlite3"))

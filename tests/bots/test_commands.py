import io
import json
import os
import subprocess
import sys
from dataclasses import replace

import pytest
from django.core.management import call_command

from games.bots.advising import read_view, write_view
from games.engine import Phase, view
from omi_site.command import OMI
from tests.bots.situations import GAMES, decisions
from tests.engine.positions import LEVEL, called, do, play

POSITION = {
    "hands": [["7S", "AS"], ["TS", "9S"], ["KC", "KS"], ["QS", "QH"]],
    "trump": "D",
    "leader": 0,
    "trick": [],
}
CALL = {
    "rules": {"preset": "simple"},
    "seat": 0,
    "dealer": 3,
    "score": [0, 0],
    "carried": 0,
    "hand": ["AS", "JS", "9H", "7D"],
    "actions": [],
}
EIGHT = ["AS", "JS", "9H", "7D", "7S", "8S", "AC", "KC"]
SPADES = [0, "trump", "S"]


@pytest.fixture
def ask(monkeypatch, capsys):
    def ask(command, *lines):
        sent = [line if isinstance(line, bytes) else json.dumps(line).encode() for line in lines]
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(b"\n".join(sent) + b"\n")))
        call_command(*command.split())
        return [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return ask


def test_a_second_start_loads_the_compiled_code_and_answers_each_line_as_it_comes(ask):
    lead = CALL | {"hand": EIGHT, "actions": [SPADES]}
    expected = ask("advise", lead)  # compiles, if nothing has yet
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    environment = os.environ | {"NUMBA_DEBUG_CACHE": "1"}
    with subprocess.Popen([*OMI, "advise"], text=True, env=environment, **pipes) as process:
        print(json.dumps(lead), file=process.stdin, flush=True)
        notes = []
        while (printed := process.stdout.readline()).startswith("[cache]"):
            notes.append(printed)
        process.stdout.close()  # as `head -1` would
        print(json.dumps(lead), file=process.stdin, flush=True)
        assert (process.stderr.read(), process.wait()) == ("", 0)
    assert [json.loads(printed)] == expected
    assert any("data loaded" in note and "search" in note for note in notes)
    assert not any("saved" in note for note in notes)


@pytest.mark.parametrize("level", ["beginner", "club", "expert"])
def test_advise_answers_with_an_action(ask, level):
    assert ask(f"advise --level {level}", CALL) == [SPADES]


@pytest.mark.parametrize("level", ["beginner", "expert"])
def test_an_answer_depends_on_its_line_and_the_seed_alone(ask, level):
    lines = [write_view(view(*each)) for each in list(decisions("simple", 1))[9:17]]
    command = f"advise --level {level} --seed 5"
    assert ask(command, *lines) == ask(command, *reversed(lines))[::-1]


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_line_rebuilds_the_view_that_it_was_written_from(game, seed):
    for state, seat in decisions(game, seed):
        sight = view(state, seat)
        rebuilt = read_view(json.loads(json.dumps(write_view(sight))))
        if sight.phase in (Phase.HALF, Phase.CLOSE):  # the line does not say who else has answered
            rebuilt = replace(rebuilt, awaited=sight.awaited)
        assert rebuilt == sight


def test_advise_challenges_a_proven_revoke_and_plays_on_after_a_failed_challenge(ask):
    state = play(called(LEVEL, honour=True), "AS AH AD AC KS TS KD KC")
    assert ask("advise", write_view(view(state, 0))) == [[0, "challenge", 1, 0]]
    sight = view(do(state, 0, "challenge", "3 0"), 0)
    assert read_view(write_view(sight)) == replace(sight, shuffling=())


@pytest.mark.parametrize(
    "line",
    [b"", b"{", b"[]", b"null", b"\xff\xfe", b"\0", b"[" * 50_000, b"9" * 5000, b" " * 200_000],
    ids=range(9),
)
def test_an_unreadable_line_gets_an_error_and_the_next_its_answer(ask, line):
    error, solved = ask("solve", line, POSITION)
    assert list(error) == ["error"]
    assert solved == {"7S": 2, "AS": 1}


def test_blank_lines_that_end_a_file_get_no_answer(ask):
    assert ask("solve", POSITION, b"", b" \r") == [{"7S": 2, "AS": 1}]


@pytest.mark.parametrize(("command", "line"), [("solve", POSITION), ("advise", CALL)])
def test_no_value_of_any_field_raises(ask, command, line):
    odd = [
        None,
        True,
        -1,
        10**30,
        1.5,
        "",
        "\ud800",
        [],
        [[]],
        [None] * 4,
        {},
        {"a": []},
        [[0, []]],
    ]
    lines = [line | {key: value} for key in line for value in odd]
    lines += [{k: v for k, v in line.items() if k != key} for key in line]
    assert len(ask(command, *lines)) == len(lines)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"trump": "X"}, "not a suit"),
        ({"leader": 4}, "from 0 to 3"),
        ({"hands": [["AS"], ["KS"], ["QS"]]}, "four hands"),
        ({"hands": [["AS"], ["KS"], ["QS"], ["AS"]]}, "AS appears more than once"),
        ({"hands": [["AS"], ["KS"], ["QS"], ["2S"]]}, "not a card"),
        ({"hands": [["AS"], ["KS"], ["QS"], []]}, "Seat 3 holds 0 cards, not 1"),
        ({"hands": [[], [], [], []]}, "no cards"),
        ({"trick": ["7H", "8H", "9H", "TH"]}, "at most three"),
        (
            {"hands": [["AS"], ["KH"], ["QS", "7S"], ["8S", "9S"]], "trick": ["7H", "7C"]},
            "must follow suit",
        ),
    ],
)
def test_a_bad_position_is_told_its_fault(ask, change, cause):
    assert cause in ask("solve", POSITION | change)[0]["error"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"rules": {"ties": "never"}}, "'ties' cannot be"),
        ({"seat": 1}, "for seat 0 to act"),
        ({"seat": 2}, "for seat 0 to act"),
        ({"hand": EIGHT}, "should hold 4 cards"),
        ({"hand": ["AS", "AS", "9H", "7D"]}, "AS appears more than once"),
        ({"score": [10, 2]}, "match is over"),
        ({"score": [0]}, '"score" must list 2'),
        ({"carried": -1}, '"carried" must be'),
        ({"rules": {"players": 2}, "dealer": 1}, '"trump_card" is missing'),
        ({"actions": [[1, "trump", "S"]]}, "Action 0: It is for seat 0"),
        ({"actions": [SPADES, [0, "play", "AS"], [1, "play", "AS"]]}, "AS has been played"),
        ({"seat": 1, "hand": EIGHT, "actions": [SPADES, [0, "play", "AS"]]}, "AS has been played"),
        (
            {
                "seat": 1,
                "hand": EIGHT[1:],
                "actions": [
                    SPADES,
                    *([n, "play", c] for n, c in enumerate(["7H", "AS", "8H", "TH"])),
                ],
            },
            "held 9H and had to follow",
        ),
    ],
)
def test_a_bad_view_is_told_its_fault(ask, change, cause):
    assert cause in ask("advise --level club", CALL | change)[0]["error"]

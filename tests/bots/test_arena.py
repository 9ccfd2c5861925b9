import io
import json
import shlex
import sys

import pytest
from django.core.management import CommandError, call_command

from games.bots.arena.duplicate import BoardScore, Matchup
from games.bots.arena.running import ArenaReport, run
from games.engine import PRESETS, Rules
from tests.bots.situations import GAMES

# Plays its first legal card, and keeps a diary of what it was shown.
OUTSIDER = """
import json, os, sys
for line in sys.stdin:
    with open(f"{sys.argv[1]}/{os.getpid()}", "a") as diary:
        diary.write(line)
    seen = json.loads(line)
    played = [action[2] for action in seen["actions"][1:]]
    led = played[-(len(played) % 4)][1] if len(played) % 4 else None
    card = next((card for card in seen["hand"] if card[1] == led), seen["hand"][0])
    answer = ["play", card] if seen["actions"] else ["trump", card[1]]
    print(json.dumps([seen["seat"], *answer]), flush=True)
"""


def arena(*arguments):
    call_command("arena", *arguments, stdout=(printed := io.StringIO()))
    return printed.getvalue()


def python(*arguments):
    return "run:" + shlex.join([sys.executable, "-S", "-c", *map(str, arguments)])


@pytest.mark.parametrize("game", GAMES)
def test_a_bot_is_level_with_itself_on_every_board(game):
    report = run(Matchup(("club", "club"), Rules.parse(GAMES[game])), boards=3, jobs=1)
    assert [board.margin for board in report.boards] == pytest.approx([0, 0, 0])


def test_the_club_player_is_clearly_above_the_beginner():
    report = run(Matchup(("club", "beginner"), PRESETS["simple"]), boards=100, jobs=1)
    assert report.margin > 2 * report.error


def test_the_result_does_not_depend_on_the_number_of_processes():
    contest = Matchup(("advice", "beginner"), PRESETS["standard"], seed=3)
    one, two = ([board.margin for board in run(contest, 12, jobs).boards] for jobs in (1, 2))
    assert one == two
    assert any(one)


def test_the_interval_is_of_the_mean_over_boards():
    report = ArenaReport(
        Matchup(("a", "b"), PRESETS["simple"]), [BoardScore(n) for n in (0, 1, 0, 1)]
    )
    assert "a over b: +0.500 tokens a deal, 95% interval -0.066 to +1.066" in report.summary()


def test_the_command_plays_the_searching_bots():
    printed = arena("expert", "sampling", "--boards=2", "--jobs=1", "--same-calls")
    assert printed.startswith("expert over sampling: ")
    assert "(2 boards)" in printed


def test_an_outside_program_gets_a_process_for_each_seat_and_never_sees_a_board_twice(tmp_path):
    arena(python(OUTSIDER, tmp_path), python(OUTSIDER, tmp_path), "--boards=3", "--jobs=1")
    diaries = [list(map(json.loads, p.read_text().splitlines())) for p in tmp_path.iterdir()]
    assert len(diaries) == 8
    for diary in diaries:
        assert len({line["seat"] for line in diary}) == 1
        assert [line["dealer"] for line in diary if len(line["hand"]) == 8] == [0, 1, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["genius", "club"], "Unknown bot 'genius'"),
        (["run:", "club"], "Unknown bot"),
        (["run:/no/such/program", "club"], "Cannot run"),
        ([python("pass"), "club"], "stopped without answering"),
        ([python("input(); print('[0, 1]')"), "club"], "not a legal action"),
        (["club", "club", "--boards=1"], "at least 2"),
        (["club", "club", "--option=ties=never"], "'ties' cannot be"),
    ],
)
def test_a_contest_that_cannot_be_played_says_why(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        arena(*arguments, "--jobs=1")

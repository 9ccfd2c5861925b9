"""Playing a contest's boards on several cores, and summing them up."""

import multiprocessing
import statistics
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import closing
from dataclasses import dataclass
from functools import cache
from multiprocessing.util import Finalize

from tqdm import tqdm

from games.bots.arena.contestants import NAMES, OUTSIDE, ArenaFault, BuiltInBot, check_name
from games.bots.arena.duplicate import BoardScore, Matchup, Referee

_UNITS = {4: "tokens", 3: "tricks", 2: "rounds"}


@dataclass(frozen=True)
class ArenaReport:
    contest: Matchup
    boards: list[BoardScore]

    @property
    def margin(self) -> float:
        return statistics.fmean(board.margin for board in self.boards)

    @property
    def error(self) -> float:
        spread = statistics.stdev(board.margin for board in self.boards)
        return float(spread / len(self.boards) ** 0.5)

    def summary(self) -> str:
        names, margin, reach = self.contest.names, self.margin, 1.96 * self.error
        lines = [
            f"{names[0]} over {names[1]}: {margin:+.3f} {_UNITS[self.contest.rules.players]} a "
            f"deal, 95% interval {margin - reach:+.3f} to {margin + reach:+.3f} "
            f"({len(self.boards)} boards)"
        ]
        for which, name in enumerate(names):
            ms = sorted(1000 * s for board in self.boards for s in board.seconds[which]) or [0]
            lines.append(
                f"{name} decides in {statistics.fmean(ms):.2f} ms of "
                f"{'wall time' if name.startswith(OUTSIDE) else 'CPU'} on average, "
                f"{ms[int(0.95 * len(ms))]:.2f} at the 95th percentile, {ms[-1]:.2f} at most"
            )
        return "\n".join(lines)


def run(contest: Matchup, boards: int, jobs: int) -> ArenaReport:
    for name in contest.names:
        check_name(name)
    for name in set(contest.names).intersection(NAMES):
        BuiltInBot(name)  # compiles once, for every process
    played = _boards(contest, boards, min(jobs, boards))
    return ArenaReport(contest, list(tqdm(played, total=boards, unit="board", mininterval=0.5)))


def _boards(contest: Matchup, boards: int, jobs: int) -> Iterator[BoardScore]:
    if jobs == 1:
        with closing(Referee(contest)) as referee:
            yield from map(referee.play, range(boards))
        return
    pool = ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))
    try:
        yield from pool.map(_play, [contest] * boards, range(boards))
    except BrokenProcessPool:
        raise ArenaFault("One of the arena's processes died.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _play(contest: Matchup, number: int) -> BoardScore:
    return _referee(contest).play(number)


@cache
def _referee(contest: Matchup) -> Referee:
    referee = Referee(contest)
    Finalize(None, referee.close, exitpriority=0)  # a pool's processes skip `atexit`
    return referee

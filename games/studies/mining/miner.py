"""Sifts endings for those worth solving, and picks the course and each day's study."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from random import Random
from typing import NamedTuple

from games.studies.ending import Endgame
from games.studies.mining.analysis import Analysis
from games.studies.mining.deals import endings
from games.studies.mining.ideas import ideas_in
from games.studies.mining.lines import LineOfPlay, natural_leads, solution
from games.studies.study import Idea, Origin, Study

TRUMPS, RUFF, UNBLOCK, DISCARD, EXIT = Idea


class Stage(NamedTuple):
    cards: int
    depth: int
    choices: range
    ideas: tuple[Idea, ...]  # a study for each


SYLLABUS = (
    Stage(2, 1, range(2, 3), (TRUMPS, RUFF)),
    Stage(3, 1, range(3, 6), (TRUMPS, RUFF, EXIT)),
    Stage(3, 2, range(5, 6), (TRUMPS, DISCARD, RUFF, EXIT, DISCARD)),
    Stage(4, 2, range(6, 9), (TRUMPS, DISCARD, UNBLOCK, RUFF, EXIT)),
    Stage(4, 3, range(8, 10), (TRUMPS, RUFF, DISCARD, UNBLOCK, EXIT)),
)
DAILY_CARDS = (5, 5, 6, 6, 7, 7, 8)  # from Monday
DAILY_DEPTH = 3
DAILY_FINDS = 3


class TooFewDeals(Exception):
    pass


class FoundStudy(NamedTuple):
    ending: Endgame
    origin: Origin
    target: int
    line: LineOfPlay
    ideas: list[Idea]

    @property
    def merit(self) -> tuple[int, int, int]:
        """A sort key: more failing cards, then more tricks at stake, then fewer ideas."""
        return sum(len(step.failing) for step in self.line.steps), self.target, -len(self.ideas)

    @property
    def shape(self) -> tuple[tuple[int, bool], ...]:
        """Who wins each trick, and whether trumps were led: no two studies share this."""
        trump = self.ending.trump
        return tuple((each.winner, each.plays[0].card[1] == trump) for each in self.line.tricks)

    def study(self, idea: Idea) -> Study:
        line, turns = self.line, Analysis().turns(self.ending)
        return Study(self.ending, self.target, idea, line.choices, line.depth, self.origin, turns)


def examine(ending: Endgame, origin: Origin) -> FoundStudy | None:
    """Keep an ending if one lead alone succeeds, a natural one fails, and there is a lesson."""
    analysis = Analysis()
    key, *equals = analysis.best(ending)
    tricks = analysis.tricks(ending)
    if equals or all(tricks[card] == tricks[key] for card in natural_leads(ending)):
        return None
    line = solution(analysis, ending)
    ideas = ideas_in(analysis, line)
    return FoundStudy(ending, origin, tricks[key], line, ideas) if ideas else None


def mine_course(seed: int, deals: int) -> list[Study]:
    rng = Random(seed)
    finds = [
        find
        for _ in range(deals)
        for ending, origin in endings(rng, range(2, 5))
        if ending.choices == ending.hand and (find := examine(ending, origin))
    ]
    return choose_course(finds)


def choose_course(finds: list[FoundStudy]) -> list[Study]:
    """The best find for each place in the syllabus, easiest first."""
    ranked = sorted(finds, key=lambda find: find.merit, reverse=True)
    chosen: list[tuple[FoundStudy, Idea]] = []
    for stage in SYLLABUS:
        for idea in stage.ideas:
            taken = {find.shape for find, _ in chosen}
            fitting = (find for find in ranked if _fits(find, stage, idea))
            best = next((find for find in fitting if find.shape not in taken), None)
            if best is None:
                raise TooFewDeals(f"No {stage.cards}-card ending of depth {stage.depth}: {idea}.")
            chosen.append((best, idea))
    studies = [find.study(idea) for find, idea in chosen]
    return sorted(studies, key=lambda study: (len(study.hand), study.depth, study.choices))


def mine_daily(day: date) -> Study:
    """Mine a day's study, which depends on the date alone."""
    finds = _deep_finds(Random(f"daily {day}"), DAILY_CARDS[day.weekday()])
    best = max(islice(finds, DAILY_FINDS), key=lambda find: find.merit)
    return best.study(best.ideas[0])


def _fits(find: FoundStudy, stage: Stage, idea: Idea) -> bool:
    return (
        (len(find.ending.hand), find.line.depth) == (stage.cards, stage.depth)
        and find.line.choices in stage.choices
        and idea in find.ideas
    )


def _deep_finds(rng: Random, cards: int) -> Iterator[FoundStudy]:
    while True:
        for ending, origin in endings(rng, range(cards, cards + 1)):
            find = examine(ending, origin)
            if find and find.line.depth >= DAILY_DEPTH and 2 * find.target >= cards:
                yield find

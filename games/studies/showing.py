"""An attempt on the board, and the regions that a study adds round it."""

from dataclasses import dataclass, replace

from django.utils.translation import gettext as _

from accounts.preferences import Preferences
from games.board import drawing
from games.board.cards import card_name
from games.board.marker import Marker, turn
from games.board.scene import HintNote, Scene, Sitter
from games.board.solo import Playback
from games.engine import Cards, Trick, view
from games.live.regions import Blank, Region
from games.studies.attempt import Attempt, AttemptResult
from games.studies.ending import PLAYER
from games.studies.exercise import Exercise

_MATCH_ONLY = ("tally-us", "tally-them", "tally-third")


@dataclass(frozen=True, slots=True)
class Goal(Region):
    template = "studies/goal.html"
    element = "goal"

    taken: int
    target: int


@dataclass(frozen=True, slots=True)
class StudyButtons(Region):
    template = "studies/aids.html"
    element = "aids"

    hints_left: int
    may_ask: bool
    may_undo: bool
    may_restart: bool


@dataclass(frozen=True, slots=True)
class Tricks(Region):
    template = "studies/tricks.html"
    element = "tricks"
    fleeting = True

    tricks: tuple[Trick, ...]


@dataclass(frozen=True, slots=True)
class StudyVerdict(Region):
    template = "studies/verdict.html"
    element = "verdict"
    fleeting = True

    exercise: Exercise
    result: AttemptResult
    streak: int
    link: str
    past: bool

    @property
    def solved(self) -> bool:
        return self.result.tricks >= self.exercise.study.target

    @property
    def hands(self) -> list[tuple[str, Cards]]:
        return list(zip(_names(), self.exercise.study.ending.hands, strict=True))


@dataclass(frozen=True)
class StudyPage:
    exercise: Exercise
    attempt: Attempt
    revision: int
    preferences: Preferences
    frame: int | None = None  # how many cards of the line are down, while it is being played out
    asked: bool = False  # for a hint, just now

    def regions(self, streak: int, link: str) -> list[Region]:
        attempt, exercise = self.attempt, self.exercise
        result, length = attempt.result, len(attempt.line)
        # The verdict has a frame of its own, so that the last trick is seen first.
        playback = Playback(self.frame, length + bool(result))
        scene = self._scene(playback.frame, playback.settled)
        sight = scene.view
        marker = Marker(sight.phase, self.revision, PLAYER, str(self.revision), turn=turn(scene))
        return [
            *(each for each in drawing.regions(scene, marker) if each.id not in _MATCH_ONLY),
            Goal(sight.taken[0], exercise.study.target),
            StudyButtons(attempt.hints_left, scene.my_turn, bool(attempt.cards), attempt.begun),
            Tricks(sight.tricks),
            playback.region(exercise.url, str(self.revision), sight),
            StudyVerdict(exercise, result, streak, link, exercise.is_past)
            if result and playback.settled
            else Blank("verdict"),
        ]

    def _scene(self, frame: int, settled: bool) -> Scene:
        state = self.attempt.state(frame)
        # After an undo, a forced card that played itself would bar the way further back.
        auto_forced = self.preferences.auto_forced and self.frame is not None
        return Scene(
            view(state, PLAYER),
            tuple(map(Sitter, _names())),
            preferences=replace(self.preferences, auto_forced=auto_forced),
            open_hands=state.deal.hands,
            keeps_score=False,
            hint=self._hint() if settled else None,
        )

    def _hint(self) -> HintNote | None:
        attempt = self.attempt
        if attempt.hint and (self.asked or attempt.cards in attempt.hinted):
            return HintNote(
                attempt.hint, _("Play the %(card)s.") % {"card": card_name(attempt.hint)}
            )
        if not self.asked:
            return None
        if attempt.in_reach:
            return HintNote("", _("You have used both hints."))
        return HintNote("", _("The target is out of reach now. Undo, or restart."))


def _names() -> list[str]:
    return [_("South"), _("East"), _("Partner"), _("West")]

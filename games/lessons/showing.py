"""A lesson on the board, and the teacher's note under it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from accounts.preferences import Preferences
from games import engine
from games.board import drawing
from games.board.cards import draw_code
from games.board.contrasts import tell
from games.board.marker import Marker, turn
from games.board.parts.asks import Call
from games.board.parts.hand import Hand
from games.board.scene import HintNote, Scene, Sitter
from games.board.solo import Playback
from games.bots.contrasting import contrast
from games.engine import Phase
from games.lessons.first_deal import FIRST_DEAL
from games.lessons.script import LEARNER, Script, action_for
from games.lessons.syllabus import FOLLOWING
from games.lessons.walk import LessonState
from games.live.regions import Blank, Region

_CARD = re.compile(r"\{(\w\w)\}")


@dataclass(frozen=True, slots=True)
class LessonText(Region):
    template = "lessons/teaching.html"
    element = "teaching"

    words: SafeString
    step: int
    last: int
    corrects: bool
    waits: bool  # while the cards of the step before are played out


@dataclass(frozen=True, slots=True)
class NextStepButton(Region):
    template = "lessons/onward.html"
    element = "next-deal"


@dataclass(frozen=True, slots=True)
class LessonEnd(Region):
    """Where to go after a lesson. It takes the place of the hand."""

    template = "lessons/graduation.html"
    element = "hand"

    first: bool
    following: Script | None


@dataclass(frozen=True, slots=True)
class LessonOver(Region):
    """In place of whose turn it is, since a lesson may end in the middle of a deal."""

    template = "lessons/over.html"
    element = "status"


@dataclass(frozen=True)
class LessonPage:
    walk: LessonState
    preferences: Preferences
    frame: int | None = None
    refused: str = ""  # the wrong answer that has just been taken back

    def regions(self) -> Iterator[Region]:
        walk, playback = self.walk, Playback(self.frame, len(self.walk.states) - 1)
        settled, number = playback.settled, len(walk.answers)
        scene = Scene(
            engine.view(walk.states[playback.frame], LEARNER),
            tuple(map(Sitter, _names())),
            preferences=replace(self.preferences, auto_forced=False),
            playable=settled and bool(walk.step.answers),
            hint=HintNote(" ".join(walk.right), "") if self.refused else None,
        )
        over = settled and walk.finished
        phase = Phase.FINISHED if over else scene.view.phase
        marker = Marker(phase, number, LEARNER, walk.prompt, turn=turn(scene))
        yield from map(self._narrowed, drawing.regions(scene, marker))
        yield Blank("deal")
        yield playback.region(walk.script.url, walk.prompt, scene.view)
        words = walk.script.steps[max(number - (not settled), 0)].words
        said = self._correction() if self.refused else _with_cards(str(words))
        yield LessonText(said, number, len(walk.script.steps) - 1, bool(self.refused), not settled)
        if over:
            yield LessonOver()
            yield LessonEnd(walk.script is FIRST_DEAL, FOLLOWING.get(walk.script.slug))
        elif settled and not walk.step.answers:
            yield NextStepButton()

    def _narrowed(self, region: Region) -> Region:
        """Offer only the right answers, after a wrong one."""
        right = self.walk.right
        if self.refused and isinstance(region, Call):
            return replace(region, suits=tuple(right))
        if self.refused and isinstance(region, Hand) and self.walk.state.deal.phase is Phase.PLAY:
            cards = (c if c.card in right else replace(c, use="illegal") for c in region.cards)
            return replace(region, cards=tuple(cards))
        return region

    def _correction(self) -> SafeString:
        walk = self.walk
        view = engine.view(walk.state, LEARNER)
        if walk.step.wrong:
            return _with_cards(str(walk.step.wrong))
        if self.refused not in (action.argument for action in view.legal):
            return escape(_("You must follow suit."))
        wrong, right = (action_for(walk.state, each) for each in (self.refused, walk.right[0]))
        facts = contrast(view, wrong, right)
        return tell(facts, _names()) or _with_cards(str(walk.step.words))


def _with_cards(words: str) -> SafeString:
    return SafeString(_CARD.sub(lambda found: draw_code(found[1]), escape(words)))


def _names() -> list[str]:
    return [_("South"), _("East"), _("North"), _("West")]

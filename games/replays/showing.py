"""One position of a replay, as the regions of the board."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.viewer import Viewer
from games import engine
from games.board import drawing
from games.board.marker import Marker, turn
from games.board.parts.hand import Hand, held
from games.board.parts.news import News
from games.board.scene import HintNote, Scene, Sitter
from games.engine import YES, Phase, Verb
from games.live.regions import Blank, Region
from games.matches.lineup import Occupant
from games.matches.models import Match
from games.replays.advice import Advice, advise, signed
from games.replays.archive import own_seat
from games.replays.parts import (
    Caption,
    Contents,
    DealLink,
    DealOutcome,
    DeckOrder,
    PositionLinks,
    ShuffleSummary,
)
from games.replays.report import KeyDecision, ReviewReport
from games.replays.second_try import in_play
from games.replays.spot import ReplayPosition
from games.replays.timeline import Chapter, Frame, Timeline


@dataclass(frozen=True)
class ReplayPage:
    match: Match
    timeline: Timeline
    report: ReviewReport
    spot: ReplayPosition
    viewer: Viewer

    @cached_property
    def lineup(self) -> tuple[Occupant, ...]:
        return self.match.lineup()

    @cached_property
    def names(self) -> list[str]:
        return [each.name or _("Anonymous") for each in self.lineup]

    @property
    def position(self) -> Frame:
        return self.timeline.positions[self.spot.at]

    @cached_property
    def own_seat(self) -> int | None:
        return own_seat(self.match, self.viewer.id)

    def address(self, name: str = "replay", *more: int) -> str:
        """The URL of one of this replay's pages, be it of the match or of one deal."""
        deal = [] if self.timeline.deal is None else [self.timeline.deal]
        return reverse(f"replays:{name}", args=[self.match.key, *deal, *more])

    @property
    def _at_the_end(self) -> bool:
        return self.timeline.deal is None and self.spot.at == self.timeline.last

    @property
    def _coached(self) -> bool:
        return bool(self.report.considered) or self.spot.seat is not None

    def regions(self) -> list[Region]:
        advice, last = self._advice(), self._at_the_end
        scene = self._scene(advice.moment if advice else None)
        marker = Marker(
            Phase.FINISHED if last else scene.view.phase,
            self.spot.at,
            match=self.match.key if last else None,
            deal=scene.view.number,
            turn="" if last else turn(scene),
        )
        return [
            *drawing.regions(scene, marker),
            *self._own_parts(scene),
            advice or Blank(Advice.element),
            self._detours(),
        ]

    def _advice(self) -> Advice | None:
        """The coach's note. It names cards, so there is none about a hand that is not on show."""
        at, chosen = self.spot.at, self.timeline.choice_at(self.spot.at)
        if chosen is None or not self._coached or self.spot.seat not in (None, chosen.seat):
            return None
        view, moment = engine.view(self.position.state, chosen.seat), self.report.moment_at(at)
        advice = advise(view, chosen, self.names, moment, considered=at in self.report.considered)
        return advice and replace(advice, own=chosen.seat == self.own_seat)

    def _detours(self) -> PositionLinks:
        at, chapter = self.spot.at, self.timeline.chapter_at(self.spot.at)
        mistake = self.report.next_mistake(at, self.own_seat)
        second_try = ""
        if chapter:
            at = at if in_play(self.position.state) else chapter.first
            seats = self.spot.seat, self.own_seat, self.timeline.positions[at].state.deal.turn, 0
            second_try = self.address("try", at, next(seat for seat in seats if seat is not None))
        return PositionLinks(second_try, mistake.spot if mistake else None, self._coached)

    def _scene(self, moment: KeyDecision | None) -> Scene:
        """The scene, always a spectator's, so that every seat and side goes by its name."""
        state, seat = self.position.state, self.spot.seat
        sitters = tuple(
            Sitter(
                name,
                bot=control.level or "",
                stand_in=control.stand_in,
                left=control.left,
            )
            for name, control in zip(self.names, self.position.controls, strict=True)
        )
        scene = Scene(
            engine.view(state, None),
            sitters,
            bottom=(self.own_seat or 0) if seat is None else seat,
            preferences=self.viewer.preferences,
            playable=False,
            open_hands=state.deal.hands if seat is None else None,
        )
        if moment and moment.mark and moment.better:
            scene.hint = HintNote(moment.better.argument, "")
        if moment:
            scene.labels = {each.argument: signed(worth) for each, worth in moment.values.items()}
        return scene

    def _own_parts(self, scene: Scene) -> Iterator[Region]:
        state, seat = self.position.state, self.spot.seat
        chapter = self.timeline.chapter_at(self.spot.at)
        if seat is not None and (hand := engine.view(state, seat).hand):
            yield Hand(held(scene, hand), self.names[seat])
        if self._at_the_end:
            winner = self.match.winner
            winners = () if winner is None else tuple(self.names[winner :: state.rules.sides])
            yield DealOutcome(self.match.ending, winners)
        elif caption := self._caption():
            yield caption
        if chapter and chapter.first == self.spot.at:
            dealer, cutter = self.names[scene.view.dealer], self.names[scene.view.cutter]
            yield ShuffleSummary(
                state.deal.shuffling, dealer, cutter, chapter.shuffled_by_bot, chapter.cut_by_bot
            )
        yield Blank(News.element)  # the caption says as much, and covers no hand
        yield self._contents(scene, chapter)
        yield DeckOrder(state.deal.deck) if chapter and seat is None else Blank(DeckOrder.element)

    def _caption(self) -> Caption | None:
        action, deal = self.position.action, self.position.state.deal
        if action is None or action.seat is None:
            return None
        private = action.verb is Verb.HALF and self.spot.seat not in (None, action.seat)
        if action.verb is Verb.CLOSE or private:
            lone = deal.lone
            return None if lone is None else Caption(action.verb, YES, self.names[lone], False)
        if action.verb is Verb.CHALLENGE and deal.challenges[-1].revoke:
            return None  # the verdict tells of it
        partners = (None, deal.lone, deal.sitting_out)
        secret = action.verb is Verb.GIVE and self.spot.seat not in partners
        argument = "" if secret else action.argument
        if action.verb is Verb.BLIND:
            argument = str(deal.trump_card)
        by_bot, before = self.position.by_bot, self.spot.at - 1
        asked = (by_bot or self.position.controls[action.seat].level) and not secret
        explained = asked and self.timeline.choice_at(before)
        why = ReplayPosition(before, action.seat) if explained else None
        return Caption(action.verb, argument, self.names[action.seat], by_bot, why)

    def _contents(self, scene: Scene, chapter: Chapter | None) -> Contents:
        leads = chapter.tricks if chapter else ()
        return Contents(
            tuple(self._link(each, scene.sides()) for each in self.timeline.chapters),
            chapter.first if chapter else None,
            tuple(ReplayPosition(at, self.spot.seat) for at in leads),
            sum(at <= self.spot.at for at in leads),
        )

    def _link(self, chapter: Chapter, sides: list[int]) -> DealLink:
        end = self.timeline.positions[chapter.last].state
        return DealLink(
            ReplayPosition(chapter.first, self.spot.seat),
            chapter.number,
            end.deal.trump,
            end.results[-1] if len(end.results) > end.deal.number else None,
            tuple(end.deal.taken[side] for side in sides),
            tuple(end.score[side] for side in sides),
        )

"""One position of a replay, as the regions of the board."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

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
from games.replays.parts import (
    Advice,
    Caption,
    Contents,
    DealLink,
    DealOutcome,
    DeckOrder,
    Shuffling,
)
from games.replays.report import Moment, ReviewReport
from games.replays.spot import Spot
from games.replays.timeline import Chapter, Frame, Timeline

_LIVE_ONLY = ("sheet", "accusations")


def own_seat(match: Match, viewer: Viewer) -> int | None:
    seats = (each.number for each in match.participants.all() if each.player_id == viewer.id)
    return None if viewer.id is None else next(seats, None)


@dataclass(frozen=True)
class ReplayPage:
    match: Match
    timeline: Timeline
    report: ReviewReport
    spot: Spot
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

    def regions(self) -> list[Region]:
        moment = self._moment()
        scene = self._scene(moment)
        view, last = scene.view, self.spot.at == self.timeline.last
        marker = Marker(
            Phase.FINISHED if last else view.phase,
            self.spot.at,
            match=self.match.key if last else None,
            deal=view.number,
            turn="" if last else turn(scene),
        )
        advice = Advice(moment, self.names[moment.seat]) if moment else Blank(Advice.element)
        regions = [*drawing.regions(scene, marker), *self._own_parts(scene), advice]
        return list({each.id: each for each in regions if each.id not in _LIVE_ONLY}.values())

    def _moment(self) -> Moment | None:
        """The coach names cards, so it keeps quiet about hands that are not on show."""
        moment = self.report.moment_at(self.spot.at)
        if moment is None or self.spot.seat not in (None, moment.seat):
            return None
        return moment if moment.mark or moment.missed_in_hindsight else None

    def _scene(self, moment: Moment | None) -> Scene:
        """Always a spectator's, so that every seat and side goes by its name."""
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
            bottom=(own_seat(self.match, self.viewer) or 0) if seat is None else seat,
            preferences=self.viewer.preferences,
            playable=False,
            open_hands=state.deal.hands if seat is None else None,
        )
        if moment and moment.mark and moment.better:
            scene.hint = HintNote(moment.better.argument, "")
            scene.labels = {moment.chosen.argument: moment.mark.sign}
        return scene

    def _own_parts(self, scene: Scene) -> Iterator[Region]:
        state, seat = self.position.state, self.spot.seat
        chapter = self.timeline.chapter_at(self.spot.at)
        if seat is not None and (hand := engine.view(state, seat).hand):
            yield Hand(held(scene, hand), self.names[seat])
        if self.spot.at == self.timeline.last:
            winner = self.match.winner
            winners = () if winner is None else tuple(self.names[winner :: state.rules.sides])
            yield DealOutcome(self.match.ending, winners)
        elif caption := self._caption():
            yield caption
        if chapter and chapter.first == self.spot.at:
            dealer, cutter = self.names[scene.view.dealer], self.names[scene.view.cutter]
            yield Shuffling(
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
        return Caption(action.verb, argument, self.names[action.seat], self.position.by_bot)

    def _contents(self, scene: Scene, chapter: Chapter | None) -> Contents:
        leads = chapter.tricks if chapter else ()
        return Contents(
            tuple(self._link(each, scene.sides()) for each in self.timeline.chapters),
            chapter.first if chapter else None,
            tuple(Spot(at, self.spot.seat) for at in leads),
            sum(at <= self.spot.at for at in leads),
        )

    def _link(self, chapter: Chapter, sides: list[int]) -> DealLink:
        end = self.timeline.positions[chapter.last].state
        return DealLink(
            Spot(chapter.first, self.spot.seat),
            chapter.number,
            end.deal.trump,
            end.results[-1] if len(end.results) > end.deal.number else None,
            tuple(end.deal.taken[side] for side in sides),
            tuple(end.score[side] for side in sides),
        )

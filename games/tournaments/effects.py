"""What a change to a tournament would do, so that its organiser is told first."""

import hashlib
from dataclasses import dataclass

from games.tournaments.models import Fixture, Format, Pair
from games.tournaments.programme import Programme


def under_way(fixture: Fixture) -> bool:
    """Whether an open game is being played, or has been and awaits confirmation."""
    return fixture.playing or bool(fixture.reported)


@dataclass(frozen=True)
class KnockOnEffects:
    changed: list[tuple[Fixture, Fixture]]  # each as it was, and as it would be
    dropped: list[Fixture]
    added: list[Fixture]
    moved: list[tuple[Pair, int, int]]  # from one place to another
    later_rounds_stand: bool

    @classmethod
    def between(cls, before: Programme, after: Programme) -> "KnockOnEffects":
        old, new = ({each.pk: each for each in state.fixtures} for state in (before, after))
        changed = [
            (old[pk], new[pk]) for pk in old if pk in new and old[pk].result != new[pk].result
        ]
        dropped = [old[pk] for pk in old if pk not in new]
        # Until a knockout has ended, everybody who is still in it is first.
        ranked = (before.finished and after.finished) or after.tournament.format != Format.KNOCKOUT
        places = {each.pair: each.place for each in before.standings}
        moved = [
            (after.pairs[each.pair], places[each.pair], each.place)
            for each in after.standings
            if places.get(each.pair, each.place) != each.place and ranked
        ]
        earlier = any(was.round < after.round for was, _now in changed)
        added = [new[pk] for pk in new if pk not in old]
        return cls(changed, dropped, added, moved, earlier and not dropped)

    @property
    def lost(self) -> list[Fixture]:
        """The games, played or being played, that would count for nothing."""
        stopped = [
            was
            for was, now in self.changed
            if was.playing or (was.report.score and not now.result.score)
        ]
        return stopped + [each for each in self.dropped if each.result.score or under_way(each)]

    @property
    def unplayed(self) -> list[Fixture]:
        return [each for each in self.dropped if each not in self.lost]

    @property
    def corrects(self) -> bool:
        return bool(self.dropped) or any(was.decided for was, _now in self.changed)

    @property
    def mark(self) -> str:
        """A digest of the games that are touched, to tell if they change after being shown."""
        touched = [*(each for pair in self.changed for each in pair), *self.dropped]
        facts = [(each.pk, each.outcome, under_way(each)) for each in touched]
        return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


class Unconfirmed(Exception):
    """A change needs confirming: nothing was done, until it is sent with the effects' mark."""

    def __init__(self, effects: KnockOnEffects) -> None:
        self.effects = effects


@dataclass(frozen=True)
class Requester:
    """Who makes a change, and what they have been shown. The site itself has no player."""

    player_id: int | None = None
    agreed: str = ""  # the mark of the effects
    careful: bool = False  # wants to see any correction first, not only one that loses a game
    final: bool = False  # a moderator's word, which waits for nobody

    def check(self, effects: KnockOnEffects) -> None:
        needed = not self.final and (effects.lost or (self.careful and effects.corrects))
        if needed and self.agreed != effects.mark:
            raise Unconfirmed(effects)

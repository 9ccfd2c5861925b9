"""How one match moves its players' ratings. Pure."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from openskill.models import BradleyTerryFull

from games.bots import Level
from ratings.outcomes import Outcome
from ratings.standing import START, START_SIGMA, Change, Rival, Standing

GENERIC_STRENGTH = 1450
BOT_STRENGTH = {Level.BEGINNER: 1300, Level.CLUB: 1500, Level.EXPERT: 1650}
FIXED_SIGMA = 60.0

_MODEL = BradleyTerryFull(mu=START, sigma=START_SIGMA, beta=200, tau=6)
_RANK = {Outcome.WON: 1, Outcome.DRAWN: 2, Outcome.LOST: 3, Outcome.LEFT: 3}
_OPPONENTS_RANK = 2


@dataclass(frozen=True, slots=True)
class Entrant:
    """A seat of a rated match."""

    side: int
    outcome: Outcome
    person: int | None = None
    ranked: bool = False
    bot: Level | None = None  # also the stand-in of somebody who left in the free rounds
    late: bool = False  # a bot's seat, which a person took over

    @property
    def rated(self) -> bool:
        return self.ranked and self.bot is None


def changes(
    entrants: Sequence[Entrant], standings: Mapping[int, Standing], at: datetime
) -> dict[int, Change]:
    """The change for each person whose rating moves. `standings` has everybody who is rated."""
    return {
        entrant.person: _change(entrant, standings[entrant.person], entrants, standings, at)
        for entrant in entrants
        if entrant.person and entrant.rated and entrant.outcome is not Outcome.NONE
    }


def _change(
    entrant: Entrant,
    own: Standing,
    entrants: Sequence[Entrant],
    standings: Mapping[int, Standing],
    at: datetime,
) -> Change:
    partners = [each for each in entrants if each.side == entrant.side and each is not entrant]
    opponents = _opponents(entrant, entrants)
    sides = [[entrant, *partners]] + [
        [each for each in opponents if each.side == side]
        for side in sorted({each.side for each in opponents})
    ]
    teams = [[_MODEL.rating(*_strength(each, standings)) for each in side] for side in sides]
    ranks: list[float] = [_RANK[entrant.outcome], *[_OPPONENTS_RANK] * (len(sides) - 1)]
    estimate = _MODEL.rate(teams, ranks=ranks)[0][0]

    rivals = tuple(
        Rival(each.person, each.rated, each.rated and not standings[each.person].provisional)
        for each in opponents
        if each.person
    )
    gain, weight = estimate.mu - own.mu, own.weight(rivals, at)
    if gain > 0 and any(each.late for each in opponents):
        return Change(own.points, own.points, own.mu, own.sigma, 0, rivals, at)
    if entrant.outcome is not Outcome.LEFT:
        weight *= own.room(gain, rivals)
    mu = own.mu + weight * gain
    sigma = own.sigma + weight * (estimate.sigma - own.sigma)
    return Change(own.points, _shown(own, mu, entrant.outcome), mu, sigma, weight, rivals, at)


def _opponents(entrant: Entrant, entrants: Sequence[Entrant]) -> list[Entrant]:
    """Whom an entrant is rated against. Of three, two losers did not lose to each other."""
    others = [each for each in entrants if each.side != entrant.side]
    winning = {each.side for each in others if each.outcome is Outcome.WON}
    return [each for each in others if each.side in winning] or others


def _strength(entrant: Entrant, standings: Mapping[int, Standing]) -> tuple[float, float]:
    if entrant.person and entrant.rated:
        return standings[entrant.person].mu, standings[entrant.person].sigma
    return BOT_STRENGTH[entrant.bot] if entrant.bot else GENERIC_STRENGTH, FIXED_SIGMA


def _shown(own: Standing, mu: float, outcome: Outcome) -> int:
    """The estimate, except that every win shows a gain and every loss a fall."""
    if outcome is Outcome.WON:
        return max(round(mu), own.points + 1)
    if outcome is Outcome.DRAWN:
        return own.points + round(mu - own.mu)
    return min(round(mu), own.points - 1)

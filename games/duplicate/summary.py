"""A player's own set: each board beside par, and what they add up to."""

from dataclasses import dataclass

from django.db.models.functions import Length

from games import days
from games.duplicate.models import Scorecard
from games.duplicate.ranking import RankedScorecard, Ranking
from games.matches.boards import BOARDS


@dataclass(frozen=True, slots=True)
class SetSummary:
    placing: RankedScorecard
    par: Scorecard | None
    ranked: int  # how many have a place
    streak: int

    @property
    def boards(self) -> list[tuple[int, int | None, float]]:
        """The margin, the par and the percentage of each board that has been played."""
        par = self.par.margins if self.par else [None] * BOARDS
        return list(zip(self.placing.scorecard.margins, par, self.placing.by_board, strict=False))

    @property
    def marks(self) -> str:
        """A coloured square for each board: below, at or above par. It gives no cards away."""
        compared = ((own > par) - (own < par) for own, par, _ in self.boards if par is not None)
        return "".join("🟥🟨🟩"[each + 1] for each in compared)


def summary_of(scorecard: Scorecard, ranking: Ranking) -> SetSummary:
    streak = streak_of(scorecard.player_id) if scorecard.player_id and scorecard.contest.day else 0
    return SetSummary(ranking.placing(scorecard), scorecard.contest.par, len(ranking.order), streak)


def streak_of(player_id: int) -> int:
    """The player's streak. A finished set counts for when it was begun, however long it took."""
    own = Scorecard.objects.filter(player=player_id, contest__day__isnull=False)
    finished = own.alias(boards=Length("scored")).filter(boards=BOARDS)
    played = finished.values_list("contest__day", "started_at")
    return days.streak((day, at) for day, at in played if day)

"""How a player is coming on, by the reviews of their own play."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from statistics import fmean

from django.db.models import F

from games.matches.models import Participant
from games.replays.marks import accuracy
from games.replays.models import COACH_VERSION, Judgement
from games.replays.weaknesses import Weakness

RECENT = 20  # reviewed matches
_LATELY = 5


@dataclass(frozen=True, slots=True)
class Improvement:
    accuracies: tuple[tuple[str, int], ...]  # each wholly reviewed match's key, oldest first
    weakness: Weakness | None
    times: int  # that it was seen

    @property
    def lately(self) -> int | None:
        return _mean(self.accuracies[-self._span :])

    @property
    def earlier(self) -> int | None:
        return _mean(self.accuracies[: -self._span])

    @property
    def _span(self) -> int:
        return min(max(len(self.accuracies) // 2, 1), _LATELY)


def improvement_of(player_id: int) -> Improvement:
    # A seat that was taken over from a bot has the bot's choices too.
    places = Participant.objects.filter(
        player=player_id, level="", match__review__version=COACH_VERSION
    )
    recent = list(places.order_by("-match_id").values_list("match_id", flat=True)[:RECENT])
    judged = Judgement.objects.filter(
        review__in=recent,
        review__match__participants__player=player_id,
        seat=F("review__match__participants__number"),
    ).order_by("review_id")
    losses: defaultdict[str, list[float]] = defaultdict(list)
    seen: Counter[str] = Counter()
    for key, whole, finished, loss, weakness in judged.values_list(
        "review__match__key", "review__whole", "review__finished", "loss", "weakness"
    ):
        if whole and finished:
            losses[key].append(loss)
        if weakness:
            seen[weakness] += 1
    accuracies = tuple((key, accuracy(each) or 0) for key, each in losses.items())
    commonest, times = next(iter(seen.most_common(1)), ("", 0))
    return Improvement(accuracies, Weakness(commonest) if times else None, times)


def _mean(accuracies: tuple[tuple[str, int], ...]) -> int | None:
    return round(fmean(percent for _, percent in accuracies)) if accuracies else None

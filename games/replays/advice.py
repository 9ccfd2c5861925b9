"""The coach's note on one call, card or answer: what it was worth, and why."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.board.contrasts import tell
from games.board.reasons import describe
from games.bots import explain
from games.bots.contrasting import contrast
from games.bots.knowledge import options
from games.engine import Action, Verb, View
from games.live.regions import Region
from games.replays.report import KeyDecision

_CLEARLY = 0.05  # tokens: less would be shown as 0.0


@dataclass(frozen=True, slots=True)
class Advice(Region):
    template = "replays/advice.html"
    element = "advice"
    fleeting = True

    chosen: Action
    name: str
    reason: SafeString
    moment: KeyDecision | None
    own: bool = False  # the reason says “you”, so anybody else's choice must be named

    @property
    def calls(self) -> list[tuple[Action, str]]:
        """What each call or answer is worth. Cards wear their own values."""
        if self.moment is None or self.chosen.verb is Verb.PLAY:
            return []
        kinds = {(a.verb, a.verb is Verb.BLIND or a.argument): a for a in self.moment.values}
        return [(each, signed(self.moment.values[each])) for each in kinds.values()]


def signed(tokens: float) -> str:
    return f"{tokens:+.1f}".replace("-", "−") if round(tokens, 1) else "0"


def advise(
    view: View,
    chosen: Action,
    names: Sequence[str],
    moment: KeyDecision | None,
    *,
    considered: bool,
) -> Advice | None:
    """The note on a choice; None for a revoke. `considered` with no moment means all are equal."""
    if view.seat is None or chosen not in options(view):
        return None
    if moment and moment.mark:
        reason = _against(view, moment, names)
    elif considered and not moment and len(options(view)) > 1:
        reason = escape(_("Every choice here is worth the same."))
    else:
        reason = _for(view, chosen, names, moment)
    return Advice(chosen, names[view.seat], reason, moment)


def _against(view: View, moment: KeyDecision, names: Sequence[str]) -> SafeString:
    assert moment.better
    if facts := contrast(view, moment.chosen, moment.better):
        return tell(facts, names)
    gamble = moment.better.verb is Verb.HALF or moment.better.verb is not moment.chosen.verb
    if gamble and moment.reason:
        return escape(describe(moment.reason))
    words = _("Over the ways that the cards could lie, it gains %(tokens)s tokens on average.")
    return escape(words % {"tokens": f"{moment.loss:.1f}"})


def _for(
    view: View, chosen: Action, names: Sequence[str], moment: KeyDecision | None
) -> SafeString:
    """Say how the choice differs from the best of the worse ones."""
    values = moment.values if moment else {}
    rivals = list(options(view)) if view.rules.players == 4 else []
    if values:
        worse = (each for each in values if values[chosen] - values[each] >= _CLEARLY)
        rivals = sorted(worse, key=lambda each: -values[each])
    if facts := next(filter(None, (contrast(view, each, chosen) for each in rivals)), None):
        return tell(facts, names)
    if not values:
        return escape(describe(explain(view, chosen)))
    return escape(_("Nothing else does clearly better."))

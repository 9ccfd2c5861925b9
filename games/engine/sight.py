"""What a seat may know. A view lists it; nothing is hidden by being deleted."""

from dataclasses import dataclass

from games.engine.actions import YES, Action, Verb
from games.engine.cards import Card, Cards, Suit, in_order
from games.engine.deck import meter
from games.engine.legal import awaited, legal_actions
from games.engine.rules import Rules
from games.engine.state import Challenge, Deal, Phase, Result, State
from games.engine.tricks import Play, Trick


@dataclass(frozen=True, slots=True)
class View:
    rules: Rules
    seat: int | None  # None for a spectator
    score: tuple[int, ...]
    carried: int
    results: tuple[Result, ...]
    winner: int | None
    number: int  # of the deal, from 0
    dealer: int
    phase: Phase
    awaited: tuple[int, ...]
    hand: Cards  # in order; empty under the red cross
    counts: tuple[int, ...]  # how many cards each seat holds
    barred: int | None  # the seat whose cards lie under the red cross
    stock: int  # how many cards are undealt
    trump: Suit | None
    trump_card: Card | None
    trick: tuple[Play, ...]
    tricks: tuple[Trick, ...]
    taken: tuple[int, ...]
    announced_by: int | None
    lone: int | None
    sitting_out: int | None
    challenges: tuple[Challenge, ...]
    shuffling: tuple[Action, ...]
    actions: tuple[Action, ...]  # after the cut, as this seat saw them
    legal: tuple[Action, ...]

    @property
    def caller(self) -> int:
        return self.rules.caller(self.dealer)

    @property
    def cutter(self) -> int:
        return self.rules.cutter(self.dealer)

    @property
    def mixed(self) -> int:
        """The mixing meter, from 0 to 100."""
        return meter(self.shuffling)


def view(state: State, seat: int | None) -> View:
    rules, deal = state.rules, state.deal
    before_call = deal.stock and deal.trump is None
    barred = rules.partner(rules.caller(deal.dealer)) if before_call else None
    return View(
        rules=rules,
        seat=seat,
        score=state.score,
        carried=state.carried,
        results=state.results,
        winner=state.winner,
        number=deal.number,
        dealer=deal.dealer,
        phase=deal.phase,
        awaited=awaited(state),
        hand=() if seat is None or seat == barred else in_order(deal.hands[seat]),
        counts=tuple(map(len, deal.hands)),
        barred=barred,
        stock=len(deal.stock),
        trump=deal.trump,
        trump_card=deal.trump_card,
        trick=deal.trick,
        tricks=deal.tricks,
        taken=deal.taken,
        announced_by=deal.announced_by,
        lone=deal.lone,
        sitting_out=deal.sitting_out,
        challenges=deal.challenges,
        shuffling=deal.shuffling,
        actions=_seen(deal, seat) if rules.partner_close else deal.actions,
        legal=() if seat is None else legal_actions(state, seat),
    )


def _seen(deal: Deal, seat: int | None) -> tuple[Action, ...]:
    """A wish to play alone is private unless granted, and so are the cards exchanged."""
    seen = []
    for action in deal.actions:
        if action.verb is Verb.CLOSE:
            if action.seat == seat or (action.seat, action.argument) == (deal.lone, YES):
                seen.append(action)
        elif action.verb is Verb.GIVE and seat not in (deal.lone, deal.sitting_out):
            seen.append(Action(action.seat, Verb.GIVE))
        else:
            seen.append(action)
    return tuple(seen)


def decision(state: State) -> str:
    """Names what the table is waiting for.

    It holds through shuffle gestures, other seats' answers to partner close, and challenges.
    """
    deal = state.deal
    return f"{deal.number}.{deal.phase}.{sum(map(len, deal.hands))}.{len(deal.tricks)}.{deal.turn}"

"""What a seat may know. A view lists it; nothing is hidden by being deleted."""

from dataclasses import dataclass
from typing import assert_never

from games.engine.actions import YES, Action, Verb
from games.engine.cards import Card, Cards, Suit, in_order
from games.engine.copying import replace
from games.engine.deck import meter
from games.engine.legal import awaited, legal_actions
from games.engine.rules import Rules
from games.engine.state import Challenge, Deal, Phase, Result, State, Undertaking, all_boards_played
from games.engine.tricks import Play, Trick


@dataclass(frozen=True)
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
    undertaking: Undertaking | None = None  # the lone player's

    @property
    def over(self) -> bool:
        return self.winner is not None or all_boards_played(self.rules, self.results)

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
    return from_seat(_public(state), state, seat)


def from_seat(public: View, state: State, seat: int | None) -> View:
    """Add what only `seat` knows to a spectator's view of `state`, which a table can share."""
    if seat is None:
        return public
    return replace(
        public,
        seat=seat,
        hand=() if seat == public.barred else in_order(state.deal.hands[seat]),
        actions=public.actions if public.actions is state.deal.actions else _seen(state.deal, seat),
        legal=legal_actions(state, seat),
    )


def _public(state: State) -> View:
    rules, deal = state.rules, state.deal
    return View(
        rules=rules,
        seat=None,
        score=state.score,
        carried=state.carried,
        results=state.results,
        winner=state.winner,
        number=deal.number,
        dealer=deal.dealer,
        phase=deal.phase,
        awaited=awaited(state),
        hand=(),
        counts=tuple(map(len, deal.hands)),
        barred=rules.partner(rules.caller(deal.dealer)) if _before_call(deal) else None,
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
        actions=_seen(deal, None),
        legal=(),
        undertaking=deal.undertaking,
    )


def _before_call(deal: Deal) -> bool:
    match phase := deal.phase:
        case Phase.PLAY | Phase.KAPOTHI | Phase.CHALLENGE | Phase.SHUFFLE | Phase.CUT:
            return False
        case Phase.HALF | Phase.CLOSE | Phase.EXCHANGE:
            return False
        case Phase.TRUMP | Phase.SCORED | Phase.FINISHED:  # a throw-in leaves the cross in place
            return deal.trump is None and deal.lone is None
    assert_never(phase)


def _seen(deal: Deal, seat: int | None) -> tuple[Action, ...]:
    """The deal's actions as a seat saw them: the very same tuple, if it saw them all."""
    play = Verb.PLAY  # nearly all are
    seen = [each if each.verb is play else _as_seen(each, deal, seat) for each in deal.actions]
    return deal.actions if tuple(seen) == deal.actions else tuple(filter(None, seen))


def _as_seen(action: Action, deal: Deal, seat: int | None) -> Action | None:
    """What a seat may know of an action: not exchanged cards, nor ungranted lone wishes."""
    match verb := action.verb:
        case Verb.PLAY | Verb.TRUMP | Verb.BLIND | Verb.RESHUFFLE | Verb.KAPOTHI | Verb.CHALLENGE:
            return action
        case Verb.HALF | Verb.CLOSE:
            granted = (action.seat, action.argument) == (deal.lone, YES)
            return action if granted or action.seat == seat else None
        case Verb.GIVE:
            partners = seat in (deal.lone, deal.sitting_out)
            return action if partners else Action(action.seat, Verb.GIVE)
        case Verb.WASH | Verb.CHOP | Verb.RIFFLE | Verb.DEAL | Verb.SHUFFLE | Verb.CUT:
            return None  # a deal keeps these apart, as its `shuffling`
        case Verb.DECLINE | Verb.INSIST | Verb.SETTLE | Verb.NEXT:
            return None
    assert_never(verb)


def decision(state: State) -> str:
    """Names what the table is waiting for.

    It holds through shuffle gestures, other seats' answers to an offer, and challenges.
    """
    deal = state.deal
    return f"{deal.number}.{deal.phase}.{sum(map(len, deal.hands))}.{len(deal.tricks)}.{deal.turn}"

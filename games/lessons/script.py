"""What a lesson is made of. The learner is seat 0."""

from dataclasses import dataclass
from random import Random
from typing import TYPE_CHECKING

from django.urls import reverse

from games import engine
from games.engine import DECK, Action, Rules, State
from games.engine.cards import without

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

LEARNER = 0
RULES = Rules(shuffle="automatic", short_trump_redeal=False)


@dataclass(frozen=True)
class Layout:
    """A deal, from the learner's hand round. Each hand begins with its first four cards."""

    hands: tuple[str, ...]
    caller: int = LEARNER
    played: str = ""  # the call and the cards, before the learner looks

    def state(self) -> State:
        given = " ".join(self.hands).split()
        spare = without(DECK, *given)
        cards = given + Random(0).sample(spare, len(spare))
        hands = [cards[8 * seat : 8 * seat + 8] for seat in RULES.seats]
        in_turn = hands[self.caller :] + hands[: self.caller]
        deck = [card for batch in (0, 4) for hand in in_turn for card in hand[batch : batch + 4]]
        state = engine.deal_from(engine.start(RULES, deck, (self.caller - 1) % 4), deck)
        for argument in self.played.split():
            state = engine.apply(state, action_for(state, argument))
        return state


@dataclass(frozen=True)
class LessonStep:
    """One idea. `{AS}` in its words is drawn as that card."""

    words: "StrOrPromise"
    answers: str = ""  # the right cards, suit, or yes or no. With none, the step waits for Next
    then: str = ""  # what is played afterwards
    wrong: "StrOrPromise" = ""  # without it, the coach explains a wrong answer
    layout: Layout | None = None  # a fresh deal begins here


@dataclass(frozen=True)
class Script:
    """One lesson. Its last step is its closing word."""

    slug: str
    title: "StrOrPromise"
    steps: tuple[LessonStep, ...]

    @property
    def url(self) -> str:
        return reverse("lessons:lesson", args=[self.slug])


def action_for(state: State, argument: str) -> Action:
    """The legal action, of the seat whose turn it is, that has this argument."""
    legal = engine.legal_actions(state, state.deal.turn)
    return {action.argument: action for action in legal}[argument]

"""The rules of Omi. No Django, no clock, and no randomness of its own."""

from games.engine.actions import NO, YES, Action, Verb
from games.engine.cards import DECK, SUITS, Card, Cards, Suit
from games.engine.dealing import deal_from, start, start_position
from games.engine.faults import Fault, Illegal
from games.engine.legal import awaited, legal_actions
from games.engine.moves import apply
from games.engine.rules import OPTIONS, PRESETS, BadRules, Rules
from games.engine.sight import View, decision, view
from games.engine.state import HALF_COURT, OFFERS, Phase, Reason, Result, State, Undertaking
from games.engine.tricks import Play, Trick

__all__ = [
    "DECK", "HALF_COURT", "NO", "OFFERS", "OPTIONS", "PRESETS", "SUITS", "YES", "Action",
    "BadRules", "Card", "Cards", "Fault", "Illegal", "Phase", "Play", "Reason", "Result", "Rules",
    "State", "Suit", "Trick", "Undertaking", "Verb", "View", "apply", "awaited", "deal_from",
    "decision", "legal_actions", "start", "start_position", "view",
]  # fmt: skip

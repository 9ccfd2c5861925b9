"""Sets of boards, and the experts' replies on them."""

from datetime import datetime

from django.utils import timezone

from games.engine import DECK, Action, Verb
from games.engine.deck import uniform
from games.engine.state import Deal
from games.matches import chance
from games.matches.boards import BOARDS, RULES, position_key
from games.matches.models import BoardSet, Reply


def shuffle_set(shown_from: datetime | None = None) -> BoardSet:
    """Fresh boards, hidden from everybody until `shown_from`, or until they are revealed."""
    decks = "\n".join(" ".join(uniform(DECK, chance.rng)) for _ in range(BOARDS))
    dealer = chance.rng.choice(RULES.seats)
    return BoardSet.objects.create(dealer=dealer, decks=decks, shown_from=shown_from)


def reveal(boards: BoardSet) -> None:
    BoardSet.objects.filter(pk=boards.pk, shown_from=None).update(shown_from=timezone.now())


def stored_reply(deal: Deal) -> Action | None:
    reply = Reply.objects.filter(position=position_key(deal)).first()
    return Action(deal.turn, Verb(reply.verb), reply.argument) if reply else None


def store_reply(deal: Deal, action: Action) -> Action:
    """The reply that stands, which is the first that any worker stored."""
    made = {"verb": action.verb, "argument": action.argument}
    reply, _ = Reply.objects.get_or_create(position=position_key(deal), defaults=made)
    return Action(deal.turn, Verb(reply.verb), reply.argument)

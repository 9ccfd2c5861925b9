"""The coach's facts in words, with each card drawn as it is in a line of text."""

from collections.abc import Iterable, Sequence

from django.utils.html import escape
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from games.board.cards import draw_code, suit_name
from games.bots.facts import Fact, Point

_WORDING = {
    Point.LONGER_SUIT: _("You hold more %(subject)s than %(rival)s: %(count)s to %(against)s."),
    Point.ACE_WINS_ANYWAY: _(
        "You hold as many %(subject)s as %(rival)s, and your %(cited)s can win without being a "
        "trump."
    ),
    Point.HIGHER_SUIT: _(
        "The two suits are equally long, but one is headed by %(subject)s and the other by "
        "%(rival)s."
    ),
    Point.SWEEP_CERTAIN: _(
        "No opponent can beat your %(subject)s, or any other card that you hold."
    ),
    Point.SWEEP_NEEDLESS: _("An ordinary win is enough for the match."),
    Point.LAST_OF_SUIT: _(
        "All eight trumps are gone, and your %(subject)s is the last of the %(suit)s."
    ),
    Point.SURE_WINNER: _(
        "The opponents have no trumps, and your %(subject)s is the highest of the %(suit)s left."
    ),
    Point.TOP_TRUMP: _(
        "%(subject)s is the highest trump left: it wins, and draws trumps with %(count)s still out."
    ),
    Point.PARTNER_IS_VOID: _("Your partner has no %(suit)s left, and may trump %(subject)s."),
    Point.TOP_CARD: _(
        "%(subject)s is the highest of the %(suit)s left, and with %(count)s still out both "
        "opponents may have to follow."
    ),
    Point.ASKED_FOR: _(
        "Your partner discarded %(suit)s on your trick, which asks for a lead such as %(subject)s."
    ),
    Point.LONG_TRUMPS: _(
        "%(subject)s draws trumps, and you can afford it: you hold %(count)s, with %(against)s "
        "still out."
    ),
    Point.PROTECTS: _(
        "%(subject)s draws trumps that could beat your %(cited)s: %(count)s still out."
    ),
    Point.PARTNER_CALLED: _("Your partner called %(suit)s, and %(subject)s leads to those trumps."),
    Point.DRIVES_OUT: _(
        "Only %(cited)s beats %(subject)s, and once it is gone your %(rival)s is the highest."
    ),
    Point.MAKES_VOID: _("%(subject)s is the last of your %(suit)s: next time you can trump them."),
    Point.OPPONENT_IS_VOID: _("%(name)s has no %(suit)s left, and may trump %(subject)s."),
    Point.NO_TRUMPS_TO_DRAW: _(
        "The opponents have no trumps, so %(subject)s draws none of theirs."
    ),
    Point.THEY_CALLED: _(
        "%(name)s called trumps and %(count)s are still out: %(subject)s leads into them."
    ),
    Point.NEEDED_TO_RUFF: _("You have no %(rival)s, so %(subject)s can be kept to trump them."),
    Point.SUIT_IS_SHORT: _(
        "With only %(count)s of the %(suit)s still out, somebody cannot follow %(subject)s and "
        "may trump it."
    ),
    Point.OUTRANKED: _("%(cited)s is still out, and beats your %(subject)s."),
    Point.SECOND_BEST: _("Only %(cited)s beats your %(subject)s: keep it until that card is gone."),
    Point.LOSES_EITHER_WAY: _(
        "%(cited)s is still out and beats both, so lead %(subject)s and keep %(rival)s."
    ),
    Point.BARES_HONOUR: _(
        "Without %(subject)s, your %(rival)s is left alone and falls to %(cited)s."
    ),
    Point.TAKES: _("%(subject)s beats %(name)s’s %(cited)s, and %(rival)s does not."),
    Point.SHUTS_OUT: _(
        "%(name)s plays after you and may hold %(cited)s, which beats %(rival)s but not "
        "%(subject)s."
    ),
    Point.ENOUGH: _(
        "%(subject)s is enough to beat %(cited)s, and keeps your %(rival)s for a later trick."
    ),
    Point.PARTNER_HAS_IT: _(
        "Your partner’s %(cited)s is winning already: %(subject)s leaves it alone, and keeps your"
        " %(rival)s."
    ),
    Point.TAKES_THE_LEAD: _(
        "%(subject)s takes over your partner’s trick, so that you can lead your %(cited)s, the "
        "highest left in its suit."
    ),
    Point.MAY_BE_BEATEN: _(
        "%(name)s plays after you and may beat %(rival)s with %(cited)s. Playing %(subject)s "
        "keeps it."
    ),
    Point.PARTNER_TO_COME: _(
        "Your partner has yet to play to %(cited)s: %(subject)s leaves them the chance, and keeps"
        " your %(rival)s."
    ),
    Point.CANNOT_WIN: _(
        "Neither card beats %(name)s’s %(cited)s, so give up %(subject)s and keep %(rival)s."
    ),
    Point.THROWS_WINNER: _(
        "%(subject)s is the highest of the %(suit)s left, and could win a trick of its own."
    ),
    Point.SIGNALS: _(
        "Discarding %(subject)s asks your partner for %(suit)s, where your %(cited)s is the "
        "highest left."
    ),
    Point.NEARER_THE_TOP: _(
        "Keep %(rival)s, with %(against)s still out above it in its suit. %(subject)s has "
        "%(count)s above it."
    ),
}


def tell(facts: Iterable[Fact], names: Sequence[str]) -> SafeString:
    """Put the facts into sentences. `names` are the players', by seat."""
    return SafeString(" ".join(_sentence(fact, names) for fact in facts))


def _sentence(fact: Fact, names: Sequence[str]) -> str:
    return escape(_WORDING[fact.point]) % {
        "subject": _card_or_suit(fact.subject),
        "rival": _card_or_suit(fact.rival),
        "cited": _card_or_suit(fact.cited),
        "suit": _card_or_suit(fact.subject[1:]),
        "name": "" if fact.seat is None else f"<bdi>{escape(names[fact.seat])}</bdi>",
        "count": fact.count,
        "against": fact.against,
    }


def _card_or_suit(code: str) -> str:
    return draw_code(code) if len(code) == 2 else code and escape(suit_name(code))

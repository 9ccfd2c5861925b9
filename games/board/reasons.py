"""The one-line reasons of hints and the coach."""

from django.utils.translation import gettext_lazy as _

from games.bots import Explanation, Why

_WORDING = {
    Why.ONLY_CARD: _("It is the only card you can play."),
    Why.CASH_WINNER: _("It is the highest card left in its suit: take the trick while you can."),
    Why.DRAW_TRUMPS: _("Draw the trumps that could beat your other cards."),
    Why.ANSWER_SIGNAL: _("Your partner asked for this suit by discarding it."),
    Why.PARTNER_MAY_RUFF: _("Your partner may be out of this suit, and able to trump it."),
    Why.DRIVE_OUT: _("It drives out a card that stands in your way."),
    Why.MAKE_VOID: _("It is your last card of this suit: next time you can trump."),
    Why.GIVE_UP_LEAD: _("This lead gives the least away."),
    Why.WIN_TRICK: _("It should win the trick."),
    Why.PLAY_HIGH: _("It wins, or costs an opponent a higher card."),
    Why.RUFF: _("You cannot follow suit, so trump the trick."),
    Why.LEAVE_TO_PARTNER: _("Your partner is winning: leave the trick alone."),
    Why.OVERTAKE: _("It is better to take over this trick from your partner."),
    Why.SIGNAL: _("Your partner is winning: discard the suit that you want led."),
    Why.CANNOT_WIN: _("You cannot win this trick: play the card you need least."),
    Why.HOLD_BACK: _("Keep your stronger card for a later trick."),
    Why.LONGEST_SUIT: _("It is your longest suit."),
    Why.ACE_WINS_ANYWAY: _("Call the suit without the ace, which will win anyway."),
    Why.BEST_SUIT: _("With cards like these, this suit does best."),
    Why.THROW_IN: _("A new hand is likely to be better than this one."),
    Why.SWEEP_LIKELY: _("About %(percent)d chances in 100 of all eight tricks: worth the risk."),
    Why.SWEEP_RISKY: _("About %(percent)d chances in 100 of all eight tricks: not worth the risk."),
    Why.SWEEP_NEEDLESS: _("An ordinary win is enough for the match."),
    Why.HALF_LIKELY: _("About %(percent)d chances in 100 of all four tricks: worth the risk."),
    Why.HALF_RISKY: _("About %(percent)d chances in 100 of all four tricks: not worth the risk."),
    Why.CALL_BLIND: _("No suit stands out, and a blind call is sure to bring you a trump."),
    Why.SHUT_OUT_HALF: _("After a blind call the other side cannot play half court."),
    Why.GIVE_BEST: _("Your partner needs your two best cards."),
    Why.GIVE_WORST: _("These two are the least likely to win a trick."),
}


def describe(reason: Explanation) -> str:
    return str(_WORDING[reason.why]) % {"percent": reason.percent}

"""The first lesson: one whole deal, for somebody who has never played."""

from django.utils.translation import gettext_lazy as _

from games.lessons.script import Layout, LessonStep, Script

FIRST_DEAL = Script(
    "first-deal",
    _("Your first deal"),
    (
        LessonStep(
            _(
                "Four people play Omi, in two sides. Your partner sits across the table. Together"
                " you play against East and West."
            ),
            layout=Layout(
                (
                    "AH 9H 7H AC 7D 9S QC 8C",
                    "7C AD KD QD AS QS JS TH",
                    "9C TC 8D TD KS 7S KH 8H",
                    "JC KC 9D JD 8S TS QH JH",
                )
            ),
        ),
        LessonStep(
            _(
                "There are four suits. You call one to be trump: the strongest, for this deal. "
                "Call the suit that you hold most of."
            ),
            answers="H",
            wrong=_("{AH}, {9H} and {7H} are all hearts: three of your four cards. Call hearts."),
        ),
        LessonStep(
            _("Now everyone has eight cards. You called, so you lead: you play first. Tap {AC}."),
            answers="AC",
            then="7C 9C JC",
            wrong=_("Any card may be led, but an ace is a good start. Tap {AC}."),
        ),
        LessonStep(
            _(
                "One card each makes a trick, and the highest of the suit led wins it. From the "
                "top: A K Q J 10 9 8 7. Your ace wins!"
            )
        ),
        LessonStep(
            _(
                "Whoever wins a trick leads the next. Lead {7D}, and see what happens to a low "
                "card."
            ),
            answers="7D",
            then="AD 8D 9D",
            wrong=_("Keep that one for later. Lead {7D}."),
        ),
        LessonStep(
            _(
                "East’s {AD} is the highest diamond. The trick goes to their side, and East leads"
                " next."
            ),
            then="AS 7S 8S",
        ),
        LessonStep(
            _(
                "East led a spade. You must follow suit: play a spade if you have one, even if it"
                " loses."
            ),
            answers="9S",
            then="KD TD JD",
            wrong=_("That is not a spade. You hold {9S}, so you must play it."),
        ),
        LessonStep(
            _(
                "You have no diamonds, so you may play any card. A trump, marked with a crown, "
                "beats every other suit. Play your lowest trump."
            ),
            answers="7H",
            wrong=_("Any heart beats {KD}, and no club does. The lowest, {7H}, is enough."),
        ),
        LessonStep(
            _(
                "Your {7H} beat a king! That is called trumping. Now lead {9H}, and watch your "
                "partner."
            ),
            answers="9H",
            then="TH KH JH",
            wrong=_("Keep that one for later. Lead {9H}."),
        ),
        LessonStep(
            _("Your partner’s {KH} wins. A trick counts for your side, whichever of you takes it."),
            then="KS TS",
        ),
        LessonStep(
            _(
                "Your partner is winning, so save your trump. You have no spades: discard, which "
                "means throwing away a card that you do not need."
            ),
            answers="8C",
            then="JS 8H QH",
            wrong=_("Your partner’s {KS} needs no help. Keep your better cards, and discard {8C}."),
        ),
        LessonStep(
            _(
                "Your side has four tricks, and five of the eight win the deal. Follow suit, and "
                "beat West’s {QH}."
            ),
            answers="AH",
            then="QD",
            wrong=_("A heart was led and you hold {AH}, so you must play it."),
        ),
        LessonStep(_("That makes five. Lead your last card."), answers="QC", then="QS TC KC"),
        LessonStep(
            _(
                "Deals are scored in tokens. Your side called trump and won, which earns 1. "
                "Beating the side that called earns 2."
            )
        ),
        LessonStep(
            _(
                "The first side to 10 tokens wins the match. You are ready to play one, with no "
                "clock and a hint whenever you ask."
            )
        ),
    ),
)

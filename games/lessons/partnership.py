"""Three lessons on playing as a side: partner's trick, signals and the kapothi."""

from django.utils.translation import gettext_lazy as _

from games.lessons.script import Layout, LessonStep, Script

PARTNER = Script(
    "partner",
    _("Your partner’s trick"),
    (
        LessonStep(
            _("You play last, and have no clubs. Before you trump, look at who is winning."),
            answers="9D QD 8S TS",
            layout=Layout(
                (
                    "TS KH 9H 7S JH 9D QD 8S",
                    "KC 8H 8C AH JD TC AC AS",
                    "KD JS 7H 9S KS TH 8D QH",
                    "QC AD 7C QS 9C JC TD 7D",
                ),
                played="H 7S AS 9S QS AC 7H 7C",
            ),
        ),
        LessonStep(
            _(
                "Your partner had trumped already. The trick is yours, and you still have all "
                "three trumps."
            )
        ),
        LessonStep(
            _(
                "A new deal. Your partner’s {9C} is winning, but this time East has yet to play. "
                "Is it safe?"
            ),
            answers="AC",
            then="JC",
            layout=Layout(
                (
                    "9S AD QH TC 8C AC JH TH",
                    "KC JD KS 8D QS 8S JC 8H",
                    "QD 9C KH KD 9D 9H AS 7H",
                    "TS 7D QC 7C TD JS AH 7S",
                ),
                caller=1,
                played="D QS AS 7S 9S 9C 7C",
            ),
        ),
        LessonStep(
            _(
                "East’s {JC} would have won it. Leave your partner’s trick alone when it is safe,"
                " and help when it is not."
            )
        ),
    ),
)

SIGNALLING = Script(
    "signalling",
    _("Signalling"),
    (
        LessonStep(
            _(
                "Partners may not talk, but a discard can. Your partner is winning and leads "
                "next. Keep your trumps, and discard low where you hold an ace."
            ),
            answers="7C",
            then="8C JC",
            wrong=_(
                "You want a club led to your {AC}, and no trump is needed here. Ask with {7C}."
            ),
            layout=Layout(
                (
                    "7C KS QS AC 9H TD AD JS",
                    "7H AH KD KH 8D 9C TC 7D",
                    "8C 7S QD 9D 8S JD KC QH",
                    "JH TS JC AS TH 8H 9S QC",
                ),
                caller=2,
                played="D QH 8H 9H KH AH 9D TH",
            ),
        ),
        LessonStep(
            _("Your partner understood, and led a club. Take the trick."), answers="AC", then="9C"
        ),
        LessonStep(
            _(
                "Now the other way round. You will win two tricks: watch what your partner "
                "discards."
            ),
            then="KS 9S 7C 7S AS JS 8C TS",
            layout=Layout(
                (
                    "KS 8S QC JD AS KD KC 9H",
                    "9S JS TC 8D QH 8H AD AH",
                    "7C 8C AC 7H 9D 7D TD QD",
                    "7S TS JC JH KH 9C QS TH",
                ),
                played="S",
            ),
        ),
        LessonStep(
            _("Lead the suit that your partner asked for."), answers="KC QC", then="TC AC JC"
        ),
        LessonStep(
            _(
                "Your partner had {AC}. On your partner’s trick, discard the suit that you want "
                "led, and watch for the same signal."
            )
        ),
    ),
)

ANNOUNCING = Script(
    "announcing",
    _("When to announce"),
    (
        LessonStep(
            _(
                "Taking all eight tricks is a kapothi. After six you may announce it. Six trumps "
                "have gone, and you hold two. Will you?"
            ),
            answers="yes",
            then="9S QC QH 9H TS AC AD JH",
            layout=Layout(
                (
                    "9S 8S QD JC TS AS 7S 8C",
                    "TH TD 7C JD AC 7D QC JS",
                    "AD KC QH KH QS 9D KD AH",
                    "8D 9H KS 9C 8H JH 7H TC",
                ),
                played="S AS JS QS KS QD 7D 9D 8D 8C 7C KC 9C AH 7H JC TH KH 8H 7S TD 8S JD KD TC",
            ),
        ),
        LessonStep(_("You held the last two trumps, so it could not fail: 3 tokens instead of 1.")),
        LessonStep(
            _(
                "Six tricks again. Your {9C} is the last trump, but the king of diamonds has not "
                "been played. Will you announce?"
            ),
            answers="no",
            then="QD 9S KS KD JD 9C AS TS",
            layout=Layout(
                (
                    "AC 7C 9C QC AD QD QH JH",
                    "TC AS 8S KH 8D 7D 8H 9S",
                    "TD 7H KS AH QS TS 7S KC",
                    "9D 8C 9H JS TH KD JC JD",
                ),
                played="C AC TC KC 8C QC 7D 7H JC AD 8D TD 9D JH KH AH 9H QS JS 7C 8S QH 8H 7S TH",
            ),
        ),
        LessonStep(
            _(
                "West had {KD}. You won 1 token, where announcing would have given them 4. "
                "Announce when you can count every trick."
            )
        ),
    ),
)

"""Three lessons on trumps: choosing them, counting them and drawing them."""

from django.utils.translation import gettext_lazy as _

from games.lessons.script import Layout, LessonStep, Script

CHOOSING = Script(
    "choosing",
    _("Choosing trump"),
    (
        LessonStep(
            _(
                "You call on four cards. Many low trumps take more tricks than one high one. "
                "Which suit?"
            ),
            answers="C",
            layout=Layout(("9C 8C 7C AS",)),
        ),
        LessonStep(
            _(
                "Yes. Now a new hand, with two suits of two. When they are equally long, look at "
                "how high they are."
            ),
            answers="D",
            layout=Layout(("KD QD 8C 7C",)),
        ),
        LessonStep(
            _(
                "Good. Two of each again, but one suit has an ace, and an ace can win without "
                "being a trump."
            ),
            answers="S",
            layout=Layout(("AH 7H KS QS",)),
        ),
        LessonStep(
            _(
                "Call your longest suit. If two are equally long, weigh both cards: a king and "
                "queen make better trumps than an ace and seven."
            )
        ),
    ),
)

COUNTING = Script(
    "counting",
    _("Counting trumps"),
    (
        LessonStep(
            _(
                "There are eight trumps. Two tricks will now be played for you: count the hearts "
                "as they fall."
            ),
            then="QH 7H 9H JH KH 8H 8D 7C",
            layout=Layout(
                (
                    "8S 7D KH AH 9C 9S QH KS",
                    "8H 7H JD TH 7S QC TD TC",
                    "JS QS 9H AC 9D JC KC 8D",
                    "AS QD 7C TS KD JH 8C AD",
                ),
                played="H",
            ),
        ),
        LessonStep(
            _(
                "Add your own to those that fell. If an opponent still has a trump, take it from "
                "them. If not, lead another suit."
            ),
            answers="AH",
            then="TH 9D 8C",
            wrong=_(
                "Six fell and you hold one. Only East followed both times, so East has the eighth."
            ),
        ),
        LessonStep(_("East’s {TH} was the eighth. Now nobody can trump your side’s high cards.")),
        LessonStep(
            _("Here is another deal. This time, count the hearts as well as the trumps."),
            then="KC 8C 9C 7C AC QC TC JC 7S KS AS JS 7H 9H TH KH AH QH TD JH",
            layout=Layout(
                (
                    "KS KH AH 8S 8H QC 9S 8C",
                    "QH TC KD 9C 7H JD AS 9D",
                    "TD 7C QD AD JS QS JC 9H",
                    "KC 7D TH 7S 8D AC TS JH",
                ),
                caller=3,
                played="C",
            ),
        ),
        LessonStep(
            _("One of your three low cards is sure to win. Which?"), answers="8H", then="9D QD 7D"
        ),
        LessonStep(
            _(
                "All eight trumps were gone, and {8H} was the last heart. Count, and even a low "
                "card can be a sure trick."
            )
        ),
    ),
)

DRAWING = Script(
    "drawing",
    _("Drawing trumps"),
    (
        LessonStep(
            _(
                "Your {AH} and {KH} will win unless they are trumped. So draw trumps first: lead "
                "a top one, which the others must follow."
            ),
            answers="AC KC",
            then="7C 9C TC",
            layout=Layout(
                (
                    "QS KH 8D AC KC 8C KD AH",
                    "TS 8H JH 9D 8S TD 7C QD",
                    "9C JS QC JD KS QH TH 7D",
                    "7H AS AD 9H 7S 9S TC JC",
                ),
                played="C",
            ),
        ),
        LessonStep(
            _(
                "Your one trump took two of theirs. But drawing can go too far. Watch another "
                "deal, and see who stops following."
            )
        ),
        LessonStep(
            _("Clubs are trumps. Notice who cannot follow them."),
            then="KC 7S 7C QC AC 8S 9C 8H",
            layout=Layout(
                (
                    "KC AC TC KS QD AS 7H 8C",
                    "AH 8S TS JS QS 7S KH TH",
                    "KD 9C 9S AD 8D JC 7C QH",
                    "9D 9H 8H JH TD QC JD 7D",
                ),
                played="C",
            ),
        ),
        LessonStep(
            _("One trump is still out. Should you draw it, or take a trick with another suit?"),
            answers="AS KS",
            then="TS 9S 9H",
        ),
        LessonStep(
            _(
                "Neither opponent followed, so the last trump is your partner’s. Draw trumps "
                "while the opponents have some, and then stop."
            )
        ),
    ),
)

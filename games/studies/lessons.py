"""The words of each study. A lesson is true of one position: mining again means writing again."""

from typing import TYPE_CHECKING, NamedTuple

from django.utils.translation import gettext_lazy as _

from games.studies.study import Idea

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


class Lesson(NamedTuple):
    title: "StrOrPromise"
    why: "StrOrPromise" = ""  # shown once the study is solved


IDEAS = {
    Idea.DRAWING_TRUMPS: _("Drawing trumps"),
    Idea.RUFFING: _("Ruffing"),
    Idea.UNBLOCKING: _("Unblocking"),
    Idea.DISCARDING: _("The right discard"),
    Idea.GIVING_UP_THE_LEAD: _("Giving up the lead"),
}

DAILY = Lesson(_("Daily study"))

COURSE = (
    Lesson(
        _("First things first"),
        _(
            "East has no clubs, and would ruff your king. Lead the ace of trumps to draw East’s "
            "queen, and the king is safe."
        ),
    ),
    Lesson(
        _("A small trump"),
        _(
            "Partner has no hearts, and can ruff your nine with the eight of trumps. Your queen "
            "of trumps then wins a trick of its own."
        ),
    ),
    Lesson(
        _("Two for one"),
        _(
            "Your small trump loses, but the opponents’ ace and king fall together. East must "
            "then lead a diamond to your ace, and partner wins the club."
        ),
    ),
    Lesson(
        _("The lurking jack"),
        _(
            "West would ruff a spade or a heart with the jack of trumps. Draw it with your ace, "
            "and partner’s spade and your heart both win."
        ),
    ),
    Lesson(
        _("The humble king"),
        _(
            "Both opponents must follow to your diamond, so partner can safely ruff it with the "
            "eight. Partner’s king then draws both their trumps, and a club wins the last trick."
        ),
    ),
    Lesson(
        _("Top down"),
        _(
            "Draw West’s jack of trumps before it can ruff. Then lead the ace of clubs: partner’s"
            " queen falls, and your jack wins the last trick."
        ),
    ),
    Lesson(
        _("Queen or ten?"),
        _(
            "Lead a trump, so that partner can draw all the opponents’ trumps. Throw your queen "
            "of hearts and keep the ten of clubs, for partner’s last card is a club."
        ),
    ),
    Lesson(
        _("Back and forth"),
        _(
            "Partner ruffs your diamond and leads the jack of spades, on which you throw your "
            "club. Now you can ruff partner’s club."
        ),
    ),
    Lesson(
        _("After you"),
        _(
            "If you lead diamonds yourself, East’s jack wins a trick. Give East the trump trick "
            "instead, and East must lead a diamond into your king and ten."
        ),
    ),
    Lesson(
        _("The way home"),
        _(
            "Partner ruffs your club, and draws both the opponents’ trumps with the ace. Throw "
            "your diamond and keep the ace of hearts, for partner’s last card is a heart."
        ),
    ),
    Lesson(
        _("Room for the queen"),
        _(
            "First draw East’s only trump, which could ruff a heart. Then lead the low spade to "
            "partner’s king, so that your queen wins a trick of its own."
        ),
    ),
    Lesson(
        _("The stranded ace"),
        _(
            "Lead the low heart to partner’s jack, the only way to reach the ace of clubs. Throw "
            "your low spade on that ace, and the rest of your cards are winners."
        ),
    ),
    Lesson(
        _("Out of the way"),
        _(
            "Draw East’s trump, then lead the queen of diamonds and keep the ten. The ten fits "
            "under partner’s jack, so partner stays on lead to win with the nine."
        ),
    ),
    Lesson(
        _("Three high trumps"),
        _(
            "Cash the ace of clubs while both opponents must follow, then lead the heart for "
            "partner to ruff with the king. Your ace and queen of trumps win the last two tricks."
        ),
    ),
    Lesson(
        _("The queen’s gift"),
        _(
            "Lose the diamond at once, and East has only red cards to lead back. Partner ruffs "
            "while you throw your club, so West’s ace of clubs never wins."
        ),
    ),
    Lesson(
        _("Everything in order"),
        _(
            "Draw West’s trump, then lead the ace of spades: the king falls, and your ten wins "
            "too. Leave the club until last, or partner may be stuck on lead with a losing heart."
        ),
    ),
    Lesson(
        _("Clearing the way"),
        _(
            "Win both your clubs first, so that partner can throw two spades. Now partner can "
            "ruff your losing spade, and your ace of trumps takes the last trick."
        ),
    ),
    Lesson(
        _("The patient ace"),
        _(
            "Lead the low trump to partner’s jack, and throw your club on the first heart. Save "
            "your ace of trumps for West’s nine: your spade either wins or goes on the second "
            "heart."
        ),
    ),
    Lesson(
        _("The open road"),
        _(
            "Draw East’s trump, then win the ace of clubs before you lead the nine. Partner takes"
            " the nine and has another club, on which you throw your losing spade."
        ),
    ),
    Lesson(
        _("No way out"),
        _(
            "Win the queen of trumps, then give East the lead with the eight. East has only "
            "diamonds left, and must lead into your king and ten."
        ),
    ),
)

"""Every region of a table's page, for a whole load and for a socket alike."""

from games.board.regions import Region
from games.live.outlook import Outlook
from games.live.parts import lounge, match, talk


def of_the_match(outlook: Outlook) -> list[Region]:
    """The regions that a move can change."""
    return [
        *match.regions(outlook),
    ]


def of_the_table(outlook: Outlook) -> list[Region]:
    """The regions that only a new revision of the table, or a change to the viewer, can change."""
    return [
        *lounge.regions(outlook),
        *talk.regions(outlook),
    ]


def regions(outlook: Outlook) -> list[Region]:
    return [*of_the_match(outlook), *of_the_table(outlook)]

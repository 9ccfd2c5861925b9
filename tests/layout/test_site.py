"""Every page in the URL list. A new address with arguments needs an example in `ARGUMENTS`."""

from collections import defaultdict

import pytest
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from accounts.services.links import make_login_link
from games import days
from games.engine import Rules
from games.lessons.syllabus import SCRIPTS
from games.scorepad import services as pads
from games.scorepad.scoring import PadLine
from games.tournaments.models import Pair, Tournament
from tests.cast import LONG_NAMES, Party, named
from tests.clubs.family import Family
from tests.duplicate.playing import Solo
from tests.tournaments.organising import Cup

NOT_LOOKED_AT = ("admin/", "metrics", "healthz", "people/", "notifications/%(pk)s/")


def addresses(patterns, start=""):
    for each in patterns:
        regex = start + each.pattern.regex.pattern.removeprefix("^")
        if isinstance(each, URLResolver):
            yield from addresses(each.url_patterns, regex)
        else:
            yield normalize(regex)[0][0]


def sections():
    """Addresses such as `c/%(code)s/tally/`, by their first part."""
    found = defaultdict(list)
    for address in dict.fromkeys(addresses(get_resolver().url_patterns)):
        if not address.startswith(NOT_LOOKED_AT) and "." not in address:
            found[address.partition("/")[0]].append(address)
    return found


def a_match(player):
    party = Party(3, rules={"target": 2}, names=LONG_NAMES).start()
    return {"key": party.play_out().key, "pk": player.pk, "deal": 0, "at": 1, "seat": 0}


def a_club(player):
    family = Family(names=LONG_NAMES)
    family.enter([0, 1, 2, 3], [10, 6])
    pad = a_score_pad(player, target=1)["code"]
    return {"code": family.code, "player_id": family.ids[1], "pad_code": pad, "result_id": 1}


def an_invitation_to_a_club(player):
    return {"token": Family(1, names=LONG_NAMES[1:]).club.invitation_url.split("/")[3]}


def todays_boards(player):
    Solo(player.name).finish()
    return {"key": days.today(), "number": 1}


def a_challenge(player):
    return {"key": Solo(player.name).client.post("/challenges/new/").url.split("/")[2]}


def a_score_pad(player, target=10):
    pad = pads.open_pad(Rules(target=target), LONG_NAMES)
    pads.add_deal(pad.pk, pad.revision, PadLine(0, "tricks 5 3"))
    return {"code": pad.code, "key": pad.key}


def a_tournament(player):
    cup = Cup(0, "swiss")
    pairs = [LONG_NAMES[:2], LONG_NAMES[2:], ("Sunil", "Dilani")]
    cup.post("entries/", entries="\n".join(map(", ".join, pairs)))
    Tournament.objects.update(organiser=player)
    cup.client.force_login(player)
    game = cup.play_round().start().json["rounds"][-1][0]
    pair = Pair.objects.get(pk=game["first"])
    code = pair.tournament.code
    return {"code": code, "game_id": game["id"], "pair_id": pair.pk, "secret": pair.secret}


ARGUMENTS = {
    "e": a_tournament,
    "pad": a_score_pad,
    "account": lambda player: {"token": make_login_link(named(LONG_NAMES[1])).split("/")[3]},
    "t": lambda player: {"code": Party(3, names=LONG_NAMES).code},
    "m": a_match,
    "p": a_match,
    "c": a_club,
    "clubs": an_invitation_to_a_club,
    "daily": todays_boards,
    "challenges": a_challenge,
    "studies": lambda player: {"number": 1, "day": days.today()},
    "learn": lambda player: {"slug": list(SCRIPTS)[-1]},
}
# The daily boards have the same pages.
SAME_AS_ANOTHER = ("challenges/%(key)s/%(number)s/", "challenges/%(key)s/panel/")


@pytest.mark.parametrize("section", sections())
def test_a_players_pages_fit(fits, section):
    player = named(LONG_NAMES[0])
    arguments = ARGUMENTS[section](player) if section in ARGUMENTS else {}
    for address in sections()[section]:
        if address not in SAME_AS_ANOTHER:
            fits(f"/{address % arguments}", player, perhaps=True)


@pytest.mark.parametrize("path", ["/", "/account/login/", "/account/name/", "/learn/choosing/"])
def test_a_visitors_page_fits(fits, path):
    fits(path)


def test_refusals_and_answers_fit(fits):
    fits("/no-such-page/", status=404)
    fits("/t/nothing/", status=404)
    fits("/account/link/", named(LONG_NAMES[0]), post={})

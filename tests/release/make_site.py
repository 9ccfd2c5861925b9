"""Made the small site in this folder. It runs only in a checkout of the release, de7e0b6:

    omi migrate && omi shell --command "import runpy; runpy.run_path('make_site.py')"

with the secret key that is in `site.json`, which it writes. `sqlite.sql.gz` is then SQLite's dump,
and `postgres.sql.gz` is `pg_dump --no-owner --inserts` after `omi copy_to_postgres`.
"""

import json
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random

from django.conf import settings
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.test import Client
from django.utils import timezone

from accounts import services as accounts
from games.bots import Level
from games.chat import services as chat
from games.engine import Rules
from games.matches import chance
from games.matches.models import Match
from games.tables.models import Motion
from games.tables.services import practice, presence, timekeeping, votes
from ratings.services import catch_up
from tests.cast import Party, named
from tests.studies.learning import Desk, solve

now = [datetime(2025, 4, 13, 12, tzinfo=UTC)]
timezone.now = lambda: now[0]
chance.rng = Random(0)
presence.enrol("test", [])


def logged_in(player):
    client = Client()
    client.force_login(player)
    return client


def agree(party, motion):
    votes.propose(party.id, party.host, motion)
    for player_id in party.ids[1:]:
        votes.answer(party.id, player_id, party.table.vote.id, agree=True)


HOUSE = {"kapothi": "after_four", "ties": "cancel", "partner_close": True, "honour": True}
Party(rules={"target": 5}).start().play_out()
Party(2, rules={**HOUSE, "target": 4}).start().play_out()
Party(2, rules={"players": 2}).start().play_out()
three = Party(3, rules={"players": 3}).start()
three.play_rounds(1)
agree(three, Motion.END)
catch_up()
now[0] += timedelta(hours=1)

live = Party(rules={"preset": "traditional", "target": 4}, listed=True).start()
live.play_rounds(2)
live.play_to_turn_of(2)
chat.say(live.id, live.ids[0], "සුබ අලුත් අවුරුද්දක්")
chat.report(live.players[1], live.players[0], "chat", table=live.row)
paused = Party(2, names=("ශ්‍රියානි", "கவிதா")).start()
paused.play_to_turn_of(0)
agree(paused, Motion.PAUSE)
waiting = Party(1, names=("Sunil",))
computer = practice.open_practice(waiting.host, Rules(), Level.CLUB)

nimal = logged_in(live.players[0])
nimal.post("/account/preferences/", {"four_colour": "on", "hand_order": "low_first"})
nimal.post("/new/", {**Rules(target=7).spelled_out(), "honour": "on", "turn_clock": 0})
solve(nimal, 1)
Desk(nimal, "/studies/2/").post("hint")
accounts.set_password(named("Malini"), "jasmine veranda")
named("Malini").groups.add(Group.objects.get())
accounts.sanction(named("Rude"), "ban", "Abuse", None, named("Malini"))
accounts.ignore(live.ids[1], named("Rude").pk)
timekeeping.beat()

people = [*live.players, *paused.players, *waiting.players]
site = {
    "secret_key": settings.SECRET_KEY,
    "sessions": {each.name: logged_in(each).session.session_key for each in people},
    "tables": {
        "live": live.code,
        "paused": paused.code,
        "waiting": waiting.code,
        "computer": computer.code,
    },
    "hands": [sorted(hand) for hand in live.game.state.deal.hands],
    "records": {m.key: nimal.get(f"/m/{m.key}/record.json").json() for m in Match.objects.ended()},
}
Session.objects.update(expire_date=datetime(2100, 1, 1, tzinfo=UTC))
Path("site.json").write_text(json.dumps(site, ensure_ascii=False) + "\n", encoding="utf-8")

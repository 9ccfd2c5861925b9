import pytest
from channels.db import database_sync_to_async as db

from accounts import services as accounts
from games.live.page_socket import RELOAD
from tests.cast import named
from tests.clubs.family import ClubParty, Family


@pytest.fixture
async def family(hub):
    return await db(Family)(5)


@pytest.fixture
def page(family, tab):
    return lambda who, path="": tab(f"/ws/c/{family.code}/{path}", family.players[who])


async def test_a_stranger_is_sent_nothing(family, tab):
    party = await db(lambda: ClubParty(family.play(0)))()
    for player in (None, await db(named)("Stranger")):
        for path in (f"/ws/c/{family.code}/", f"/ws/c/{family.code}/side/", party):
            turned_away = await tab(path, player)
            assert (turned_away.close_code, turned_away.messages) == (RELOAD, [])


async def test_the_page_shows_who_is_here_and_each_tables_score(family, page):
    nimal, sunil = await page(0), await page(4, "side/")
    await nimal.until(lambda tab: "Sunil" in tab.regions["club-here"])
    await sunil.close()
    await nimal.until(lambda tab: "Sunil" not in tab.regions["club-here"])
    sunil = await page(4)
    party = await db(family.play_a_match)()
    score = await db(lambda: max(party.match.score))()
    await sunil.until(lambda tab: f"<b>{score}</b>" in tab.regions["club-tables"])
    await sunil.until(lambda tab: "Kamala" in tab.regions["club-tonight"])


async def test_members_talk_by_nickname_and_a_muted_one_cannot(family, page):
    await db(family.post)(1, "settings/", part="mine", nickname="Amma")
    nimal, kamala = await page(0), await page(1)
    await kamala.send("say", text="<b>Tea</b> first")
    await nimal.until(lambda tab: "&lt;b&gt;Tea" in tab.regions["chat-log"])
    assert "Amma" in nimal.regions["chat-log"]
    await db(accounts.sanction)(family.players[1], "mute", "Spam", None)
    assert "muted" in (await kamala.send("phrase", "hello")).refusal


async def test_a_removed_members_pages_stop_at_once(family, page, tab):
    party = await db(lambda: ClubParty(family.play(0, 1)).start())()
    opened = [await page(1), await page(1, "side/"), await tab(party, family.players[1])]
    await db(family.post)(0, f"members/{family.ids[1]}/remove/")
    for each in opened:
        await each.until(lambda tab: tab.close_code == RELOAD)


async def test_seating_takes_the_seated_from_the_page_and_tells_the_one_left_out(family, page):
    opened = [await page(who) for who in range(5)]
    await db(family.post)(1, "seat/", round=1, players=family.ids)
    [out] = await db(lambda: family.club.nights.get().rounds[0].sitting_out)()
    await opened.pop(family.ids.index(out)).until(lambda tab: "Sitting out" in tab.html)
    for each in opened:
        await each.until(lambda tab: tab.close_code == RELOAD)


async def test_a_notification_shows_at_once_on_any_live_page(family, tab):
    lobby = await tab("/ws/lobby/", family.players[1])
    await db(family.play)(0)
    await lobby.until(lambda tab: "Nimal is waiting for players" in tab.html)

import asyncio
from contextlib import contextmanager

import pytest
from channels.db import database_sync_to_async as db
from django.db import OperationalError
from django.urls import reverse

from accounts import services as accounts
from accounts.models import Sanction
from games import broadcast, engine
from games.bots import Level
from games.engine import Phase, Rules
from games.live.page_socket import RELOAD
from games.matches import history
from games.matches.services import log
from games.tables.models import Presence
from games.tables.services import oversight, practice
from ratings import services as ratings
from tests.cast import Party, named, sensible_action
from tests.live.sockets import beat, room_of


@db
def party_at(reached=None, people=4, **setup):
    party = Party(people, connected=False, **setup).start()
    if reached:
        party.play_until(reached)
    return party


def first_seats_card(game):
    deal = game.state.deal
    return (deal.phase, deal.turn) == (Phase.PLAY, 0) and deal.trick


def game_of(party):
    return db(lambda: party.game)()


def version(game):
    return lambda tab: int(tab.marked("version")) % 100_000 >= game.version


@contextmanager
def news_lost(hub):
    broadcast.hand_to(lambda group, news: None)
    yield
    broadcast.hand_to(hub.bus.publish)


async def pass_time(hub, clock, seconds):
    """With the site up all the while."""
    for _ in range(0, seconds, 3):
        clock.tick(3)
        await beat()


async def test_a_card_is_stored_and_then_everyone_sees_it(tab):
    party = await party_at(first_seats_card)
    tabs = [await tab(party, player) for player in [*party.players, None]]
    card = sensible_action(await game_of(party), 0).argument
    assert not any(card in each.cards for each in tabs[1:])
    await tabs[0].send("play", card)
    for each in tabs:
        await each.until(lambda tab: card in tab.cards)
    assert (await game_of(party)).last.argument == card


@pytest.mark.parametrize(
    "rules", [{"target": 1, "partner_close": True}, {"players": 2, "shuffle": "automatic"}]
)
async def test_the_pushed_regions_add_up_to_a_fresh_load(tab, rules):
    party = await party_at(people=2, rules=rules)
    spectator = await db(named)("Sunil")  # with no name, a fresh load of a result is the invitation
    tabs = [await tab(party, player) for player in (party.players[0], spectator)]
    await tab(party, party.players[1])
    game = await game_of(party)
    while not game.ending and game.version < 60:
        before, game = game, await db(party.step)(game)
        if game.version % 5 == 0 or game.state.deal.phase != before.state.deal.phase:
            for each in tabs:
                await each.until(version(game))
                page = (await db(each.client.get)(f"/t/{party.code}/")).text
                await each.flush()
                # Every page has the banners, live or not, so they are marked only when pushed.
                banners = each.regions.keys() & {"site-notice", "own-notices"}
                pushed = {key: html for key, html in each.regions.items() if key not in banners}
                assert [key for key, html in pushed.items() if html not in page] == []
                assert page.count("hx-swap-oob") == each.html.count("hx-swap-oob") - len(banners)


async def test_a_latecomer_is_seated_between_deals_even_with_no_pauses(tab, settings):
    party = await party_at(first_seats_card, people=2, listed=True)
    sunil = await tab(party, await db(named)("Sunil"))
    await sunil.send("wait")
    await sunil.until(lambda tab: "You take a bot’s seat" in tab.html)
    settings.OMI_PACE = 0
    await db(party.play_until)(lambda game: game.state.deal.phase is Phase.SCORED)
    await sunil.until(lambda tab: 'data-seat="2"' in tab.html)


async def test_a_spectator_sees_public_cards_only_and_cannot_play(tab):
    party = await party_at(first_seats_card)
    game = await game_of(party)
    for player in (None, await db(named)("Sunil")):
        spectator = await tab(party, player)
        await spectator.send("play", sensible_action(game, 0).argument, seat="0")
        assert spectator.refusal
        assert spectator.cards.isdisjoint(card for hand in game.state.deal.hands for card in hand)
        assert game.state.deal.trick[0].card in spectator.cards
    assert await game_of(party) == game


async def test_the_host_may_forbid_spectators(tab):
    party = await party_at(first_seats_card, watchable=False)
    assert (await tab(party, await db(named)("Sunil"))).cards == set()


async def test_anothers_seat_cannot_be_played_and_nobody_else_hears_of_it(tab):
    party = await party_at(first_seats_card)
    nimal, kamala = await tab(party, party.players[0]), await tab(party, party.players[1])
    game, heard = await game_of(party), len((await nimal.flush()).messages)
    await kamala.send("play", sensible_action(game, 0).argument, seat="0")
    assert kamala.refusal == "It is not your turn."
    assert len((await nimal.flush()).messages) == heard + 1  # the pong
    assert await game_of(party) == game


async def test_a_reload_has_the_same_cards_and_turn_and_two_tabs_both_work(tab):
    party = await party_at(first_seats_card)
    first = await tab(party, party.players[0])
    second = await tab(party, party.players[0])
    assert (second.cards, second.marked("prompt")) == (first.cards, first.marked("prompt"))
    await first.send("play", sensible_action(await game_of(party), 0).argument)
    game = await db(party.play_to_turn_of)(0)
    await second.until(version(game))
    await second.send("play", sensible_action(game, 0).argument)
    assert (await game_of(party)).version == game.version + 1


async def test_a_second_tap_does_nothing_and_is_no_error_unless_it_comes_late(tab, monkeypatch):
    party = await party_at(lambda game: game.state.deal.phase is Phase.TRUMP)
    game = await game_of(party)
    caller = await tab(party, party.players[game.state.deal.turn])
    for within, refusal in [(60, ""), (60, ""), (0, "Too late: the table has moved on.")]:
        monkeypatch.setattr("games.play.sockets.DOUBLE_TAP_SECONDS", within)
        assert (await caller.send("trump", "S", prompt=game.prompt)).refusal == refusal
    assert (await game_of(party)).version == game.version + 1


async def test_a_tap_made_offline_plays_nothing_once_the_turn_has_passed(tab):
    party = await party_at(first_seats_card)
    prompt = (await game_of(party)).prompt
    await db(party.fall_due)()
    game = await db(party.play_to_turn_of)(0)
    back = await tab(party, party.players[0])
    await back.send("play", sensible_action(game, 0).argument, prompt=prompt)
    assert "Too late" in back.refusal
    assert await game_of(party) == game


@pytest.mark.parametrize("reached", [lambda g: g.state.deal.phase is Phase.CUT, first_seats_card])
async def test_after_a_restart_the_deck_and_the_hands_are_the_same(hub, tab, reached):
    party = await party_at(reached)
    before = await tab(party, party.players[0])
    game = await game_of(party)
    await before.close()
    await hub.stop()
    history.forget(game)
    hub.open()
    await beat()
    after = await tab(party, party.players[0])
    assert room_of(party).game.state == game.state
    assert (after.cards, after.marked("prompt")) == (before.cards, before.marked("prompt"))


async def test_nothing_of_the_last_deal_shows_in_the_next(tab):
    party = await party_at(lambda game: len(game.state.deal.tricks) == 7)
    nimal = await tab(party, party.players[0])
    await nimal.send("play", "XX")
    assert nimal.refusal
    game = await db(party.play_until)(lambda game: game.state.deal.number == 1)
    await nimal.until(version(game))
    assert (nimal.cards, nimal.refusal) == (set(), "")


async def test_the_poller_mends_lost_news(hub, tab):
    party = await party_at(first_seats_card)
    nimal = await tab(party, party.players[0])
    with news_lost(hub):
        game = await db(party.step)()
        assert not version(game)(await nimal.flush())
        await beat()
        await nimal.until(version(game))
        await db(oversight.abort)(party.id)
        await beat()
        await nimal.until(lambda tab: tab.marked("phase") == "finished")


async def test_a_gap_in_the_news_is_read_from_the_log(hub, tab):
    party = await party_at(first_seats_card)
    nimal = await tab(party, party.players[0])
    with news_lost(hub):
        await db(party.step)()
    game = await db(party.step)()
    await nimal.until(version(game))
    assert room_of(party).game == game


async def test_when_the_clock_runs_out_a_bot_makes_the_move(hub, tab, clock):
    party = await party_at(first_seats_card, turn_clock=15)
    nimal = await tab(party, party.players[0])
    game = await game_of(party)
    await pass_time(hub, clock, 12)
    assert await game_of(party) == game
    await pass_time(hub, clock, 3)
    await nimal.until(lambda tab: tab.marked("prompt") != game.prompt)
    assert (await game_of(party)).last.by == "timeout"


async def test_no_clock_runs_out_while_the_site_is_down(hub, tab, clock):
    party = await party_at(first_seats_card, turn_clock=15)
    nimal = await tab(party, party.players[0])
    game = await game_of(party)
    clock.tick(hours=1)
    room_of(party).timer.arm(game)
    await asyncio.sleep(0.01)
    await beat()
    await nimal.until(lambda tab: version(game)(tab) and room_of(party).game.due_at > clock.now)
    assert (await game_of(party)).state == game.state


async def test_bots_play_by_themselves_up_to_a_persons_turn(tab, settings):
    settings.OMI_PACE = 0
    party = await party_at(people=1, rules={"preset": "simple"})
    nimal = await tab(party, party.players[0])
    await nimal.until(
        lambda tab: 'data-action="trump"' in tab.html or "legal" in tab.regions["hand"]
    )
    assert engine.awaited((await game_of(party)).state) == (0,)


async def test_a_move_that_cannot_be_stored_is_not_shown_and_can_be_tried_again(tab, monkeypatch):
    def refuse_writes(*args, **kwargs):
        raise OperationalError("attempt to write a readonly database")

    party = await party_at(first_seats_card)
    nimal, kamala = await tab(party, party.players[0]), await tab(party, party.players[1])
    card = sensible_action(await game_of(party), 0).argument
    with monkeypatch.context() as patched:
        patched.setattr(log, "_insert", refuse_writes)
        await nimal.send("play", card)
    assert "try again" in nimal.refusal
    assert card not in (await kamala.flush()).cards
    await nimal.send("play", card)
    await kamala.until(lambda tab: card in tab.cards)
    assert nimal.refusal == ""


async def test_hints_are_only_against_the_computer(tab):
    party = await party_at(first_seats_card, people=1)
    assert "only" in (await (await tab(party, party.players[0])).send("hint")).refusal
    table = await db(practice.open_practice)(party.host, Rules(), Level.CLUB)
    party.id, party.code = table.pk, table.code
    await db(party.play_until)(first_seats_card)
    nimal = await tab(party, party.players[0])
    before = nimal.html
    await nimal.send("hint")
    assert (nimal.refusal, nimal.html != before) == ("", True)


@pytest.mark.parametrize("heard", [True, False])
async def test_a_ban_ends_open_sockets_even_if_the_news_is_lost(hub, tab, clock, heard):
    party = await party_at()
    nimal = await tab(party, party.players[0])
    clock.tick(1)
    ban = db(lambda: accounts.sanction(party.players[0], Sanction.Kind.BAN, "Rude", None))
    if heard:
        await ban()
    else:
        with news_lost(hub):
            await ban()
        await beat()
    assert (await nimal.until(lambda tab: tab.close_code)).close_code == RELOAD
    assert (await tab(party, party.players[0])).close_code == RELOAD


async def test_logging_out_ends_that_browsers_sockets_only(tab):
    party = await party_at()
    here, elsewhere = await tab(party, party.players[0]), await tab(party, party.players[0])
    await db(here.client.post)(reverse("accounts:logout"))
    assert (await here.until(lambda tab: tab.close_code)).close_code == RELOAD
    assert (await elsewhere.flush()).close_code is None


async def test_an_open_page_hears_of_a_moderators_rename_and_of_the_offer_to_keep_a_name(tab):
    party = await party_at()
    nimal = await tab(party, party.players[0])
    await db(accounts.replace_name)(party.players[0], "Sunil")
    await nimal.until(lambda tab: "from “Nimal” to “Sunil”" in tab.html)
    await db(accounts.note_finished_match)([party.host])
    await nimal.until(lambda tab: "Keep my name" in tab.html)


async def test_the_site_notice_reaches_open_sockets_as_text(tab):
    nimal = await tab("/ws/lobby/", None)
    await db(accounts.set_notice)("Back at <b>nine</b>")
    await nimal.until(lambda tab: "Back at &lt;b&gt;nine" in tab.html)


async def test_an_unknown_table_a_closed_one_and_a_page_from_before_an_upgrade_reload(tab):
    party = await party_at()
    assert (await tab("/ws/t/nowhere/", None)).close_code == RELOAD
    assert (await tab(f"/ws/t/{party.code}/?build=older", None)).close_code == RELOAD
    nimal = await tab(party, party.players[0])
    await db(oversight.close)(party.id)
    assert (await nimal.until(lambda tab: tab.close_code)).close_code == RELOAD


async def test_a_closed_socket_leaves_nothing_behind(hub, tab):
    party = await party_at()
    await (await tab(party, party.players[0])).close()
    assert (hub.feeds, set(hub.bus._listeners), hub.sockets, hub.sockets_by_owner) == (
        {},
        {"site"},
        set(),
        {},
    )
    assert not await Presence.objects.aexists()


async def test_the_lobby_updates_live(tab):
    lobby = await tab("/ws/lobby/", None)
    party = await db(Party)(2, listed=True, connected=False)
    await lobby.until(lambda tab: party.code in tab.html and "Kamala" in tab.html)


async def test_a_rated_result_is_first_shown_with_its_ratings(hub, tab, monkeypatch):
    rated, waiting, sleep = asyncio.Event(), asyncio.Event(), asyncio.sleep

    async def until_rated(seconds):
        if seconds > 60:
            waiting.set()
        await (rated.wait() if seconds > 60 else sleep(seconds))

    party = await party_at(lambda game: game.state.over, rules={"target": 3})
    page = await tab(party, party.players[0])
    monkeypatch.setattr("games.play.room.RATING_SECONDS", 3600)
    monkeypatch.setattr(asyncio, "sleep", until_rated)
    await db(party.play_out)()
    await asyncio.wait_for(waiting.wait(), 60)
    await db(ratings.catch_up)()
    rated.set()
    await page.until(lambda page: page.marked("phase") == "finished")
    assert "data-after" in page.regions["between"]

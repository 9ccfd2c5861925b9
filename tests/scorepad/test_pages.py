import re

import pytest
from channels.db import database_sync_to_async as db
from django.core.management import call_command
from django.test import Client

from games.engine import Rules
from games.live.page_socket import RELOAD
from games.matches.refusal import Refused
from games.scorepad import services, signals, views
from games.scorepad.models import Pad
from games.scorepad.scoring import PadLine
from tests.cast import NAMES
from tests.live.sockets import Tab

pytestmark = pytest.mark.django_db
STANDARD = {"players": 4, "preset": "standard", "ties": "stack", "kapothi": "after_six"}
STANDARD |= {"shuffle": "by_hand", "target": 10}


def opened(back="", **rules):
    return services.open_pad(Rules.parse(rules), NAMES, back)


def tap(client, pad, action="deal", **fields):
    pad.refresh_from_db()
    fields = {"action": action, "revision": pad.revision, "caller": 0, **fields}
    answer = client.post(pad.edit_url, fields, follow=True)
    pad.refresh_from_db()
    return answer


def test_a_visitor_with_no_name_starts_a_pad_and_finds_it_again(client):
    page = client.post("/pad/", STANDARD | {"seat_0": " <b>Amma ", "seat_2": "සුනිල්"}, follow=True)
    assert "&lt;b&gt;Amma and සුනිල්" in page.text
    assert "Player 2 and Player 4" in page.text
    assert "<b>Amma" not in page.text
    assert Pad.objects.get().edit_url in client.get("/pad/").text


def test_too_many_pads_are_refused_and_the_names_are_kept(client, monkeypatch):
    monkeypatch.setattr(views.limits, "allow", lambda *_: False)
    page = client.post("/pad/", STANDARD | {"seat_0": "Amma"}).text
    assert "Too many tries" in page
    assert 'value="Amma"' in page


def test_after_a_deal_the_page_says_whose_turn_it_is_and_offers_that_caller(client):
    page = tap(client, opened(), caller=3, outcome="tricks 4 4").text
    assert "Tharshini deals next, and Nimal calls." in page
    assert "Carried to the next side that scores: 1." in page
    assert re.findall(r'name="caller" value="(\d)" required checked', page) == ["0"]


@pytest.mark.parametrize("outcome", ["half made", "close 0 made", "revoke 0", "tricks 9 0", ""])
def test_an_outcome_that_these_rules_lack_is_refused(client, outcome):
    pad = opened()
    assert "errorlist" in tap(client, pad, outcome=outcome).text
    assert not pad.lines


@pytest.mark.parametrize("players", [4, 2])
def test_every_outcome_on_offer_can_be_scored(client, players):
    switches = ("partner_close", "half_court", "honour", "number_card_redeal")
    pad = opened(players=players, **dict.fromkeys(switches, True))
    offered = re.findall(r'name="outcome" value="([^"]+)"', client.get(pad.edit_url).text)
    assert len(set(offered)) == {4: 23, 2: 17}[players]
    for outcome in offered:
        tap(client, pad, outcome=outcome)
        assert pad.lines == (PadLine(0, outcome),)
        services.undo(pad.pk, pad.revision)


def test_three_players_tricks_must_make_ten(client):
    pad = opened(players=3)
    assert "add up to ten" in tap(client, pad, tricks_0=5, tricks_1=3, tricks_2=3).text
    tap(client, pad, tricks_0=5, tricks_1=3, tricks_2=2)
    assert pad.score == (5, 3, 2)


def test_a_win_can_be_undone_and_put_back_but_not_played_on(client):
    pad = opened(target=3)
    assert "Won by Nimal and Ruwan" in tap(client, pad, outcome="kapothi 0 made").text
    tap(client, pad, outcome="tricks 3 5")
    assert (pad.score, pad.winner, pad.kapothis) == ((3, 0), 0, (1, 0))
    tap(client, pad, "undo")
    tap(client, pad, "undo")
    assert (pad.score, pad.undone) == ((0, 0), 1)
    tap(client, pad, "redo")
    assert pad.winner == 0
    tap(client, pad, "undo")
    tap(client, pad, outcome="tricks 3 5")
    tap(client, pad, "redo")
    assert pad.score == (0, 2)


def test_a_stale_page_changes_nothing_and_keeps_what_was_tapped(client):
    pad = opened()
    tap(client, pad, outcome="tricks 5 3")
    page = tap(client, pad, outcome="tricks 2 6", revision=0).text
    assert "changed on another page" in page
    assert 'value="tricks 2 6" required checked' in page
    tap(client, pad, "undo", revision=0)
    with pytest.raises(Refused):
        services.add_deal(pad.pk, 0, PadLine(0, "tricks 2 6"))
    assert Pad.objects.get().score == (1, 0)


def test_the_watching_link_cannot_edit_and_never_shows_a_key(client):
    pad = opened(target=1)
    tap(client, pad, outcome="tricks 5 3")
    tap(client, pad, "again")
    tap(client, pad, "again")
    following = Pad.objects.exclude(pk=pad.pk).get()
    assert (following.players, following.rules) == (pad.players, pad.rules)
    page = Client().get(pad.get_absolute_url()).text
    assert following.get_absolute_url() in page
    assert not any(key in page for key in (pad.key, following.key))
    undo = {"action": "undo", "revision": pad.revision}
    assert client.post(pad.get_absolute_url(), undo).status_code == 405
    assert client.post(f"{pad.get_absolute_url()}{following.key}/", undo).status_code == 404


def test_a_result_is_handed_to_whoever_opened_the_pad_who_may_refuse_it(client):
    def take(pad, **_):
        if pad.score[0] == pad.score[1]:
            raise Refused("Somebody must be in front.")
        taken.append(pad.score)

    pad, taken = opened(back="/rules/"), []
    signals.handed_in.connect(take)
    tap(client, pad, outcome="tricks 4 4")
    assert "Somebody must be in front." in tap(client, pad, "send").text
    tap(client, pad, outcome="tricks 5 3")
    assert tap(client, pad, "send").redirect_chain == [("/rules/", 302)]
    assert taken == [(2, 0)]


def test_a_finished_pad_shows_what_other_features_offer(client):
    def offer(pad, **_):
        return "Add to the tally", "/tally/"

    pad = opened(target=1)
    signals.offering.connect(offer)
    assert "Add to the tally" not in client.get(pad.get_absolute_url()).text
    assert "Add to the tally" in tap(client, pad, outcome="tricks 5 3").text


def test_a_newer_releases_pad_is_not_misread(client):
    pad = opened()
    Pad.objects.update(format_version=2)
    assert client.get(pad.edit_url).status_code == 404
    with pytest.raises(ValueError, match="newer release"):
        assert Pad.objects.get().score


def test_a_pad_is_cleared_after_ninety_days_without_use(client, clock):
    opened()
    used = opened()
    clock.tick(days=89)
    tap(client, used, outcome="tricks 5 3")
    clock.tick(days=2)
    call_command("tidy", verbosity=0)
    assert list(Pad.objects.all()) == [used]


@pytest.mark.django_db(transaction=True)
async def test_another_phone_follows_live_until_the_end_reloads_it(hub):
    pad = await db(opened)(target=2)
    phone = Tab(f"/ws{pad.get_absolute_url()}", Client())
    await phone.socket.connect(20)
    await phone.until(lambda tab: 'data-score="0 0"' in tab.html)
    await db(services.add_deal)(pad.pk, 0, PadLine(0, "tricks 5 3"))
    await phone.until(lambda tab: 'data-score="1 0"' in tab.html)
    await db(services.blank_names)(pad.pk)
    await phone.until(lambda tab: "Nimal" not in tab.html)
    assert (await phone.send("undo")).refusal
    await db(services.add_deal)(pad.pk, 2, PadLine(0, "tricks 5 3"))
    assert (await phone.until(lambda tab: tab.close_code)).close_code == RELOAD
    assert pad.key not in "".join(phone.messages)
    await phone.close()

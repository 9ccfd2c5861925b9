import io

import pytest
import segno

from accounts.models import Sanction
from accounts.services import sanction
from games.bots import Level
from games.tables.services import hosting, oversight
from tests.cast import Party, named
from tests.reading import between, browser_of, page_at, region, usable, words

pytestmark = pytest.mark.usefixtures("db", "clock")


def qr_of(link):
    drawn = io.BytesIO()
    segno.make_qr(link, error="m").save(drawn, kind="svg", light="#fff", omitsize=True)
    return drawn.getvalue()


def test_a_friend_with_no_name_sees_whose_table_it_is_gives_one_and_is_seated():
    party, friend = Party(1), browser_of()
    path = f"/t/{party.code}/"
    page = friend.get(path).text
    assert '<meta property="og:title" content="Nimal invites you to play Omi">' in page
    assert page.count('name="name"') == 1
    assert f'name="next" value="{path}"' in page

    assert f'action="{path}sit/"' in page

    taken = friend.post(f"{path}sit/", {"name": "Nimal", "next": path, "arriving": 1})
    assert taken.text.count(f'action="{path}sit/"') == 2
    assert friend.post(f"{path}sit/", {"name": "Kamala", "arriving": 1}).url == path
    assert party.names() == ["Nimal", "Kamala", None, None]
    assert usable(region(page_at(party, "Ruwan"), "between")) == ["sit"]


def test_an_invitation_offers_a_bots_seat_and_a_friend_who_is_too_late_waits():
    party = Party(1, rules={"players": 2})
    hosting.seat_bot(party.id, party.host, 1, Level.CLUB)
    assert "1 seat free" in page_at(party)
    for name in ("Kamala", "Ruwan"):
        answer = browser_of().post(f"/t/{party.code}/sit/", {"name": name, "arriving": 1})
        assert answer.url == f"/t/{party.code}/"
    assert party.names() == ["Nimal", "Kamala"]
    assert [each.name for each in party.table.waiting] == ["Ruwan"]


def test_a_visitor_watches_a_running_table_and_can_give_a_name_there():
    page = page_at(Party(1).start())
    assert "ws-connect" in page
    assert page.count('name="name"') == 1


def test_a_visitor_is_shown_no_match_that_the_host_keeps_private():
    page = page_at(Party(1, watchable=False).start())
    assert "This table has started its match." in page
    assert "ws-connect" not in page


@pytest.mark.parametrize("mangle", [str.upper, str.title, "{}.".format])
def test_a_link_that_a_chat_app_has_mangled_leads_to_the_table(mangle):
    party = Party(1)
    response = browser_of("Kamala").get(f"/t/{mangle(party.code)}/", follow=True)
    assert response.context["code"] == party.code


@pytest.mark.parametrize("code", ["nosuchcode", "x" * 3000, "ඕමි", "%ED%A0%80", "..."])
def test_an_unknown_table_gets_a_clear_page(code):
    for name in ("Nimal", None):
        response = browser_of(name).get(f"/t/{code}/")
        assert response.status_code == 404
        assert "There is no such table." in response.text
        assert browser_of(name).post(f"/t/{code}/sit/").status_code == 302
    assert browser_of().get(f"/t/{code}/qr.svg").status_code == 404


def test_a_closed_table_gets_a_clear_page():
    party = Party(1)
    oversight.close(party.id)
    response = browser_of("Nimal").get(f"/t/{party.code}/")
    assert response.status_code == 410
    assert "This table is closed." in response.text


def test_a_banned_player_gets_no_page_that_opens_a_socket():
    party = Party(1)
    sanction(named("Kamala"), Sanction.Kind.BAN, "Abuse", None)
    response = browser_of("Kamala").get(f"/t/{party.code}/")
    assert response.status_code == 403
    assert "ws-connect" not in response.text


def test_behind_a_proxy_the_link_and_the_qr_code_carry_the_public_address(settings):
    settings.OMI_PUBLIC_URL = "https://omi.example"
    party = Party(1)
    link = f"https://omi.example/t/{party.code}/"
    shown = between(party, "Nimal", HTTP_HOST="127.0.0.1:8000")
    assert f'data-copies="{link}"' in shown
    assert "only on this computer" not in shown
    assert browser_of().get(f"/t/{party.code}/qr.svg").content == qr_of(link)


@pytest.mark.parametrize(
    ("host", "local"), [("192.168.1.5:8000", False), ("localhost:8000", True), ("[::1]", True)]
)
def test_the_link_is_the_address_in_use_with_a_warning_if_phones_cannot_reach_it(host, local):
    party = Party(1)
    link, shown = f"http://{host}/t/{party.code}/", between(party, "Nimal", HTTP_HOST=host)
    assert f'value="{link}"' in shown
    assert ("only on this computer" in shown) is local
    assert browser_of(HTTP_HOST=host).get(f"/t/{party.code}/qr.svg").content == qr_of(link)


def test_names_show_as_typed_and_escaped_once_on_every_page():
    names = ("D'Silva", "<b>", 'A&B "x"')
    party = Party(3, listed=True, rules={"target": 1}, names=names)
    pages = [browser_of().get("/").text, page_at(party), *[page_at(party, n) for n in names]]
    party.start().play_out()
    pages += [page_at(party, name) for name in (*names, "Ruwan")]
    for page in pages:
        assert all(name in words(page) for name in names)
        assert "&amp;#" not in page
        assert "&amp;lt;" not in page
        assert "<bdi><b>" not in page

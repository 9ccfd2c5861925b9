"""“Review this deal”, in the middle of a match."""

import pytest

from games.bots import Level
from games.engine import Rules
from games.replays.timeline import timeline_of
from games.tables.services import practice
from tests.cast import Party
from tests.duplicate.playing import Solo, visitor
from tests.replays.test_review import HTMX, work

pytestmark = pytest.mark.django_db(transaction=True)


class Practice(Solo):
    def come_back(self):
        rules = Rules(shuffle="automatic", short_trump_redeal=False)
        table = practice.open_practice(self.player.pk, rules, Level.CLUB)
        self.id, self.url = table.pk, table.get_absolute_url()
        self.connect(self.player.pk)


def pages(party, deal):
    base = f"/m/{party.match.key}/deals/{deal}/"
    return base, f"{base}review/", f"{base}try/1/0/"


def answers(client, addresses):
    return {client.get(each, headers=HTMX).status_code for each in addresses}


@pytest.mark.parametrize("kind", [Practice, Solo])
def test_a_scored_deal_is_open_to_its_player_alone_and_the_next_is_not(kind, clock):
    party = kind("Nimal")
    party.play_rounds(1)
    assert f"{pages(party, 0)[0]}?review=1" in party.client.get(party.url).text
    party.play_until(lambda game: game.state.deal.number and game.state.deal.tricks)
    assert answers(party.client, pages(party, 0)) == {200}
    whole = f"/m/{party.match.key}/"
    closed = (*pages(party, 1), whole, f"{whole}record.json", f"{whole}try/1/0/")
    assert answers(party.client, closed) == {404}
    assert answers(visitor("Kamala"), pages(party, 0)) == {404}
    assert answers(visitor(), pages(party, 0)) == {404}
    assert {each.state.deal.number for each in timeline_of(party.match, 0).positions} == {0}


def test_nothing_is_offered_while_a_match_with_other_people_is_live(clock):
    party = Party(2).start()
    party.play_rounds(1)
    client = visitor("Nimal")
    assert "Review this deal" not in client.get(f"/t/{party.code}/").text
    assert answers(client, pages(party, 0)) == {404}
    assert client.post(pages(party, 0)[1]).status_code == 404


def test_anothers_board_opens_only_once_you_have_played_it(clock):
    done, behind = Solo("Nimal").finish(), Solo("Kamala")
    behind.play_rounds(1)
    assert answers(behind.client, pages(done, 0)) == {200}
    assert answers(behind.client, pages(done, 1)) == {404}


def test_only_the_deal_asked_for_is_judged_and_the_whole_review_reuses_it(clock):
    party = Practice("Nimal")
    party.play_rounds(2)
    asking = pages(party, 1)[1]
    assert 'data-review="working"' in party.client.post(asking, headers=HTMX).text
    party.client.post(asking, headers=HTMX)
    judged = work()
    assert sorted(judged) == [each.entry for each in timeline_of(party.match, 1).decisions]
    assert 'data-review="finished"' in party.client.get(asking, headers=HTMX).text
    assert 'data-review="none"' in party.client.get(pages(party, 0)[1], headers=HTMX).text
    match = party.play_out()
    assert 'data-review="none"' in party.client.get(f"/m/{match.key}/review/", headers=HTMX).text
    party.client.post(f"/m/{match.key}/review/", headers=HTMX)
    assert sorted(judged + work()) == [each.entry for each in timeline_of(match).decisions]

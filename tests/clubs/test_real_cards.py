import pytest
from django.test import Client

from games.engine import Rules
from games.notifications.models import Notification
from games.scorepad import services
from games.scorepad.scoring import PadLine
from tests.clubs.family import Family

pytestmark = pytest.mark.django_db
NOBODY_HAS_PLAYED = ["0"] * 5


@pytest.fixture
def family():
    return Family(5)


@pytest.fixture
def pad():
    pad = services.open_pad(Rules(target=1), ["kamala", "Ruwan", "Tharshini", "Postman"])
    services.add_deal(pad.pk, 0, PadLine(0, "tricks 5 3"))
    return pad


def send(family, who, pad, seats=(1, 2, 3, None)):
    fields = {f"seat_{n}": family.ids[each] for n, each in enumerate(seats) if each is not None}
    return family.post(who, f"pad/{pad.code}/", **fields)


def judge(family, who, verdict):
    return family.post(who, f"results/{family.club.matches.get().pk}/{verdict}/")


def played(family):
    return [line.split(",")[1] for line in family.csv()[1:]]


def test_a_finished_pad_offers_a_member_the_tally_with_the_names_matched(family, pad):
    address = f"{family.path}pad/{pad.code}/"
    assert address in family.browsers[1].get(pad.get_absolute_url()).text
    assert family.code not in Client().get(pad.get_absolute_url()).text
    form = family.browsers[1].get(address).context["form"]
    assert [field.initial for field in form] == [*family.ids[1:4], None]


def test_a_result_counts_once_the_other_pair_confirms_it(family, pad):
    send(family, 1, pad)
    assert "already been sent" in send(family, 3, pad).text
    assert [told.player.name for told in Notification.objects.all()] == ["Ruwan"]
    assert "Results to confirm: 1" in family.get(4).text
    for sender_partner_or_bystander in (1, 3, 4):
        assert "/confirm/" not in judge(family, sender_partner_or_bystander, "confirm").text
    assert played(family) == NOBODY_HAS_PLAYED
    assert "/confirm/" in family.get(2, "tally/").text
    judge(family, 2, "confirm")
    judge(family, 2, "reject")
    assert family.csv()[1:4] == ["Kamala,1,1,1,0,0", "Tharshini,1,1,1,0,0", "Ruwan,1,0,0,1,0"]


def test_an_owners_result_counts_at_once_and_can_be_taken_back(family, pad):
    send(family, 0, pad)
    assert played(family) == ["1", "1", "1", "0", "0"]
    judge(family, 0, "reject")
    assert played(family) == NOBODY_HAS_PLAYED


def test_a_member_in_two_seats_or_an_unfinished_pad_is_refused(family, pad):
    assert "nobody twice" in send(family, 0, pad, (1, 1, 2, 3)).text
    services.undo(pad.pk, 1)
    send(family, 0, pad)
    assert not family.club.matches.exists()

import asyncio
from io import StringIO

import pytest
from asgiref.sync import async_to_sync, sync_to_async
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.test import Client
from django.urls import reverse
from py_vapid import Vapid

from accounts import services as accounts
from games.chat import services as chat
from games.chat.services.reports import NEW_REPORT
from games.moderation.models import MODERATORS
from games.notifications import webpush
from games.notifications.models import Device, Notification, Push
from games.notifications.services import clear_old, notify, outbox
from games.notifications.services.choosing import MOST_DEVICES
from games.notifications.services.telling import MOST_AN_HOUR
from tests.cast import Party, named
from tests.notifications.push_service import PushService, Subscriber

pytestmark = pytest.mark.django_db(transaction=True)
send = async_to_sync(outbox.send_due)
REPORTED = "A new report is waiting for a moderator."


@pytest.fixture
def service(settings):
    service = PushService()
    settings.OMI_PUSH_SERVICES = [service.origin]
    yield service
    service.answering.set()
    service.shutdown()
    service.server_close()


@pytest.fixture
def nimal(client):
    client.force_login(player := named("Nimal"))
    return player


@pytest.fixture
def phone(service, client, nimal):
    phone = Subscriber(service)
    assert client.post("/notifications/subscribe/", phone.fields).status_code == 204
    return phone


def tell(player, **more):
    notify(NEW_REPORT, [player.pk], "/somewhere/", **more)


def test_a_push_is_encrypted_for_its_browser_and_signed_by_the_site(service, phone, nimal):
    tell(nimal)
    send()
    send()
    [message] = phone.messages()
    assert (message["body"], message["path"]) == (REPORTED, "/somewhere/")
    token, key = service.received[0][1]["Authorization"].removeprefix("vapid t=").split(",k=")
    assert key == webpush.public_key()
    assert Vapid.from_raw_public(key.encode()).verify_token(*_signed(token))
    assert not Push.objects.exists()


def _signed(token):
    claims, signature = token.rsplit(".", 1)
    return claims.encode(), signature


def test_a_crowd_is_told_in_a_few_queries(phone, nimal, django_assert_max_num_queries):
    crowd = [nimal.pk, *(named(f"Cousin {number}").pk for number in range(30))]
    with django_assert_max_num_queries(8):
        notify(NEW_REPORT, crowd, "/somewhere/", once="night")
    notify(NEW_REPORT, crowd, "/somewhere/", once="night")
    assert (Notification.objects.count(), Push.objects.count()) == (31, 1)


def test_a_push_is_in_the_receivers_language(phone, nimal):
    accounts.set_language(nimal.pk, "ta")
    tell(nimal)
    send()
    assert "முறைப்பாடு" in phone.messages()[0]["body"]


def test_without_push_it_shows_on_the_site_until_it_is_read(client, nimal):
    tell(nimal)
    assert not Push.objects.exists()
    assert '<b class="unread">1</b>' in client.get("/rules/").text
    assert REPORTED in client.get("/notifications/").text
    assert '<b class="unread">' not in client.get("/rules/").text


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_endpoint_is_dropped(service, phone, nimal, status):
    service.status = status
    tell(nimal)
    send()
    assert not Device.objects.exists()


@pytest.mark.parametrize("status", [307, 429, 503])
def test_a_failure_is_tried_again_a_few_times_and_no_redirect_is_followed(
    service, phone, nimal, clock, status
):
    service.status = status
    tell(nimal)
    for _ in range(outbox.MOST_TRIES + 2):
        send()
        send()
        clock.tick(minutes=5)
    assert [path for path, *_ in service.received] == [phone.path] * outbox.MOST_TRIES
    assert (Push.objects.count(), Device.objects.count()) == (0, 1)


def test_stale_news_is_not_pushed(phone, nimal, clock):
    tell(nimal)
    clock.tick(NEW_REPORT.fresh_for.total_seconds())
    send()
    assert phone.messages() == []


async def test_play_goes_on_while_a_push_service_hangs(service, phone, nimal, monkeypatch):
    monkeypatch.setattr("games.notifications.webpush.PATIENCE", 120)
    service.answering.clear()
    await sync_to_async(tell)(nimal)
    sending = asyncio.create_task(outbox.send_due())
    await asyncio.to_thread(service.asked.wait, 30)
    await outbox.send_due()  # as another worker
    game = await sync_to_async(lambda: Party().start().step())()
    assert (game.version, sending.done()) == (1, False)
    service.answering.set()
    await sending
    assert len(phone.messages()) == 1


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://push.example/x",
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com.example/x",
        "https://fcm.googleapis.com@push.example/x",
        "https://push.example/.push.apple.com/",
        "https://fcm.googleapis.com:8/x",
    ],
)
def test_an_unknown_push_service_is_refused(service, client, nimal, endpoint):
    fields = Subscriber(service).fields | {"endpoint": endpoint}
    answer = client.post("/notifications/subscribe/", fields)
    assert (answer.status_code, Device.objects.count()) == (400, 0)
    assert "push service" in answer.text


@pytest.mark.parametrize(
    "host", ["fcm.googleapis.com", "updates.push.services.mozilla.com", "web.push.apple.com"]
)
def test_the_browsers_push_services_are_known(host):
    assert webpush.is_push_service(f"https://{host}/abc")


def test_a_key_that_is_no_key_is_refused(service, client, nimal):
    fields = Subscriber(service).fields | {"p256dh": "B" * 87}
    assert client.post("/notifications/subscribe/", fields).status_code == 400


def test_an_occasion_is_told_once_and_a_kind_only_so_often(nimal, clock):
    tell(nimal, once="a")
    tell(nimal, once="a")
    assert Notification.objects.count() == 1
    for _ in range(MOST_AN_HOUR + 3):
        tell(nimal)
    assert Notification.objects.count() == MOST_AN_HOUR
    clock.tick(days=31)
    tell(nimal)
    assert (clear_old(), Notification.objects.count()) == (MOST_AN_HOUR, 1)


def test_nobody_is_told_of_their_own_deed_or_of_a_muted_players(nimal):
    accounts.ignore(nimal.pk, named("Ruwan").pk)
    tell(nimal, by=nimal.pk)
    tell(nimal, by=named("Ruwan").pk)
    assert not Notification.objects.exists()


def test_moderators_hear_of_a_report_until_they_switch_that_off(client, nimal):
    moderator = named("Mala")
    accounts.announce_change(moderator.pk, is_staff=True)
    chat.report(nimal, named("Ruwan"), "name")
    assert [told.player for told in Notification.objects.all()] == [moderator]
    assert 'name="report"' not in client.get("/notifications/").text
    client.force_login(moderator)
    client.post("/notifications/kinds/", {})
    chat.report(nimal, named("Kamala"), "name")
    assert Notification.objects.count() == 1


@pytest.mark.parametrize("path", ["/notifications/unsubscribe/", "/account/logout/"])
def test_turning_off_or_logging_out_forgets_that_browser_alone(service, client, phone, nimal, path):
    laptop, fields = Client(), Subscriber(service).fields
    laptop.force_login(nimal)
    laptop.post("/notifications/subscribe/", fields)
    client.post(path)
    assert [device.endpoint for device in Device.objects.all()] == [fields["endpoint"]]


def test_a_new_password_forgets_the_browsers_that_it_logs_out(service, client, phone, nimal):
    stolen = Client()
    stolen.force_login(nimal)
    stolen.post("/notifications/subscribe/", Subscriber(service).fields)
    assert Device.objects.count() == 2
    client.post("/account/", {"password": "correct horse battery"})
    assert [device.endpoint for device in Device.objects.all()] == [phone.fields["endpoint"]]


@pytest.mark.parametrize("command", ["changepassword", "make_moderator"])
def test_a_password_from_the_command_line_forgets_every_browser(phone, monkeypatch, command):
    monkeypatch.setattr("getpass.getpass", lambda prompt: "correct horse battery")
    monkeypatch.setattr("sys.stdin", StringIO("correct horse battery"))
    Group.objects.get_or_create(name=MODERATORS)  # an earlier test may have flushed it
    call_command(command, "Nimal")
    assert not Device.objects.exists()


def test_logging_in_as_somebody_else_forgets_that_browser(client, phone):
    kamala = named("Kamala")
    kamala.set_password("correct horse battery")
    kamala.save()
    login = {"name": "Kamala", "password": "correct horse battery"}
    assert client.post(reverse("accounts:login"), login).status_code == 302
    assert not Device.objects.exists()


def test_a_player_has_only_so_many_devices(service, client, phone):
    for _ in range(MOST_DEVICES):
        client.post("/notifications/subscribe/", Subscriber(service).fields)
    assert Device.objects.count() == MOST_DEVICES
    assert not Device.objects.filter(endpoint=phone.fields["endpoint"]).exists()

"""A second tap: the browser drops the first answer, cookies and all, and sends the form again."""

import re
from copy import deepcopy

import pytest
from django.test import Client

from accounts import once, services
from accounts.models import Player, Submission
from games.tables.models import Table


def drawn(browser, path, **answers):
    hidden = re.findall(r'name="(once|csrfmiddlewaretoken)" value="(.*?)"', browser.get(path).text)
    return dict(hidden[:2]) | answers


def tap_twice(browser, path, form):
    before = deepcopy(browser.cookies)
    browser.post(path, form)
    browser.cookies = before
    return browser.post(path, form, follow=True)


def test_saving_a_password_twice_keeps_you_logged_in(client, nimal, who, password):
    page = tap_twice(client, "/account/", drawn(client, "/account/", password=password))
    assert "Your password is saved" in page.text
    assert who(client) == "Nimal"


def test_a_one_time_link_tapped_twice_logs_you_in(phone, kamala, who):
    link = services.make_login_link(kamala)
    tap_twice(phone, link, drawn(phone, link))
    assert who(phone) == "Kamala"
    assert Client().post(link).status_code == 410


def test_deleting_twice_still_confirms(client, nimal):
    form = drawn(client, "/account/delete/", confirmation="Nimal")
    assert "Your account is deleted." in tap_twice(client, "/account/delete/", form).text
    assert not Player.objects.exists()


def test_one_form_opens_one_table_and_a_new_page_or_a_script_opens_another(client, nimal, clock):
    form = drawn(client, "/")
    tap_twice(client, "/play/friends/", form)
    assert Table.objects.count() == 1
    client.post("/play/friends/", drawn(client, "/"))
    tap_twice(client, "/play/friends/", {})
    assert Table.objects.count() == 4
    clock.tick(minutes=5)
    client.post("/play/friends/", form)
    assert (Table.objects.count(), Submission.objects.count()) == (5, 1)


def test_a_form_with_errors_is_not_remembered(client, nimal):
    form = drawn(client, "/account/", password="short")
    assert "too short" in tap_twice(client, "/account/", form).text
    assert not Submission.objects.exists()


def test_another_browser_that_repeats_a_login_gets_no_session(client, phone, kamala, who, password):
    form = drawn(client, "/account/login/", name="Kamala", password=password)
    client.post("/account/login/", form)
    phone.get("/")
    phone.post("/account/login/", form)
    assert (who(client), who(phone)) == ("Kamala", None)


@pytest.mark.parametrize("finishes", [True, False])
def test_a_repeat_waits_for_the_first(client, nimal, monkeypatch, finishes):
    form = drawn(client, "/")
    table = client.post("/play/friends/", form).url
    Submission.objects.update(location="")
    monkeypatch.setattr(once.time, "sleep", lambda _: Submission.objects.update(location=table))
    monkeypatch.setattr(once, "PATIENCE", 60 if finishes else 0)
    answer = client.post("/play/friends/", form)
    assert (answer.status_code, answer.get("Location")) == (
        (302, table) if finishes else (409, None)
    )
    assert Table.objects.count() == 1

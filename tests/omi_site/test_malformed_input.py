"""Every form and address that the site offers, sent with what no browser would put in it."""

from random import Random
from urllib.parse import quote, urlencode, urlsplit

import pytest
from django.db import connection, reset_queries
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import resolve, reverse

from games.chat.services import say
from tests.cast import Party
from tests.omi_site.forms import crawl, undone

ELSEWHERE = "elsewhere.example"
MALFORMED = [
    *(b"", b" ", b"\0", b"a\0b", b"\xff\xfe", b"\xed\xa0\x80", b"a\r\nb: c", b"x" * 5000),
    *(b"-1", b"1.5", b"nan", b"1e999", b"2147483648", b"9" * 30, b"9" * 5000),
    *(b"[]", b"{}", b"null", b"../..", b"%", b"http://[", b"0000-00-00"),
    *("²".encode(), "٣".encode(), "\u200d".encode(), "\u202e".encode(), b"<script>"),
    *(f"{start}{ELSEWHERE}".encode() for start in ("//", "https://", "/\\", "\t//")),
]
ALWAYS = [b"\0", b"9" * 30, f"//{ELSEWHERE}".encode()]
"""Every field gets these, and a seeded sample of the rest."""
BOOKKEEPING = ('"accounts_tally"', '"accounts_submission"', '"django_session"')


@pytest.fixture
def scene(db):
    """A host, and a page of every kind."""
    over = Party(rules={"target": 1}).start()
    match = over.play_out()
    say(over.id, over.ids[1], "Well played")
    waiting, playing = Party(2, listed=True), Party().start()
    pages = [
        *(reverse("play:table", args=[party.code]) for party in (over, waiting, playing)),
        reverse("replays:replay", args=[match.key]),
        reverse("chat:menu", args=[over.ids[1]], query={"table": over.code}),
        reverse("accounts:settings"),
        "/",
    ]
    return over.players[0], pages


@pytest.fixture(params=["stranger", "host", "administrator"])
def forms(request, scene, client):
    host, pages = scene
    if request.param == "administrator":
        host.is_staff = host.is_superuser = True
        host.save()
    if request.param != "stranger":
        client.force_login(host)
        client.get("/")  # The day's first visit is recorded, whatever it asks for.
    forms = crawl(client, ["/admin/"] if host.is_staff else pages)
    forms = [form for form in forms if form.path.startswith("/admin/") == host.is_staff]
    assert sum(form.method == "POST" for form in forms) >= 3
    return forms


def send(client, method, path, fields, **headers):
    reset_queries()  # Once Django's log of them is full, none would be captured.
    with undone(client), CaptureQueriesContext(connection) as queries:
        encoded = urlencode(fields)
        if method == "GET":
            answer = client.get(f"{path}?{encoded}", headers=headers)
        else:
            kind = "application/x-www-form-urlencoded"
            answer = client.post(path, encoded, content_type=kind, headers=headers)
        sent = f"{method} {path[:80]} {encoded[:300]}"
        assert answer.status_code < 500, sent
        assert not urlsplit(answer.get("Location", "").replace("\\", "/")).netloc, sent
        assert ELSEWHERE not in answer.get("HX-Redirect", ""), sent
        if answer.status_code >= 400:
            assert not _lasting_writes(queries), sent
    return answer


def _lasting_writes(queries):
    """The writes that no savepoint took back, apart from sessions and rate counts."""
    writes, savepoints = [], {}
    for sql in (query["sql"] for query in queries):
        words = sql.split()
        if words[0] == "SAVEPOINT":
            savepoints[words[-1]] = len(writes)
        elif words[0] == "ROLLBACK":
            del writes[savepoints[words[-1]] :]
        elif words[0] in ("INSERT", "UPDATE", "DELETE") and not set(words) & set(BOOKKEEPING):
            writes.append(sql)
    return writes


def test_nothing_malformed_breaks_the_site_or_changes_it_when_refused(client, forms):
    # One test, because finding the forms takes longer than sending them.
    malformed_fields(client, forms)
    malformed_addresses(client, forms)
    forgeries(client, forms)


def malformed_fields(client, forms):
    rng, tried = Random(9), set()
    for form in forms:
        for name in form.fields:
            if (field := (form.view, name)) not in tried:
                tried.add(field)
                for value in ALWAYS + rng.sample(MALFORMED, 2):
                    htmx = rng.choice([{}, {"HX-Request": "true"}])
                    send(client, form.method, form.path, {**form.fields, name: value}, **htmx)
        if form.method == "POST":
            send(client, "POST", form.path, {})
            send(client, "POST", form.path, {name: rng.choice(MALFORMED) for name in form.fields})


def malformed_addresses(client, forms):
    rng = Random(9)
    for form in {form.view: form for form in forms}.values():
        for part in resolve(form.path).captured_kwargs.values():
            for value in ALWAYS + rng.sample(MALFORMED, 2):
                path = form.path.replace(f"/{part}/", f"/{quote(value)}/")
                send(client, form.method, path, form.fields)


def forgeries(client, forms):
    strict = Client(enforce_csrf_checks=True)
    strict.cookies = client.cookies
    strict.cookies["csrftoken"] = token = "k" * 32
    foreign = {"Origin": f"https://{ELSEWHERE}", "X-CSRFToken": token}
    for form in forms:
        if form.method == "POST":
            assert send(strict, "POST", form.path, form.fields).status_code == 403
            assert send(strict, "POST", form.path, form.fields, **foreign).status_code == 403

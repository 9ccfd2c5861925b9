"""Finds the site's forms as a visitor would, by following its links."""

from contextlib import contextmanager
from copy import deepcopy
from dataclasses import dataclass, field
from html.parser import HTMLParser
from urllib.parse import parse_qsl, urljoin, urlsplit

from django.db import transaction
from django.urls import Resolver404, resolve


@dataclass
class Form:
    """A link counts too: its query is a form that is sent by GET."""

    method: str
    path: str
    fields: dict[str, str] = field(default_factory=dict)

    @classmethod
    def to(cls, method, address):
        url = urlsplit(address)
        return cls(method, url.path, dict(parse_qsl(url.query)))

    @property
    def view(self):
        return self.method, resolve(self.path).view_name


class Page(HTMLParser):
    def __init__(self, path, html):
        super().__init__()
        self.path, self.forms, self._open, self._select = path, [], None, None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs = {name: value or "" for name, value in attrs}
        if tag == "form" and "ws-send" not in attrs:
            method = "POST" if "hx-post" in attrs else attrs.get("method", "get").upper()
            target = attrs.get("hx-post") or attrs.get("hx-get") or attrs.get("action", "")
            self._open = self._found(method, target)
        elif "hx-post" in attrs:
            self._found("POST", attrs["hx-post"])
        elif link := attrs.get("hx-get") or (tag == "a" and attrs.get("href")):
            self._found("GET", link)
        if self._open:
            self._fill(tag, attrs)

    def handle_endtag(self, tag):
        if tag == "form":
            self._open = None

    def _found(self, method, target):
        address = urljoin(self.path, target)
        form = Form.to(method, address)
        try:
            resolve(form.path)
        except Resolver404:
            return None
        if not urlsplit(address).netloc:
            self.forms.append(form)
        return form

    def _fill(self, tag, attrs):
        name, value = attrs.get("name"), attrs.get("value", "")
        if tag == "select":
            self._select = name
        elif tag == "option" and self._select and value:
            self._open.fields.setdefault(self._select, value)
        elif name and name != "csrfmiddlewaretoken":
            self._open.fields.setdefault(name, value)


@contextmanager
def undone(client):
    """Whatever a request does to the database and the cookies is taken back."""
    cookies = deepcopy(client.cookies)
    with transaction.atomic():
        yield
        transaction.set_rollback(True)
    client.cookies = cookies


def crawl(client, paths):
    """Forms that can be reached from `paths`: enough to have each field of each view once."""
    found, known, queue = [], set(), [Form.to("GET", path) for path in paths]
    for number, form in enumerate(queue):
        parts = {(form.view, name) for name in (None, *form.fields)}
        if number >= len(paths) and parts <= known:
            continue
        if form.method == "GET" and (number < len(paths) or (form.view, None) not in known):
            with undone(client):
                answer = client.get(form.path, form.fields)
            if answer.get("Content-Type", "").startswith("text/html"):
                queue += Page(form.path, answer.text).forms
        found.append(form)
        known |= parts
    return found

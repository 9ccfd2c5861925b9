"""A visitor to a real server, without a browser."""

import json
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPMessage
from http.cookies import SimpleCookie
from urllib.parse import urlencode, urlsplit

from omi_site.bench.guests import Guest, Party


@dataclass
class Answer:
    status: int
    headers: HTTPMessage
    text: str

    def json(self):
        return json.loads(self.text)


class Visit:
    def __init__(self, site):
        self.site = site
        self.cookies = SimpleCookie()

    @property
    def cookie(self):
        return "; ".join(f"{name}={morsel.value}" for name, morsel in self.cookies.items())

    def connect(self):
        return HTTPConnection("127.0.0.1", self.site.port, timeout=60)

    def get(self, path, **headers):
        return self._ask("GET", path, None, headers)

    def post(self, path, fields=None, **headers):
        body = urlencode({"csrfmiddlewaretoken": self.cookies["csrftoken"].value, **(fields or {})})
        headers["Content-Type"] = "application/x-www-form-urlencoded"
        return self._ask("POST", path, body, headers)

    def named(self, name):
        self.get("/")
        assert self.post("/account/name/", {"name": name}).status == 302
        return self

    def open_table(self):
        """The path of a new table, and a party of this visitor alone at it."""
        path = urlsplit(self.post("/play/friends/").headers["Location"]).path
        return path, Party([Guest(self.site, f"/ws{path}", self.cookie)])

    def _ask(self, method, path, body, headers):
        with closing(self.connect()) as connection:
            connection.request(method, path, body, {"Cookie": self.cookie, **headers})
            answer = connection.getresponse()
            for line in answer.headers.get_all("Set-Cookie", []):
                self.cookies.load(line)
            return Answer(answer.status, answer.headers, answer.read().decode(errors="replace"))

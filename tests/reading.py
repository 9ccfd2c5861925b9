"""Reads a page as a player does: its words, and the controls that can be used."""

import re
from html import unescape

from django.test import Client

from tests.cast import named


def browser_of(name=None, **defaults):
    client = Client(**defaults)
    if name:
        client.force_login(named(name))
    return client


def page_at(party, name=None, **defaults):
    return browser_of(name, **defaults).get(f"/t/{party.code}/").text


def region(html, element):
    start = html.rindex("<", 0, html.index(f' id="{element}"'))
    tag = re.match(r"<(\w+)", html[start:])[1]
    depth = 0
    for mark in re.finditer(rf"<(/?){tag}\b[^>]*>", html[start:]):
        depth += -1 if mark[1] else 1
        if depth == 0:
            return html[start : start + mark.end()]
    raise AssertionError(f"#{element} is never closed.")


def between(party, name=None, **defaults):
    return region(page_at(party, name, **defaults), "between")


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def usable(html):
    """Every enabled control's `data-action`, repeats included."""
    tags = re.findall(r"<[^>]*\bdata-action=[^>]*>", html)
    return [re.search(r'data-action="([^"]*)"', tag)[1] for tag in tags if "disabled" not in tag]


def told(response):
    """The messages on the page that a response led to."""
    return [str(message) for message in response.context["messages"]]

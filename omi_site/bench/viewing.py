"""Visitors who ask a private site for one page after another, as real browsers would."""

import json
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from itertools import cycle, islice

from omi_site.bench.servers import Site

AT_ONCE = 5
_PAGES = ("/", "/leaderboard/", "/rules/", "/studies/", "/account/", "/healthz", "/nowhere/")


def mixed_views(site: Site) -> Iterator[tuple[str, str]]:
    """Paths without end, each with a player's cookie or with none."""
    call = "from omi_site.bench import seeding; seeding.print_tables(2, played=(0, 0.2), clock=0)"
    return cycle(
        (path, cookie)
        for table in json.loads(site.shell(call))
        for cookie in (*table["cookies"], "")
        for path in (*_PAGES, f"/t/{table['code']}/")
    )


def view(site: Site, views: Iterator[tuple[str, str]], count: int) -> Counter[int]:
    """Ask for the next `count` views, and count the answers by their status."""
    with ThreadPoolExecutor(AT_ONCE) as visitors:
        return Counter(visitors.map(lambda each: status(site, *each), islice(views, count)))


def status(site: Site, path: str, cookie: str) -> int:
    with closing(HTTPConnection("127.0.0.1", site.port, timeout=60)) as connection:
        connection.request("GET", path, headers={"Cookie": cookie, "Accept-Encoding": "gzip"})
        answer = connection.getresponse()
        answer.read()
        return answer.status

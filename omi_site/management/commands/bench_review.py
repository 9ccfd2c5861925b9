import json
import time
from argparse import ArgumentParser
from http.client import HTTPConnection
from statistics import median
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from omi_site.bench.servers import Site
from omi_site.management.commands.bench import between

_POLL = 0.25  # seconds, as the page asks
_TOKEN = "x" * 32  # any will do, if the cookie and the header agree


class Command(BaseCommand):
    help = "Time “Review this deal”, from the tap to the findings. Your own data is not touched."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--deals", type=between(1, 90), default=30, help="to review (30)")

    def handle(self, *, deals: int, **_: Any) -> None:
        with Site(caches=settings.DATA_DIR / "bench") as site:
            # Par on the daily boards is a new site's first work. Once it is done, the site is idle.
            while site.shell("print(Scorecard.objects.exists())") != "True":
                time.sleep(1)
            call = f"from omi_site.bench import reviews; reviews.print_deals({deals + 1})"
            first, *later = (_review(site, *each) for each in json.loads(site.shell(call)))
        self.stdout.write(f"The first, which may have to start the coach's process: {first:.2f} s")
        self.stdout.write(f"{deals} more: median {median(later):.2f} s, slowest {max(later):.2f} s")


def _review(site: Site, path: str, cookie: str) -> float:
    def fetch(method: str, address: str, **more: str) -> str:
        line = HTTPConnection("127.0.0.1", site.port)
        headers = {"Cookie": f"{cookie}; {settings.CSRF_COOKIE_NAME}={_TOKEN}", **more}
        line.request(method, address, headers={"X-CSRFToken": _TOKEN, **headers})
        with line.getresponse() as answer:
            html = answer.read().decode()
        line.close()
        if answer.status != 200:
            raise RuntimeError(f"{method} {address} was answered with {answer.status}.")
        return html

    began, htmx = time.perf_counter(), {"HX-Request": "true"}
    fetch("GET", f"{path}?review=1")
    html = fetch("POST", f"{path}review/", **htmx)
    while 'data-review="working"' in html:
        time.sleep(_POLL)
        html = fetch("GET", f"{path}review/", **htmx)
    if 'data-review="finished"' not in html:
        raise RuntimeError(f"{path} was not reviewed.")
    return time.perf_counter() - began

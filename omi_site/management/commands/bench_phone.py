import shutil
from argparse import ArgumentParser
from statistics import median
from typing import Any

from django.core.management import BaseCommand, CommandError

from omi_site.bench.servers import NotInstalled, Site
from omi_site.bench.slow_line import SlowLine


class Command(BaseCommand):
    help = (
        "Time what a player feels on a line of 400 ms and 1.6 Mbit/s, against a private site. "
        "It needs Playwright, Chromium and Firefox. Your own data is not touched."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--outage", type=float, default=120, help="Seconds without a network.")

    def handle(self, *, outage: float, **_: Any) -> None:
        try:
            self._measure(outage)
        except (ModuleNotFoundError, NotInstalled) as error:
            raise CommandError(error) from None

    def _measure(self, outage: float) -> None:
        from playwright.sync_api import sync_playwright

        from omi_site.bench import phone

        if not (program := shutil.which("chromium")):
            raise NotInstalled("Chromium", "chromium")
        say = self.stdout.write
        with (
            Site(OMI_PACE="1") as site,
            SlowLine(site.port) as line,
            sync_playwright() as playwright,
        ):
            browser = playwright.chromium.launch(executable_path=program)
            phone.wait_until_idle(site)
            host = phone.new_phone(browser)
            link = line.url + phone.open_table(host, site.url, "Nimal")
            visits = []
            for name in ("Kamala", "Ruwan", "Tharshini"):
                visits.append(phone.accept_invitation(phone.new_phone(browser), link, name))
            say(f"Seated: {median(each.seated for each in visits):.2f} s (median of three)")
            say(f"Socket live: {median(each.live for each in visits):.2f} s")
            say(f"Requests: {max(each.requests for each in visits)}, {visits[0].kilobytes:.0f} KB")
            for context in browser.contexts:
                context.close()

            player = phone.new_phone(browser)
            link = line.url + phone.open_table(player, line.url, "Ishara")
            frames, milliseconds = phone.play_a_card(player)
            say(f"From a tap to the card leaving the hand: frame {frames}, {milliseconds:.0f} ms")
            for name, seconds in phone.come_back(line, link, player, outage).items():
                say(f"Live again after {outage:g} s without a network, in {name}: {seconds:.2f} s")

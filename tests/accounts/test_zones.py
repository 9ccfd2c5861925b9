from datetime import UTC, datetime

import pytest
from django.utils import timezone

from accounts.templatetags.times import local_time
from accounts.zones import zone_of


def test_the_browser_names_the_zone(rf):
    assert str(zone_of(rf.get("/", HTTP_COOKIE="zone=America/Toronto"))) == "America/Toronto"


@pytest.mark.parametrize("name", ["", "undefined", "Asia", "../zone", "zone.tab", "x" * 5000])
def test_a_zone_that_does_not_exist_gives_sri_lankas(rf, name):
    assert str(zone_of(rf.get("/", HTTP_COOKIE=f"zone={name}"))) == "Asia/Colombo"


def test_a_time_is_labelled_and_the_same_html_for_every_viewer():
    with timezone.override("America/Toronto"):
        assert local_time(datetime(2026, 4, 13, 20, tzinfo=UTC)) == (
            '<time datetime="2026-04-14T01:30:00+05:30" data-local="full">'
            "2026-04-14 01:30 UTC+0530</time>"
        )

import re

from django.conf import settings


def test_the_bench_plays_real_moves_and_prices_them_in_relays(site):
    options = "--tables 10 --seconds 2 --interval 0.1 --warm-up 0 --lobby 3 --stored 5 --evening"
    caches = {"OMI_DATA_DIR": str(settings.DATA_DIR)}
    report = site.run("bench", *options.split(), variables=caches)
    assert "200 seen, 0 lost" in report
    assert re.search(r"Server CPU per move +[\d.]+ ms, or [\d.]+ relays", report)
    assert re.search(r"A lobby change, seen by all +median [\d.]+ s", report)

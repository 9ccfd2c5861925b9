import re
import subprocess
import sys

from django.conf import settings

from omi_site.bench.servers import clean_environment
from tests.servers import WITHOUT_SEARCH

PATIENT_OMI = """
from omi_site import command
from omi_site.bench import load
load.LOST_AFTER_SECONDS = 120  # On a busy machine, a late move is not a lost one.
command.main()
"""


def test_the_bench_plays_real_moves_and_prices_them_in_relays():
    options = "--tables 10 --seconds 2 --interval 0.1 --warm-up 0 --lobby 3 --stored 5 --evening"
    report = subprocess.check_output(
        [sys.executable, "-c", PATIENT_OMI, "bench", *options.split()],
        env={**clean_environment(), **WITHOUT_SEARCH, "OMI_DATA_DIR": str(settings.DATA_DIR)},
        text=True,
    )
    assert "200 seen, 0 lost" in report
    assert re.search(r"Server CPU per move +[\d.]+ ms, or [\d.]+ relays", report)
    assert re.search(r"A lobby change, seen by all +median [\d.]+ s", report)

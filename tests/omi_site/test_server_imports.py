import subprocess
import sys

from django.conf import settings

from omi_site.bench.servers import clean_environment

LOAD_THE_SERVER = """
import sys
import omi_site.asgi, omi_site.management.commands.serve, omi_site.serving.worker, omi_site.urls
from django.template import engines
from django.utils.module_loading import autodiscover_modules
engines.all()
autodiscover_modules("jobs")
print(*sys.modules)
"""
KEPT_OUT = (
    *("omi_site.bench", "ratings.trials", "games.replays.trial", "games.studies.mining.miner"),
    *("games.bots.arena", "games.bots.training", "numba", "numpy", "networkx", "tqdm"),
    *("redis", "charset_normalizer"),
)


def test_the_server_loads_no_benchmark_training_or_search_code():
    variables = clean_environment() | {"OMI_DATA_DIR": str(settings.DATA_DIR)}
    command = [sys.executable, "-c", LOAD_THE_SERVER]
    loaded = set(subprocess.check_output(command, env=variables, text=True).split())
    assert "games.play.sockets" in loaded
    assert loaded.isdisjoint(KEPT_OUT), loaded.intersection(KEPT_OUT)

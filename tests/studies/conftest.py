import pytest

from games.studies import daily


@pytest.fixture(autouse=True)
def _no_pauses(settings):
    settings.OMI_PACE = 0


@pytest.fixture(autouse=True)
def _no_remembered_dailies():
    daily._stored.cache_clear()

"""Starting a server takes seconds, so the tests share a few, each test at tables of its own."""

import pytest

from omi_site.serving.addresses import allow_many_sockets
from tests import migrated
from tests.servers import postgres, redis, running_site  # noqa: F401

ONE_KEY = "the hosts of one site share its secret key, " * 2

allow_many_sockets()


@pytest.fixture(scope="module")
def site():
    """The defaults, with pauses just long enough for a kill to land in a bot's turn."""
    with running_site(OMI_PACE="0.02") as site:
        yield site


@pytest.fixture(scope="module")
def shared_services(postgres, redis):  # noqa: F811
    """The variables of a new site on PostgreSQL and Redis."""
    return {
        "DATABASE_URL": migrated.database_in(postgres),
        "REDIS_URL": redis.url,
        "OMI_SECRET_KEY": ONE_KEY,
    }


@pytest.fixture(scope="module")
def two_workers(shared_services):
    with running_site(workers=2, OMI_METRICS_TOKEN="kaeta", **shared_services) as site:
        yield site


@pytest.fixture(scope="module")
def hosts(shared_services):
    """Two servers of one site, which share only the database, Redis and the secret key."""
    with running_site(**shared_services) as one, running_site(**shared_services) as other:
        yield [one, other]

import pytest

from tests.servers import postgres, redis, running_site  # noqa: F401


@pytest.fixture(scope="session")
def site():
    """One server on the defaults, for the tests that leave it running."""
    with running_site() as site:
        yield site


@pytest.fixture
def shared_services(postgres, redis):  # noqa: F811
    """The variables of a new site on PostgreSQL and Redis."""
    return {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}

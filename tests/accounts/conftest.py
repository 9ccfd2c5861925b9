import pytest
from django.test import Client

from accounts import services
from games import broadcast

PASSWORD = "kottu on the veranda"


@pytest.fixture(autouse=True)
def _database(db):
    pass


@pytest.fixture
def nimal(client, clock):
    """A player, logged in on `client`."""
    player = services.create_player("Nimal")
    client.force_login(player)
    return player


@pytest.fixture
def kamala(clock):
    """A player with a password, logged in nowhere."""
    player = services.create_player("Kamala")
    services.set_password(player, PASSWORD)
    return player


@pytest.fixture
def password():
    return PASSWORD


@pytest.fixture
def phone():
    """A second browser."""
    return Client()


@pytest.fixture
def who():
    """The name that a browser is logged in under, or None."""

    def who(browser):
        return browser.get("/rules/").context["viewer"].name or None

    return who


@pytest.fixture
def news(monkeypatch):
    """What has been published to the whole site."""
    heard = []
    monkeypatch.setattr(broadcast, "publish", lambda group, item: heard.append(item))
    return heard

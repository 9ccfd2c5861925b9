import pytest


@pytest.fixture(autouse=True)
def _stored_and_still(db, clock):
    """Every page reads the database, and no deadline passes unless a test says so."""

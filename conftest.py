pytest_plugins = ["tests.migrated"]


def pytest_configure(config):
    config.addinivalue_line("markers", "search: needs a server with the expert and the coach")

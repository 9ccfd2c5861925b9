import stat

import pytest
from django.core.exceptions import ImproperlyConfigured

from omi_site import environment

READERS = {
    "OMI_PACE": lambda folder: environment.pace(),
    "OMI_DEBUG": lambda folder: environment.flag("OMI_DEBUG"),
    "OMI_PUBLIC_URL": lambda folder: environment.public_url(),
    "OMI_TRUSTED_PROXIES": lambda folder: environment.trusted_proxies(),
    "OMI_SECRET_KEY": environment.secret_key,
    "DATABASE_URL": environment.database,
    "REDIS_URL": lambda folder: environment.redis_url(),
}


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(("OMI_PACE", value) for value in ["fast", "-1", "nan", "inf", "1e9"]),
        ("OMI_DEBUG", "yes"),
        *(
            ("OMI_PUBLIC_URL", value)
            for value in ["omi.lk", "ftp://omi.lk", "https://omi.lk/play", "http://a:b", "http://["]
        ),
        ("OMI_TRUSTED_PROXIES", "nginx"),
        ("OMI_SECRET_KEY", "hunter2"),
        *(
            ("DATABASE_URL", value)
            for value in ["omi", "mysql://a:hunter2@b/c", "postgres://b", "postgres://a:hunter2/c"]
        ),
        *(("REDIS_URL", value) for value in ["localhost", "http://a", "redis://:hunter2@a:b"]),
    ],
)
def test_a_bad_value_is_named_in_one_line_without_its_password(name, value, monkeypatch, tmp_path):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=rf"\A{name} .*\Z") as refusal:
        READERS[name](tmp_path)
    assert "hunter2" not in str(refusal.value)


def test_a_data_folder_that_is_a_file_is_refused(monkeypatch, tmp_path):
    (tmp_path / "file").touch()
    monkeypatch.setenv("OMI_DATA_DIR", str(tmp_path / "file"))
    with pytest.raises(ImproperlyConfigured, match="OMI_DATA_DIR"):
        environment.secret_key(environment.data_dir())


def test_the_generated_key_is_private_and_kept(tmp_path):
    key = environment.secret_key(tmp_path)
    assert environment.secret_key(tmp_path) == key
    assert stat.S_IMODE((tmp_path / "secret-key").stat().st_mode) == 0o600


def test_each_site_gets_its_own_key(tmp_path_factory):
    first, second = (environment.secret_key(tmp_path_factory.mktemp("site")) for _ in range(2))
    assert first != second


def test_an_emptied_key_file_is_refused(tmp_path):
    (tmp_path / "secret-key").touch()
    with pytest.raises(ImproperlyConfigured, match="damaged"):
        environment.secret_key(tmp_path)


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Omi.Example.org:443/", "https://omi.example.org"),
        ("http://omi.lan:8000", "http://omi.lan:8000"),
        ("https://omi.ලංකා", "https://omi.xn--fzc2c9e2c"),
    ],
)
def test_the_public_address_is_spelled_as_browsers_send_it(given, origin, monkeypatch):
    monkeypatch.setenv("OMI_PUBLIC_URL", given)
    assert environment.public_url() == origin


def test_sites_with_different_databases_do_not_hear_each_other_on_one_redis():
    assert environment.redis_prefix("omi") != environment.redis_prefix("omi_staging")

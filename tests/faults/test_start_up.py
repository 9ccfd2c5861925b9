import socket
import subprocess

import pytest

from omi_site.bench.servers import clean_environment, free_port
from omi_site.command import OMI


@pytest.fixture
def refusal(tmp_path):
    def refusal(*arguments, **variables):
        done = subprocess.run(
            [*OMI, "serve", "--port", "0", *arguments],
            env={**clean_environment(), "OMI_DATA_DIR": str(tmp_path), **variables},
            capture_output=True,
            text=True,
            timeout=60,
        )
        assert (done.returncode, done.stdout) == (1, "")
        [line] = done.stderr.splitlines()
        return line

    return refusal


def test_a_bad_setting_stops_start_up(refusal):
    assert "OMI_PACE must be a number" in refusal(OMI_PACE="slow")


def test_a_busy_port_stops_start_up(refusal):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--port", str(port))
        assert f"make run PORT={port + 1}" in refusal("--port", str(port), MAKELEVEL="1")


def test_an_unreachable_database_stops_start_up(refusal):
    line = refusal(DATABASE_URL=f"postgres://omi:hunter2@127.0.0.1:{free_port()}/omi")
    assert "Cannot reach the database" in line
    assert "hunter2" not in line


def test_a_damaged_database_stops_start_up_and_is_left_alone(refusal, tmp_path):
    (tmp_path / "omi.sqlite3").write_text("not a database" * 100)
    assert "Cannot use the database" in refusal()
    assert (tmp_path / "omi.sqlite3").read_text() == "not a database" * 100


def test_an_unreachable_redis_stops_start_up(refusal):
    assert "Cannot reach Redis" in refusal(REDIS_URL=f"redis://127.0.0.1:{free_port()}")


def test_several_workers_are_refused_without_redis(refusal):
    assert "needs Redis" in refusal("--workers", "2")


def test_start_up_prints_the_address_and_how_to_let_phones_in(site):
    assert f"{site.url}/" in site.log()
    assert "0.0.0.0" in site.log()


def test_the_deployment_check_is_clean_behind_https(site):
    public = {"OMI_PUBLIC_URL": "https://omi.example.org"}
    assert "no issues" in site.run("check", "--deploy", "--fail-level=WARNING", variables=public)

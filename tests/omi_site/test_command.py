"""The `omi` command in an operator's hands."""

import os
import subprocess
from importlib import metadata

import pytest
from django.conf import settings
from django.contrib.auth.management.commands import changepassword
from django.core.management import CommandError, call_command

from accounts.models import Player
from omi_site.command import OMI
from tests import migrated


@pytest.fixture
def omi(tmp_path):
    """Runs the command on a data folder in which no site has ever run."""
    environment = {"PATH": os.environ["PATH"], "OMI_DATA_DIR": str(tmp_path / "site")}
    return lambda *words: subprocess.run(
        [*OMI, *words], env=environment, capture_output=True, text=True, check=False
    )


def test_the_version_is_omis_own(omi):
    assert omi("--version").stdout == f"Omi {metadata.version('omi')}\n"


def test_the_wrong_data_folder_is_named_in_one_line_and_never_backed_up(omi, tmp_path):
    tidied = omi("tidy")
    [line] = tidied.stderr.splitlines()
    assert tidied.returncode == 1
    assert str(tmp_path / "site") in line
    assert "OMI_DATA_DIR" in line
    assert "There is no database" in omi("backup", str(tmp_path / "monday")).stderr
    assert not (tmp_path / "monday").exists()


def test_a_backup_goes_into_an_empty_folder_but_never_over_another(omi, tmp_path):
    for name in ("site", "monday"):
        (tmp_path / name).mkdir()
    migrated.copy_to(tmp_path / "site" / "omi.sqlite3")
    assert omi("backup", str(tmp_path / "monday")).returncode == 0
    modes = {path.name: path.stat().st_mode & 0o777 for path in (tmp_path / "monday").iterdir()}
    assert modes == {"omi.sqlite3": 0o600, "secret-key": 0o600}
    assert "is not empty" in omi("backup", str(tmp_path / "monday")).stderr


def test_verifying_needs_no_data_folder_but_a_site_does(omi, tmp_path):
    (tmp_path / "site").write_text("A file stands where the folder would be.")
    verified = omi("verify", str(settings.ROOT / "tests/records/examples/simple.json"))
    assert (verified.returncode, verified.stderr) == (0, "")
    assert "Cannot use the data folder" in omi("tidy").stderr


@pytest.mark.django_db
def test_an_owner_resets_a_forgotten_password_but_not_to_a_weak_one(monkeypatch):
    def change_to(password):
        monkeypatch.setattr(changepassword.getpass, "getpass", lambda prompt: password)
        call_command("changepassword", "Malini Perera")

    Player.objects.create_superuser("Malini Perera", "forgotten long ago")
    for weak in ("short", "password1", "MALINI PERERA"):
        with pytest.raises(CommandError, match="Aborting"):
            change_to(weak)
    change_to("jasmine veranda")
    assert Player.objects.get().check_password("jasmine veranda")

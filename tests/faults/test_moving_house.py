"""The operator's guide to backups and to PostgreSQL, carried out in the middle of a match."""

import asyncio
import shutil

import pytest

from omi_site.bench.guests import seed
from tests import migrated
from tests.faults.evening import evening, finish
from tests.servers import running_site

EVERYTHING = """
import json
from django.apps import apps
for model in apps.get_models(include_auto_created=True):
    rows = model._base_manager.values() if model._meta.managed else []
    print(model, sorted(json.dumps(row, sort_keys=True, default=str) for row in rows))
"""
DELETE_A_NEW_PLAYER = """
from accounts.services import create_player, delete_player
player = create_player("Kamala")
print(player.pk)
delete_player(player)
"""


async def test_a_running_site_on_sqlite_is_backed_up_and_restored(tmp_path):
    with running_site() as site:
        [party] = seed([site], 1, played=(0.98, 0.98))
        async with evening(site, [party]):
            await party.move()
            site.run("backup", str(tmp_path / "monday"))
            await asyncio.to_thread(site.stop)
            for lost in [*site.folder.glob("omi.sqlite3*"), site.folder / "secret-key"]:
                lost.unlink()
            shutil.copytree(tmp_path / "monday", site.folder, dirs_exist_ok=True)
            await asyncio.to_thread(site.start)


async def test_a_running_site_on_postgres_is_backed_up_and_restored(postgres, tmp_path):
    old, new, dump = migrated.database_in(postgres), postgres.new_database(), tmp_path / "omi.dump"
    with running_site(DATABASE_URL=old) as site:
        [party] = seed([site], 1, played=(0.98, 0.98))
        async with evening(site, [party]):
            await party.move()
            postgres.run("pg_dump", "--format", "custom", "--file", dump, old)
            await asyncio.to_thread(site.stop)
            postgres.run("pg_restore", "--no-owner", "--dbname", new, dump)
            site.environment["DATABASE_URL"] = new
            await asyncio.to_thread(site.start)


async def test_a_site_moves_from_sqlite_to_postgres_with_everything_in_it(postgres):
    with running_site() as site:
        parties = seed([site], 2, played=(0.95, 0.95))
        async with evening(site, parties):
            await finish(parties[:1])
            await asyncio.to_thread(site.stop)
            deleted = int(site.shell(DELETE_A_NEW_PLAYER))
            before = site.shell(EVERYTHING)
            site.environment["DATABASE_URL"] = postgres.new_database()
            site.run("copy_to_postgres")
            assert site.shell(EVERYTHING) == before
            assert int(site.shell(DELETE_A_NEW_PLAYER)) == deleted + 1
            with pytest.raises(RuntimeError, match="already has players"):
                site.run("copy_to_postgres")
            await asyncio.to_thread(site.start)

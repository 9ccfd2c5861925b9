import os
import shutil

import psycopg

from omi_site.bench.guests import seed
from omi_site.bench.servers import PrivateServer
from omi_site.serving.preparation import MIGRATION_LOCK
from tests.faults.evening import evening
from tests.faults.visits import Visit
from tests.servers import program, running_site


class PgBouncer(PrivateServer):
    def __init__(self, postgres):
        self.program = program("pgbouncer", "pgbouncer")
        super().__init__()
        (self.folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port} user=omi\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\n"
            "server_round_robin = 1\ndefault_pool_size = 4\n"
        )

    def start(self):
        account = {}
        if os.geteuid() == 0:  # It refuses to run as root.
            shutil.chown(self.folder, "nobody")
            account = {"user": "nobody"}
        self._launch([self.program, "pgbouncer.ini"], "process up", **account)


async def test_in_transaction_mode_start_up_leaves_no_lock_and_play_goes_on(postgres):
    direct = postgres.new_database()
    with PgBouncer(postgres) as pooler:
        pooled = direct.replace(f":{postgres.port}/", f":{pooler.port}/")
        with running_site(DATABASE_URL=pooled) as site:
            with psycopg.connect(direct) as database:
                locks = "SELECT 1 FROM pg_locks WHERE locktype = 'advisory' AND objid = %s"
                assert not database.execute(locks, [MIGRATION_LOCK]).fetchall()
            [party] = seed([site], 1, played=(0.98, 0.98))
            async with evening(site, [party]):
                await party.move()
            export = Visit(site).get("/account/data.json", Cookie=party.guests[0].cookie)
            assert len(export.json()["matches"]) == 1

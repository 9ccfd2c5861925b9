"""Runs the unit tests on a private PostgreSQL. Arguments go to pytest."""

import os
import subprocess
import sys

from omi_site.bench.servers import NotInstalled, Postgres

if __name__ == "__main__":
    try:
        server = Postgres(durable=False)
    except NotInstalled as error:
        sys.exit(str(error))
    with server:
        environment = os.environ | {"DATABASE_URL": server.new_database()}
        status = subprocess.call([sys.executable, "-m", "pytest", *sys.argv[1:]], env=environment)
    sys.exit(status)

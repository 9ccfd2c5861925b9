from typing import Any

from django.apps import apps
from django.conf import settings
from django.core.management import BaseCommand, CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model
from django.db.utils import ConnectionHandler

from accounts.models import Player
from omi_site import environment
from omi_site.serving.preparation import migrate

SOURCE = "sqlite"


class Command(BaseCommand):
    """Copies every row. Unlike dumpdata, it streams, and keeps every key and microsecond."""

    help = "Copy the data folder's SQLite database into the empty PostgreSQL at DATABASE_URL."
    requires_system_checks = []

    def handle(self, **_: Any) -> None:
        if connection.vendor != "postgresql":
            raise CommandError("Set DATABASE_URL to the PostgreSQL database to fill.")
        source = environment.sqlite(settings.DATA_DIR)
        if not source["NAME"].exists():
            raise CommandError(f"There is no database in {settings.DATA_DIR}. Check OMI_DATA_DIR.")
        connections[SOURCE] = ConnectionHandler({"default": source})["default"]
        migrate()
        if Player.objects.exists():
            raise CommandError("The PostgreSQL database already has players. Nothing was copied.")
        if _migrations("default") - _migrations(SOURCE):
            raise CommandError("First run `omi migrate` without DATABASE_URL. Nothing was copied.")
        models = apps.get_models(include_auto_created=True)
        models = [model for model in models if model._meta.managed and not model._meta.proxy]
        tables = [model._meta.db_table for model in models]
        with transaction.atomic(SOURCE), transaction.atomic():
            # Migrating made permissions and groups, whose keys need not match the source's.
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))
            rows = sum(map(_copy, models))
            _continue_numbering(tables)
        self.stdout.write(f"Copied {rows:,} rows. The SQLite file is unchanged.")


def _migrations(alias: str) -> set[tuple[str, str]]:
    return set(MigrationRecorder(connections[alias]).applied_migrations())


def _continue_numbering(tables: list[str]) -> None:
    """Set sequences past the last key ever given out: old matches still name deleted players."""
    with connections[SOURCE].cursor() as source, connection.cursor() as target:
        source.execute("SELECT name, seq FROM sqlite_sequence WHERE seq > 0")
        for table, last in source.fetchall():
            if table in tables:
                for sequence in connection.introspection.get_sequences(target, table):
                    target.execute("SELECT setval(%s, %s)", [sequence["name"], last])


def _copy(model: type[Model]) -> int:
    quote = connection.ops.quote_name
    fields = [field for field in model._meta.local_concrete_fields if not field.generated]
    columns = ", ".join(quote(str(field.column)) for field in fields)
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(f.attname for f in fields))
    with connection.cursor() as cursor:
        with cursor.copy(f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN") as copy:
            for row in rows.iterator():
                pairs = zip(fields, row, strict=True)
                copy.write_row([field.get_db_prep_save(cell, connection) for field, cell in pairs])
        return int(cursor.rowcount)

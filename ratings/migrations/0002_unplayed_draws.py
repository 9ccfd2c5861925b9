from django.apps.registry import Apps
from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def no_result(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """A match that was ended by agreement before any deal was scored is no draw."""
    rows = apps.get_model("ratings.Performance").objects.using(editor.connection.alias)
    rows.filter(outcome="drawn", match__rounds=0).update(outcome="none")


class Migration(migrations.Migration):
    dependencies = [("ratings", "0001_initial")]

    operations = [migrations.RunPython(no_result, migrations.RunPython.noop)]

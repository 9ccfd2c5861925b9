from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

_FRIENDS = {
    "version": 1,
    "kind": "friends",
    "public": False,
    "listable": True,
    "solo": False,
    "starts_when_full": False,
    "may_pause": True,
    "waits_between_deals": False,
    "hints": False,
    "restarts": False,
}
_LISTED = _FRIENDS | {
    "kind": "listed",
    "public": True,
    "starts_when_full": True,
    "may_pause": False,
}
_COMPUTER = _FRIENDS | {"kind": "computer", "listable": False, "solo": True, "may_pause": False}
_COMPUTER |= {"waits_between_deals": True, "hints": True, "restarts": True}


def storing_terms(label: str) -> migrations.RunPython:
    def store(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
        rows = apps.get_model(label).objects.using(editor.connection.alias)
        rows.filter(practice=False, listed=False).update(stored_terms=_FRIENDS)
        rows.filter(practice=False, listed=True).update(stored_terms=_LISTED)
        rows.filter(practice=True).update(stored_terms=_COMPUTER)

    return migrations.RunPython(store, migrations.RunPython.noop)


class Migration(migrations.Migration):
    dependencies = [
        ("matches", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="stored_terms",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
        storing_terms("matches.Match"),
    ]

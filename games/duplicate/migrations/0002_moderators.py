"""Moderators may look at scorecards."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db import migrations


def let_moderators_look(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    # Django would make the permissions only after the last migration.
    create_permissions(installed.get_app_config("duplicate"), 0, using=database, apps=apps)
    permissions = apps.get_model("auth", "Permission").objects.using(database)
    for group in apps.get_model("auth", "Group").objects.using(database).filter(name="Moderators"):
        group.permissions.add(permissions.get(codename="view_scorecard"))


class Migration(migrations.Migration):
    dependencies = [("duplicate", "0001_initial"), ("moderation", "0002_moderators")]

    operations = [migrations.RunPython(let_moderators_look, migrations.RunPython.noop)]

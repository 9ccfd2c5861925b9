"""Moderators may look at clubs."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db import migrations


def grant(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    create_permissions(installed.get_app_config("clubs"), 0, using=database, apps=apps)
    right = apps.get_model("auth", "Permission").objects.using(database).get(codename="view_club")
    right.group_set.add(
        *apps.get_model("auth", "Group").objects.using(database).filter(name="Moderators")
    )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0001_initial"), ("moderation", "0002_moderators")]

    operations = [migrations.RunPython(grant, migrations.RunPython.noop)]

"""A migration's step that gives the Moderators group rights over a feature's models."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db.migrations import RunPython


def grant_to_moderators(app_label: str, *codenames: str) -> RunPython:
    """Make the step. Its migration must depend on ("moderation", "0002_moderators")."""

    def grant(apps: Any, schema_editor: Any) -> None:
        database = schema_editor.connection.alias
        # Django would make the permissions only after the last migration.
        create_permissions(installed.get_app_config(app_label), 0, using=database, apps=apps)
        rights = apps.get_model("auth", "Permission").objects.using(database)
        groups = apps.get_model("auth", "Group").objects.using(database)
        for group in groups.filter(name="Moderators"):
            for codename in codenames:
                right = rights.get(content_type__app_label=app_label, codename=codename)
                group.permissions.add(right)

    return RunPython(grant, RunPython.noop)

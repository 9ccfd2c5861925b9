"""The Moderators group: it may look, act through the admin's deeds, and edit only the notice."""

from typing import Any

from django.apps import apps as installed
from django.contrib.auth.management import create_permissions
from django.db import migrations

RIGHTS = {
    "accounts": ["view_player", "view_sanction", "view_sitesettings", "change_sitesettings"],
    "admin": ["view_logentry"],
    "chat": ["view_message", "view_report"],
    "matches": ["view_match"],
    "tables": ["view_table"],
    "moderation": [
        "abort_match",
        "close_table",
        "hide_message",
        "lift_sanction",
        "make_recovery_link",
        "remove_player",
        "replace_name",
        "sanction_player",
        "settle_report",
        "void_match",
    ],
}


def make_group(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    permissions = apps.get_model("auth", "Permission").objects.using(database)
    group, _ = (
        apps.get_model("auth", "Group").objects.using(database).get_or_create(name="Moderators")
    )
    for label, codenames in RIGHTS.items():
        # Django would make the permissions only after the last migration.
        create_permissions(installed.get_app_config(label), 0, using=database, apps=apps)
        for codename in codenames:
            group.permissions.add(permissions.get(content_type__app_label=label, codename=codename))


def remove_group(apps: Any, schema_editor: Any) -> None:
    groups = apps.get_model("auth", "Group").objects.using(schema_editor.connection.alias)
    groups.filter(name="Moderators").delete()


class Migration(migrations.Migration):
    dependencies = [
        ("admin", "0003_logentry_add_action_flag_choices"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("chat", "0001_initial"),
        ("contenttypes", "0002_remove_content_type_name"),
        ("moderation", "0001_initial"),
    ]

    operations = [migrations.RunPython(make_group, remove_group)]

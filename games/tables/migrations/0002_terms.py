from importlib import import_module

from django.db import migrations, models

storing_terms = import_module("games.matches.migrations.0002_terms").storing_terms


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="stored_terms",
            field=models.JSONField(db_default={}, default=dict, editable=False),
        ),
        storing_terms("tables.Table"),
    ]

from typing import Any

from django.db import migrations, models


def fill_seats(apps: Any, schema_editor: Any) -> None:
    entries = apps.get_model("matches", "Entry").objects
    logged = entries.filter(match=models.OuterRef("review"), number=models.OuterRef("entry"))
    judgements = apps.get_model("replays", "Judgement").objects.using(
        schema_editor.connection.alias
    )
    judgements.update(seat=models.Subquery(logged.values("seat")))


class Migration(migrations.Migration):
    dependencies = [
        ("replays", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="judgement",
            name="seat",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="judgement",
            name="weakness",
            field=models.CharField(blank=True, db_default="", max_length=16),
        ),
        migrations.AddField(
            model_name="judgement",
            name="worths",
            field=models.JSONField(
                help_text="Each choice, as [verb, argument, tokens].", null=True
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="entries",
            field=models.JSONField(
                help_text="Those asked for, in the order of judging. Null is all, as played.",
                null=True,
            ),
        ),
        migrations.AddField(
            model_name="review",
            name="whole",
            field=models.BooleanField(
                db_default=True, default=True, help_text="No deal is left out."
            ),
        ),
        migrations.RunPython(fill_seats, migrations.RunPython.noop),
    ]

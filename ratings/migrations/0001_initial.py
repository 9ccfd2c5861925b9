import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("matches", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Ledger",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveBigIntegerField(default=0)),
                (
                    "rated_through",
                    models.PositiveBigIntegerField(
                        default=0,
                        help_text="Later matches in the order are yet to be rated, or rerated.",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Performance",
            fields=[
                (
                    "participant",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="performance",
                        serialize=False,
                        to="matches.participant",
                    ),
                ),
                ("players", models.PositiveSmallIntegerField()),
                ("format_version", models.PositiveSmallIntegerField(default=1)),
                ("at", models.DateTimeField(help_text="When the match ended.")),
                (
                    "outcome",
                    models.CharField(
                        choices=[
                            ("won", "Won"),
                            ("lost", "Lost"),
                            ("drawn", "Drawn"),
                            ("left", "Left the match"),
                            ("none", "No result"),
                        ],
                        max_length=5,
                    ),
                ),
                ("listed", models.BooleanField(default=False)),
                ("voided", models.BooleanField(default=False)),
                ("grade", models.CharField(blank=True, max_length=1)),
                ("tricks", models.PositiveSmallIntegerField(default=0)),
                ("tricks_played", models.PositiveSmallIntegerField(default=0)),
                ("calls", models.PositiveSmallIntegerField(default=0)),
                ("calls_made", models.PositiveSmallIntegerField(default=0)),
                ("calls_faced", models.PositiveSmallIntegerField(default=0)),
                ("calls_broken", models.PositiveSmallIntegerField(default=0)),
                ("kapothis", models.PositiveSmallIntegerField(default=0)),
                (
                    "order",
                    models.PositiveBigIntegerField(
                        blank=True,
                        help_text="The match's, if it is rated and the player ranked.",
                        null=True,
                    ),
                ),
                ("before", models.IntegerField(blank=True, null=True)),
                ("after", models.IntegerField(blank=True, null=True)),
                ("mu", models.FloatField(blank=True, null=True)),
                ("sigma", models.FloatField(blank=True, null=True)),
                (
                    "weight",
                    models.FloatField(blank=True, help_text="1 if it counted in full.", null=True),
                ),
                ("rivals", models.JSONField(blank=True, default=list)),
                (
                    "match",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to="matches.match",
                    ),
                ),
                (
                    "partner",
                    models.ForeignKey(
                        blank=True,
                        db_constraint=False,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("order__isnull", False)),
                        fields=["player", "players", "order", "after"],
                        name="rated_of_player",
                    ),
                    models.Index(
                        fields=[
                            "player",
                            "players",
                            "-match",
                            "listed",
                            "voided",
                            "outcome",
                            "after",
                            "partner",
                            "calls",
                            "calls_made",
                            "calls_faced",
                            "calls_broken",
                            "kapothis",
                        ],
                        name="career",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Rating",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("players", models.PositiveSmallIntegerField()),
                ("points", models.IntegerField()),
                (
                    "board_points",
                    models.IntegerField(help_text="Less any points from wins worth nothing."),
                ),
                ("matches", models.PositiveIntegerField()),
                ("opponents", models.PositiveIntegerField(help_text="Different ranked ones.")),
                ("provisional", models.BooleanField()),
                (
                    "listed",
                    models.BooleanField(
                        default=True, help_text="The account exists, and is ranked."
                    ),
                ),
                ("played_at", models.DateTimeField()),
                (
                    "player",
                    models.ForeignKey(
                        db_constraint=False,
                        db_index=False,
                        on_delete=django.db.models.deletion.DO_NOTHING,
                        related_name="ratings",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(
                        condition=models.Q(("listed", True)),
                        fields=[
                            "players",
                            "provisional",
                            "-board_points",
                            "-points",
                            "player",
                            "played_at",
                        ],
                        name="leaderboard",
                    )
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("player", "players"), name="one_a_game")
                ],
            },
        ),
    ]

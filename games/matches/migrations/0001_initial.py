import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import games.matches.models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=games.matches.models.new_key, max_length=20, unique=True
                    ),
                ),
                ("log_version", models.PositiveSmallIntegerField(default=1)),
                ("rules_version", models.PositiveSmallIntegerField(default=1)),
                ("options", models.JSONField(help_text="Every rule, resolved.")),
                ("players", models.PositiveSmallIntegerField()),
                (
                    "deck",
                    models.CharField(
                        editable=False, help_text="Before the first shuffle.", max_length=95
                    ),
                ),
                ("dealer", models.PositiveSmallIntegerField(help_text="Of the first deal.")),
                (
                    "turn_clock",
                    models.PositiveSmallIntegerField(default=0, help_text="Seconds; 0 is off."),
                ),
                ("listed", models.BooleanField(default=False)),
                ("practice", models.BooleanField(default=False)),
                (
                    "unrated",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("practice", "Matches against the computer are not rated."),
                            ("bot_side", "Not rated: a side has only bots."),
                            ("nobody_ranked", "Not rated: every player has a generic name."),
                            ("late_seat", "Not rated: a player joined after the start."),
                            (
                                "resumed_short",
                                "Not rated: the match was resumed with a player away.",
                            ),
                            ("too_short", "Not rated: fewer than two rounds were played."),
                            ("aborted", "Not rated: the match was called off."),
                        ],
                        max_length=16,
                    ),
                ),
                ("started_at", models.DateTimeField()),
                ("ended_at", models.DateTimeField(blank=True, null=True)),
                (
                    "ending",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("played", "played"),
                            ("agreed", "agreed"),
                            ("abandoned", "abandoned"),
                            ("aborted", "aborted"),
                        ],
                        max_length=12,
                    ),
                ),
                ("score", models.JSONField(blank=True, default=list, help_text="By side.")),
                (
                    "winner",
                    models.PositiveSmallIntegerField(blank=True, help_text="A side.", null=True),
                ),
                ("rounds", models.PositiveSmallIntegerField(default=0)),
                (
                    "settle_by",
                    models.DateTimeField(
                        blank=True, help_text="Whoever is still missing then has left.", null=True
                    ),
                ),
                ("voided", models.BooleanField(default=False)),
                (
                    "rating_order",
                    models.PositiveBigIntegerField(
                        blank=True,
                        help_text="Its place in the order of rating.",
                        null=True,
                        unique=True,
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "matches",
                "indexes": [
                    models.Index(
                        condition=models.Q(("ended_at", None)),
                        fields=["started_at"],
                        name="match_live",
                    ),
                    models.Index(
                        condition=models.Q(("settle_by__isnull", False)),
                        fields=["settle_by"],
                        name="match_unsettled",
                    ),
                    models.Index(
                        condition=models.Q(
                            ("ended_at__isnull", False), ("rating_order", None), ("settle_by", None)
                        ),
                        fields=["ended_at"],
                        name="match_to_rate",
                    ),
                ],
            },
        ),
        migrations.CreateModel(
            name="Entry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("verb", models.CharField(max_length=12)),
                ("argument", models.CharField(blank=True, max_length=16)),
                ("deck", models.CharField(blank=True, editable=False, max_length=95)),
                (
                    "by",
                    models.CharField(
                        choices=[
                            ("person", "person"),
                            ("bot", "bot"),
                            ("timeout", "timeout"),
                            ("stand_in", "stand_in"),
                            ("house", "house"),
                        ],
                        max_length=8,
                    ),
                ),
                ("at", models.DateTimeField()),
                ("due_at", models.DateTimeField(null=True)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="log",
                        to="matches.match",
                    ),
                ),
            ],
            options={
                "verbose_name_plural": "entries",
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_next_entry")
                ],
            },
        ),
        migrations.CreateModel(
            name="Participant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField(verbose_name="seat")),
                (
                    "person",
                    models.PositiveBigIntegerField(
                        editable=False,
                        help_text="The player's id. It outlives the account, so that ratings can be rebuilt.",
                        null=True,
                    ),
                ),
                (
                    "level",
                    models.CharField(
                        blank=True,
                        choices=[("beginner", "beginner"), ("club", "club"), ("expert", "expert")],
                        help_text="Of the bot that began in this seat.",
                        max_length=10,
                    ),
                ),
                (
                    "ranked",
                    models.BooleanField(
                        default=False, help_text="Had a name of their own at the start."
                    ),
                ),
                ("left_at", models.DateTimeField(blank=True, null=True)),
                (
                    "absent_from",
                    models.PositiveSmallIntegerField(
                        blank=True, help_text="Rounds played when the absence began.", null=True
                    ),
                ),
                (
                    "missing",
                    models.BooleanField(default=False, help_text="Away at the end, and awaited."),
                ),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="participants",
                        to="matches.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        blank=True,
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="participations",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["player", "-match"], name="matches_of_player")],
                "constraints": [
                    models.UniqueConstraint(fields=("match", "number"), name="one_to_a_place")
                ],
            },
        ),
    ]

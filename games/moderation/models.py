from django.db import models

MODERATORS = "Moderators"
"""The group, which a migration makes."""


class Right(models.Model):
    """A model with no table, which holds a permission for each moderator action."""

    class Meta:
        managed = False
        default_permissions = ()
        permissions = [
            ("abort_match", "Can abort a match"),
            ("close_table", "Can close a table"),
            ("hide_message", "Can hide a message, and show it again"),
            ("lift_sanction", "Can lift a mute or a ban"),
            ("make_recovery_link", "Can make a recovery link"),
            ("remove_player", "Can remove a player from a table"),
            ("replace_name", "Can replace a name"),
            ("sanction_player", "Can mute or ban a player"),
            ("settle_report", "Can settle a report"),
            ("void_match", "Can void a match"),
        ]

    def __str__(self) -> str:
        return "A moderator's right"

"""The only writer of players and of what hangs on them."""

from accounts.services.links import (
    claim_name,
    make_login_link,
    player_of_link,
    recovery_link,
    use_login_link,
)
from accounts.services.moderation import (
    ignore,
    lift,
    replace_name,
    restrict_new_names,
    sanction,
    set_notice,
    unignore,
)
from accounts.services.players import (
    NameTaken,
    announce_change,
    create_player,
    delete_player,
    free_unused_names,
    note_finished_match,
    note_visit,
    remember_table,
    rename,
    set_language,
    set_password,
    set_preferences,
)

__all__ = [
    "NameTaken",
    "announce_change",
    "claim_name",
    "create_player",
    "delete_player",
    "free_unused_names",
    "ignore",
    "lift",
    "make_login_link",
    "note_finished_match",
    "note_visit",
    "player_of_link",
    "recovery_link",
    "remember_table",
    "rename",
    "replace_name",
    "restrict_new_names",
    "sanction",
    "set_language",
    "set_notice",
    "set_password",
    "set_preferences",
    "unignore",
    "use_login_link",
]

"""The only writer of messages and reports."""

from games.chat.services.nudging import nudge
from games.chat.services.oversight import clear_old_chat, hide, restrict_new_names, show
from games.chat.services.reports import close_report, report
from games.chat.services.talking import open_conversation, say, say_in, say_phrase

__all__ = [
    "clear_old_chat",
    "close_report",
    "hide",
    "nudge",
    "open_conversation",
    "report",
    "restrict_new_names",
    "say",
    "say_in",
    "say_phrase",
    "show",
]

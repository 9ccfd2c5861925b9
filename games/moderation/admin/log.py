"""The admin's log of what moderators have done."""

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.utils.html import format_html

from games.moderation.admin.base import ModerationAdmin


@admin.register(LogEntry)
class LogEntryAdmin(ModerationAdmin[LogEntry]):
    label, position = "Log", 9
    purpose = "Everything that moderators have done, the latest first."

    list_display = ("action_time", "moderator", "action", "subject")
    list_display_links = None
    list_select_related = ("user", "content_type")
    search_fields = ("user__name", "object_repr", "change_message")
    search_help_text = "A moderator’s or a player’s name, or a word such as “banned”."
    fields = list_display

    def moderator(self, entry: LogEntry) -> str:
        return str(entry.user)

    def action(self, entry: LogEntry) -> str:
        return entry.get_change_message()

    def subject(self, entry: LogEntry) -> str:
        return format_html('<a href="{}">{}</a>', entry.get_admin_url(), entry.object_repr)

from datetime import timedelta

from django.http import HttpRequest
from django.utils import timezone, translation
from django.utils.deprecation import MiddlewareMixin

from accounts import services
from accounts.models import Player

RENEW_EVERY = timedelta(days=1)
RENEWED_AT = "renewed_at"


class PlayerMiddleware(MiddlewareMixin):
    """Speaks the player's language, and keeps their cookie a year ahead of their last visit."""

    def process_request(self, request: HttpRequest) -> None:
        player = request.user
        if not isinstance(player, Player):
            return
        if player.language:
            translation.activate(player.language)
            request.LANGUAGE_CODE = player.language
        since = timezone.now().timestamp() - request.session.get(RENEWED_AT, 0)
        if since >= RENEW_EVERY.total_seconds():
            renew(request, player)


def renew(request: HttpRequest, player: Player) -> None:
    # A changed session is saved, and its cookie sent again, with a full term.
    request.session[RENEWED_AT] = int(timezone.now().timestamp())
    services.note_visit(player.pk)

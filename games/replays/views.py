from django.http import HttpRequest, HttpResponse
from django.views.decorators.http import require_safe

from games import records
from games.replays.archive import ended_match, record_of


@require_safe
def record(request: HttpRequest, key: str) -> HttpResponse:
    text = records.as_text(record_of(ended_match(key)))
    return HttpResponse(text, content_type="application/json")

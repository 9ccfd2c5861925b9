"""The error pages. A database that is busy, full or away gets "try again", and one line of log."""

import logging
import sys

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation
from django.views import defaults

from games.live.tasks import DATABASE_TROUBLE

RETRY_AFTER_SECONDS = 5


def try_again(request: HttpRequest) -> HttpResponse:
    language = getattr(request, "LANGUAGE_CODE", "")
    with translation.override(language or translation.get_language_from_request(request)):
        page = render_to_string("503.html")
    return HttpResponse(page, status=503, headers={"Retry-After": RETRY_AFTER_SECONDS})


def server_error(request: HttpRequest) -> HttpResponse:
    if _database_trouble(sys.exception()):
        return try_again(request)
    return defaults.server_error(request)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Answer 400, unless the cause is a session that the database could not save."""
    if _database_trouble(exception):
        return try_again(request)
    return defaults.bad_request(request, exception)


def outage_in_one_line(record: logging.LogRecord) -> bool:
    """A logging filter. An outage would log a traceback for every visitor, or every second."""
    error = record.exc_info[1] if record.exc_info else None
    from_redis = record.name.startswith("channels_redis") and isinstance(error, redis_trouble())
    if trouble := error if from_redis else _database_trouble(error):
        reason = str(trouble).partition("\n")[0]
        record.msg, record.args, record.exc_info = "%s (%s)", (record.getMessage(), reason), None
    return True


def redis_trouble() -> tuple[type[Exception], ...]:
    from redis import RedisError  # 9 MB, which a site without Redis need not hold

    return OSError, RedisError


def _database_trouble(error: BaseException | None) -> BaseException | None:
    while error and not isinstance(error, DATABASE_TROUBLE):
        error = error.__context__
    return error

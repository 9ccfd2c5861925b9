"""Guards that apply to every page."""

import codecs
from collections.abc import Callable
from urllib.parse import urlsplit

from django.conf import settings
from django.core.exceptions import BadRequest, DisallowedHost
from django.http import Http404, HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


def browser_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY + _own_sockets(request))
        if request.is_secure():
            # Over plain HTTP on a home network, browsers reject both of these.
            response.headers.setdefault("Cross-Origin-Opener-Policy", "same-origin")
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def _own_sockets(request: HttpRequest) -> str:
    """A policy for the site's sockets, which Safari before 15.4 does not count as 'self'."""
    try:
        host = urlsplit(settings.OMI_PUBLIC_URL).netloc or request.get_host()
    except DisallowedHost:
        return ""
    # A policy cannot name an IPv6 address.
    return "" if "[" in host else f"; connect-src 'self' ws://{host} wss://{host}"


def refuse_unstorable_text(get_response: View) -> View:
    """Refuse NUL, which PostgreSQL cannot compare, and charsets that yield lone surrogates."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if "\0" in request.path:
            raise Http404
        if "%00" in request.META.get("QUERY_STRING", ""):
            raise BadRequest("The query holds a NUL character.")
        if request.encoding and codecs.lookup(request.encoding).name != "utf-8":
            request.encoding = "utf-8"  # so that the error page can read the request
            raise BadRequest("The request is not in UTF-8.")
        return get_response(request)

    return middleware

"""Guards that apply to every page."""

import codecs
from collections.abc import Callable

from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse

View = Callable[[HttpRequest], HttpResponse]

POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


def browser_policy(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Content-Security-Policy", POLICY)
        if request.is_secure():
            # Over plain HTTP on a home network, browsers reject both of these.
            response.headers.setdefault("Cross-Origin-Opener-Policy", "same-origin")
            for cookie in response.cookies.values():
                cookie["secure"] = True
        return response

    return middleware


def refuse_unstorable_text(get_response: View) -> View:
    """PostgreSQL cannot even compare NUL, and some charsets decode to lone surrogates."""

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

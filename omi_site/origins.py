"""Refuses a socket opened by another site's page, which would carry the player's cookies."""

from typing import Any

from django.conf import settings

from omi_site.proxies import Application, Scope


def same_origin_only(application: Application) -> Application:
    async def checked(scope: Scope, receive: Any, send: Any) -> None:
        await (application if is_same_origin(scope) else refuse)(scope, receive, send)

    return checked


async def refuse(scope: Scope, receive: Any, send: Any) -> None:
    """Answer the handshake with 403."""
    await receive()
    await send({"type": "websocket.close"})


def is_same_origin(scope: Scope) -> bool:
    """Compare Origin with Host: on a home network the site's names are not known in advance."""
    headers = {name: value.decode("latin-1").lower() for name, value in scope["headers"]}
    origin = headers.get(b"origin")
    if origin is None:
        # Every browser sends one, and other programs hold nobody else's cookies.
        return True
    host = headers.get(b"host", "")
    own = {f"https://{host.removesuffix(':443')}", *settings.CSRF_TRUSTED_ORIGINS}
    if scope.get("scheme") != "wss":
        own.add(f"http://{host.removesuffix(':80')}")
    return origin in own

"""Learns the visitor's address, scheme and host from a trusted proxy, and from nobody else."""

from collections.abc import Awaitable, Callable
from ipaddress import IPv4Address, IPv6Address, ip_address
from typing import Any

from django.conf import settings

Scope = dict[str, Any]
Application = Callable[[Any, Any, Any], Awaitable[None]]


def behind_proxies(application: Application) -> Application:
    async def forwarded(scope: Scope, receive: Any, send: Any) -> None:
        await application(as_the_visitor_sent_it(scope), receive, send)

    return forwarded


def as_the_visitor_sent_it(scope: Scope) -> Scope:
    if not scope.get("client") or not _trusted(_address(scope["client"][0])):
        return scope
    scope = dict(scope)
    # Each proxy appends its own peer. Left of the first stranger, the visitor wrote the list.
    for hop in reversed(_values(scope, b"x-forwarded-for")):
        if (address := _address(hop)) is None:
            break
        scope["client"] = [str(address), 0]
        if not _trusted(address):
            break
    if _values(scope, b"x-forwarded-proto")[-1:] == ["https"]:
        scope["scheme"] = "wss" if scope["type"] == "websocket" else "https"
    if hosts := _values(scope, b"x-forwarded-host"):
        others = [(name, value) for name, value in scope["headers"] if name != b"host"]
        scope["headers"] = [*others, (b"host", hosts[-1].encode("latin-1"))]
    return scope


def _values(scope: Scope, header: bytes) -> list[str]:
    lines = (value.decode("latin-1") for name, value in scope["headers"] if name == header)
    return [part.strip().lower() for line in lines for part in line.split(",")]


def _address(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return getattr(address, "ipv4_mapped", None) or address


def _trusted(address: IPv4Address | IPv6Address | None) -> bool:
    return address is not None and any(address in net for net in settings.OMI_TRUSTED_PROXIES)

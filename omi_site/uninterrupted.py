"""Lets a POST run to its end after its browser has hung up, as a second tap makes it do."""

import asyncio
from typing import Any


def finishing_posts(pages: Any) -> Any:
    """Django would cancel the request between its view's writes and the saving of its session."""

    async def application(scope: Any, receive: Any, send: Any) -> None:
        whole = False

        async def body_only() -> Any:
            nonlocal whole
            if whole:
                await asyncio.Future()
            message = await receive()
            whole = not message.get("more_body")
            return message

        await pages(scope, body_only if scope["method"] == "POST" else receive, send)

    return application

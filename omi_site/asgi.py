"""The whole site as one ASGI application."""

import logging
import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

import django
from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.contrib.staticfiles.storage import staticfiles_storage
from django.urls import re_path, reverse
from servestatic import ServeStaticASGI

from omi_site.origins import refuse, same_origin_only
from omi_site.proxies import behind_proxies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "omi_site.settings")
django.setup(set_prefix=False)

# These import models, which Django must have loaded first.
from games.live.hub import hub  # noqa: E402
from games.live.poller import poll  # noqa: E402
from games.live.tasks import DATABASE_TROUBLE  # noqa: E402
from omi_site.errors import outage_in_one_line  # noqa: E402
from omi_site.page_handler import PageHandler  # noqa: E402
from omi_site.routing import websocket_urlpatterns  # noqa: E402

for name in ("django.request", "channels_redis.pubsub"):
    logging.getLogger(name).addFilter(outage_in_one_line)

pages = PageHandler()
sockets: list[Any] = [*websocket_urlpatterns, re_path("", refuse)]  # type: ignore[arg-type]
application = behind_proxies(
    ProtocolTypeRouter(
        {
            "http": ServeStaticASGI(pages, root=settings.STATIC_ROOT, prefix=settings.STATIC_URL),
            "websocket": same_origin_only(URLRouter(sockets)),
        }
    )
)


@asynccontextmanager
async def lifespan() -> AsyncIterator[None]:
    """Surrounds a worker's serving: entered before it listens, left when its sockets are closed."""
    # Storage reads its manifest on first use. Later, a newer server may have replaced it.
    staticfiles_storage.exists("staticfiles.json")
    reverse("lobby:home")  # imports every view now, and not while the first match is ending
    hub.open()
    # Before any socket: the site's downtime must be allowed for ahead of any deadline.
    with suppress(*DATABASE_TROUBLE):
        await poll()
    hub.start()
    yield
    await hub.stop()

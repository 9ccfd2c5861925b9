"""What the operator's monitors ask for."""

import asyncio
import os
from datetime import timedelta

from asgiref.sync import async_to_sync
from channels.layers import channel_layers
from django.conf import settings
from django.db import DatabaseError
from django.http import Http404, HttpRequest, HttpResponse, JsonResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, CollectorRegistry, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from games.live.hub import hub
from games.tables.models import Heartbeat
from games.tables.services import timekeeping
from omi_site.errors import redis_trouble

LAYER_SECONDS = 3
LATE = timedelta(seconds=3)


@require_safe
@never_cache
def health(request: HttpRequest) -> HttpResponse:
    parts = {"database": _database_writes(), "channel_layer": async_to_sync(_layer_answers)()}
    healthy = all(parts.values())
    report = {name: "ok" if well else "failing" for name, well in parts.items()}
    return JsonResponse({"ok": healthy, **report}, status=200 if healthy else 503)


@require_safe
@never_cache
def metrics(request: HttpRequest) -> HttpResponse:
    if not _is_operator(request):
        raise Http404
    registry = REGISTRY
    if "PROMETHEUS_MULTIPROC_DIR" in os.environ:
        registry = CollectorRegistry()
        MultiProcessCollector(registry)
    return HttpResponse(generate_latest(registry), content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _is_operator(request: HttpRequest) -> bool:
    token = settings.OMI_METRICS_TOKEN
    if token and constant_time_compare(request.headers.get("Authorization", ""), f"Bearer {token}"):
        return True
    return bool(request.user.is_superuser)


def _database_writes() -> bool:
    """Whether a write succeeds. A full, locked or read-only database still answers queries.

    The workers write their heartbeat every second, so only a late one needs a trial.
    """
    now = timezone.now()
    try:
        if not Heartbeat.objects.filter(at__range=(now - LATE, now + LATE)).exists():
            timekeeping.beat()
    except DatabaseError:
        return False
    return True


async def _layer_answers() -> bool:
    try:
        async with asyncio.timeout(LAYER_SECONDS):
            if hub.serving:
                await hub.bus.drain()
            if settings.REDIS_URL:
                await channel_layers["default"].group_send("health", {"type": "health"})
    except redis_trouble():
        return False
    return True

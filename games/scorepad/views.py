"""A score pad's three pages: starting one, keeping it, and watching it."""

from datetime import timedelta

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_safe

from accounts import limits
from accounts.models import Player
from games.board import options
from games.board.forms import rules_as_fields
from games.engine import Rules
from games.live import pages
from games.matches.refusal import NOT_NOW, Refused
from games.scorepad import parts, services, signals
from games.scorepad.forms import DealForm, NewPadForm
from games.scorepad.models import FORMAT_VERSION, Pad

NEW_PADS = limits.Limit("new-pads", times=300, per=timedelta(hours=1))
LAST_PAD = "last_pad"


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def new(request: HttpRequest) -> HttpResponse:
    kept = request.session.get(LAST_PAD)
    last = Pad.objects.filter(pk=kept, format_version=FORMAT_VERSION).first() if kept else None
    posted = request.POST if request.method == "POST" else None
    form = NewPadForm(posted, initial=rules_as_fields(last.rules if last else Rules()))
    if form.is_valid():
        if limits.allow(NEW_PADS, limits.address_of(request)):
            return _keep(request, services.open_pad(form.rules, form.names))
        form.add_error(None, limits.TooOften())
    return render(request, "scorepad/new.html", {"form": form, "last": last})


@require_safe
@never_cache
def watch(request: HttpRequest, code: str) -> HttpResponse:
    return _page(request, _pad(code))


@require_http_methods(["GET", "HEAD", "POST"])
@never_cache
def edit(request: HttpRequest, code: str, key: str) -> HttpResponse:
    pad = _pad(code)
    if not constant_time_compare(key, pad.key):
        raise Http404
    if request.method != "POST":
        return _page(request, pad, DealForm(pad))
    action = request.POST.get("action", "")
    form = DealForm(pad, request.POST if action == "deal" else None)
    if form.is_bound and not form.is_valid():
        return _page(request, pad, form)
    try:
        return _act(request, pad, action, form)
    except Refused as refusal:
        messages.error(request, str(refusal))
        return _page(request, _pad(code), form)


def _act(request: HttpRequest, pad: Pad, action: str, form: DealForm) -> HttpResponse:
    revision = pad.revision
    if action != "again" and request.POST.get("revision") != str(revision):
        raise Refused(services.CHANGED)
    match action:
        case "deal":
            services.add_deal(pad.pk, revision, form.line)
        case "undo":
            services.undo(pad.pk, revision)
        case "redo":
            services.redo(pad.pk, revision)
        case "send":
            services.hand_in(pad.pk, revision, _player(request))
            return redirect(pad.back)
        case "again":
            if not limits.allow(NEW_PADS, limits.address_of(request)):
                raise Refused(limits.TOO_OFTEN)
            return _keep(request, services.play_again(pad.pk))
        case _:
            raise Refused(NOT_NOW)
    return redirect(pad.edit_url)


def _keep(request: HttpRequest, pad: Pad) -> HttpResponse:
    request.session[LAST_PAD] = pad.pk
    return redirect(pad.edit_url)


def _pad(code: str) -> Pad:
    return get_object_or_404(Pad, code=code, format_version=FORMAT_VERSION)


def _player(request: HttpRequest) -> Player | None:
    return request.user if isinstance(request.user, Player) else None


def _page(request: HttpRequest, pad: Pad, form: DealForm | None = None) -> HttpResponse:
    over, player = pad.state.over, _player(request)
    answers = signals.offering.send(Pad, pad=pad, player=player) if over else []
    context = {
        "pad": pad,
        "over": over,
        "form": form,
        "rules": options.summary(pad.rules),
        "regions": parts.regions(pad),
        "offers": [offer for _receiver, offer in answers if offer],
        "socket_url": pages.socket_url(f"/ws{pad.get_absolute_url()}"),
    }
    return render(request, "scorepad/edit.html" if form else "scorepad/pad.html", context)

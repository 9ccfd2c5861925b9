"""A club's pages exist only for its members."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache

from accounts.viewer import viewer_of
from games.clubs.models import Member
from games.clubs.services import playing
from games.live import pages
from games.matches.refusal import Refused

View = Callable[..., HttpResponse]


def for_a_member(view: View) -> View:
    """Passes the view its `Member`. A refusal leads back to the club, which says why."""

    @never_cache
    @wraps(view)
    def guarded(request: HttpRequest, code: str, **from_path: Any) -> HttpResponse:
        viewer = viewer_of(request)
        member = None if viewer.banned else Member.objects.find(code, viewer.id)
        if member is None:  # the same answer whether or not there is such a club
            return render(request, "clubs/private.html", status=404)
        try:
            return view(request, member, **from_path)
        except Refused as refusal:
            messages.error(request, str(refusal))
            return redirect(member.club)

    return guarded


def club_page(
    request: HttpRequest, member: Member, name: str, context: dict[str, Any]
) -> HttpResponse:
    """The page of this name, unless the member's table is waiting for them."""
    if table := playing.calling_table(member):
        return redirect(table)
    path = f"/ws/c/{member.club.code}/{'' if name == 'club' else 'side/'}"
    frame = {
        "club": member.club,
        "member": member,
        "tab": name,
        "socket_url": pages.socket_url(path),
    }
    return render(request, f"clubs/{name}.html", frame | context)

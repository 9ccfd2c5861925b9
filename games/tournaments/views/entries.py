"""The organiser's list of entries, the page of one, and the slips to hand out."""

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import Truncator
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_http_methods, require_safe

from games.matches.refusal import NOT_NOW, Refused
from games.tournaments import lists
from games.tournaments.forms import EntryListForm
from games.tournaments.models import Tournament
from games.tournaments.programme import Programme
from games.tournaments.services import entries, field
from games.tournaments.views.access import authority_of, for_organisers, number_in


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def listing(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    if verb := request.POST.get("verb"):
        return _arrange(request, tournament, verb)
    form = (
        EntryListForm(request.POST, request.FILES) if request.method == "POST" else EntryListForm()
    )
    if form.is_valid():
        try:
            entries.add_list(tournament.pk, form.listing.entries)
        except (Refused, ValidationError) as refusal:
            form.add_error(None, str(refusal) if isinstance(refusal, Refused) else refusal)
        else:
            _say_what_was_read(request, form.listing)
            return redirect(request.path)
    programme = Programme(tournament)
    context = {
        "tournament": tournament,
        "programme": programme,
        "form": form,
        "singles": sum(pair.single for pair in programme.pairs.values()),
        "checked_in": sum(pair.checked_in for pair in programme.pairs.values()),
    }
    return render(request, "tournaments/entries.html", context)


def _say_what_was_read(request: HttpRequest, read: lists.EntryList) -> None:
    count = len(read.entries)
    added = ngettext("Added %(count)s entry.", "Added %(count)s entries.", count)
    messages.success(request, added % {"count": count})
    for number, text in list(read.skipped.items())[:5]:
        skipped = _("“%(text)s” was taken for a heading, and left out.") % {"text": text[:80]}
        messages.info(request, lists.in_row(number, skipped))
    if remarks := Truncator("; ".join(read.remarks)).chars(200):
        messages.info(request, _("Taken for remarks, and left out: %(text)s") % {"text": remarks})


def _arrange(request: HttpRequest, tournament: Tournament, verb: str) -> HttpResponse:
    pair_id = number_in(request, "pair")
    if verb in ("check_in", "check_out"):
        field.check_in(tournament.pk, pair_id, here=verb == "check_in")
    elif verb == "lots":
        field.draw_lots(tournament.pk)
    elif verb == "singles":
        field.pair_singles(tournament.pk)
    else:
        raise Refused(NOT_NOW)
    return redirect(request.path + (f"#pair-{pair_id}" if pair_id else ""))


@require_http_methods(["GET", "HEAD", "POST"])
@for_organisers
def entry(request: HttpRequest, tournament: Tournament, pair_id: int) -> HttpResponse:
    if request.method != "POST":
        programme = Programme(tournament)
        pair = programme.pair(pair_id)
        context = {
            "tournament": tournament,
            "programme": programme,
            "pair": pair,
            "places": [*pair.competitors.all(), None][:2],
            "seed": list(programme.pairs).index(pair_id) + 1,
            "may_admit": field.may_admit(programme, pair),
        }
        return render(request, "tournaments/entry.html", context)
    authority = authority_of(request)
    match request.POST.get("verb"):
        case "seed" if seed := number_in(request, "seed"):
            field.seed(tournament.pk, pair_id, seed)
        case "replace":
            name = lists.checked_name(request.POST.get("person", ""))
            field.replace(tournament.pk, pair_id, number_in(request, "place"), name, authority)
        case "withdraw":
            field.withdraw(tournament.pk, pair_id, authority)
        case "admit":
            field.admit(tournament.pk, pair_id, authority)
        case "renew":
            field.renew_link(tournament.pk, pair_id)
            return redirect(request.path)
        case _:
            raise Refused(NOT_NOW)
    return redirect("tournaments:entries", tournament.code)


@require_safe
@for_organisers
def slips(request: HttpRequest, tournament: Tournament) -> HttpResponse:
    pairs = tournament.pairs.filter(withdrawn=False).prefetch_related("competitors")
    return render(request, "tournaments/slips.html", {"tournament": tournament, "pairs": pairs})

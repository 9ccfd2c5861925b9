"""Each table is named after a place, which is easier to say aloud than its code."""

from collections.abc import Collection
from itertools import count
from random import Random

from django.utils.translation import gettext_lazy as _

PLACES = {
    "galle_face": _("Galle Face"),
    "kandy_lake": _("Kandy Lake"),
    "jaffna_fort": _("Jaffna Fort"),
    "ella_gap": _("Ella Gap"),
    "sigiriya": _("Sigiriya"),
    "mirissa": _("Mirissa"),
    "nilaveli": _("Nilaveli"),
    "horton_plains": _("Horton Plains"),
    "arugam_bay": _("Arugam Bay"),
    "negombo": _("Negombo"),
    "pasikudah": _("Pasikudah"),
    "nuwara_eliya": _("Nuwara Eliya"),
    "kalpitiya": _("Kalpitiya"),
    "hikkaduwa": _("Hikkaduwa"),
    "mannar": _("Mannar"),
    "sinharaja": _("Sinharaja"),
}


def name_of(place: str) -> str:
    """A place's name from what is stored: its key, numbered once all are in use (`mannar 2`)."""
    key, _space, number = place.partition(" ")
    return f"{PLACES.get(key, key)} {number}".strip()


def other_than(taken: Collection[str], rng: Random) -> str:
    rounds = ([f"{key} {n}" if n > 1 else key for key in PLACES] for n in count(1))
    free = ([place for place in places if place not in taken] for places in rounds)
    return rng.choice(next(filter(None, free)))

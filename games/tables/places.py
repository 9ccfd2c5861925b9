"""Each table is named after a place, which is easier to say aloud than its code."""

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

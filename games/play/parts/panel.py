"""A result screen whose content is the panel of the feature that opened the table."""

from dataclasses import dataclass

from games.live.regions import Region
from games.matches.terms import Terms


@dataclass(frozen=True, slots=True)
class PanelResult(Region):
    template = "play/between/panel_result.html"
    element = "between"

    terms: Terms

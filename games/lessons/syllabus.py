"""The lessons, in the order in which they are offered."""

from games.lessons.first_deal import FIRST_DEAL
from games.lessons.partnership import ANNOUNCING, PARTNER, SIGNALLING
from games.lessons.trumps import CHOOSING, COUNTING, DRAWING

_IN_ORDER = (FIRST_DEAL, CHOOSING, COUNTING, DRAWING, PARTNER, SIGNALLING, ANNOUNCING)

SCRIPTS = {script.slug: script for script in _IN_ORDER}
FOLLOWING = dict(zip(SCRIPTS, _IN_ORDER[1:], strict=False))

"""The one region that changes with every move. Scripts and styles read the table's state in it."""

from dataclasses import dataclass

from games.board.scene import Scene
from games.live.regions import Region


@dataclass(frozen=True)
class Marker(Region):
    element = "marker"

    phase: str
    version: int = 0
    seat: int | None = None
    prompt: str | None = None
    match: str | None = None
    deal: int | None = None
    turn: str | None = None  # the places that play waits for, and "mine" if the onlooker is one
    due: int | None = None  # when the turn clock runs out, in milliseconds since the epoch
    allowed: int | None = None  # the seconds that it started from
    total: int | None = None  # the onlooker's margins on a set of boards, once it is finished

    def draw(self, language: str) -> str:
        # Drawn for every socket on every move, and wordless: a template would cost ten times this.
        # No value needs escaping: each is a number, or words of the server's own.
        facts = [f' data-{name}="{each}"' for name, each in vars(self).items() if each is not None]
        return f'<i id="marker" hx-swap-oob="morph"{"".join(facts)}></i>'


def turn(scene: Scene) -> str:
    places = scene.places
    awaited = " ".join([places[seat] for seat in scene.view.awaited])
    return f"{awaited} mine" if scene.my_turn else awaited

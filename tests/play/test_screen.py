"""A socket redraws only what a change can touch, and must end up with what a whole load shows."""

from dataclasses import replace

import pytest

from accounts.viewer import Viewer, viewer_of_player
from games.engine import Phase
from games.matches.terms import chosen_by
from games.play import screen, snapshot
from games.play.page import TablePage
from tests.cast import Party

pytestmark = pytest.mark.usefixtures("db", "clock")


def by_id(regions):
    return {region.id: region for region in regions}


@pytest.mark.parametrize(
    ("people", "rules", "practice"),
    [
        (4, {}, False),
        (2, {"honour": True, "partner_close": True}, False),
        (1, {}, True),
        (3, {"players": 3}, False),
        (2, {"players": 2}, False),
    ],
)
def test_redrawing_what_changed_gives_the_page_that_a_whole_load_would(people, rules, practice):
    party = Party(people, rules=rules, watchable=True).start()
    stored = snapshot.read(party.id)
    stored = replace(stored, table=replace(stored.table, terms=chosen_by(False, practice)))
    viewers = [viewer_of_player(party.players[0]), Viewer()]
    drawn, pages, sizes = [screen.Screen(), screen.Screen()], [{}, {}], set()
    game = party.game
    while game.state.rounds < 2 and game.state.winner is None:
        # Now and then a person runs out of time, until a bot stands in.
        late = game.state.rounds and game.state.deal.phase is Phase.PLAY
        game = party.fall_due(game) if late else party.step(game)
        for number, viewer in enumerate(viewers):
            page = TablePage(stored.with_game(game), viewer, "http://testserver")
            changed = drawn[number].changes(page)
            pages[number] |= by_id(changed)
            sizes.add(len(changed))
            assert pages[number] == by_id(screen.regions(page))
    assert len(sizes) == 5  # everything, the match, and what a trick, a card or a gesture moves

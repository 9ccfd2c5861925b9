from random import Random

import pytest

from games import engine
from games.engine import DECK
from games.live.replies import reply_on_board
from games.matches import history
from games.matches.boards import RULES
from games.matches.models import Reply
from games.matches.services import boards
from tests.cast import Party


@pytest.mark.django_db
def test_a_match_takes_its_dealer_and_each_deck_from_its_boards_and_cannot_be_watched():
    stored = boards.shuffle_set()
    party = Party(boards=stored).start()
    match = party.play_out()
    dealt = {game.state.deal.number: game.state.deal.deck for game in history.replayed(match)}
    assert dealt == {board: stored.deck(board) for board in range(8)}
    assert (match.dealer, match.rules, party.row.watchable) == (stored.dealer, RULES, False)


class Whimsical:
    """A pool that would answer differently each time."""

    rng, searches = Random(0), 0

    async def choose_in_full(self, view, seed):
        self.searches += 1
        return self.rng.choice(view.legal)


async def played(pool, deck):
    state = engine.deal_from(engine.start(RULES, DECK, dealer=0), deck)
    while not state.results:
        state = engine.apply(state, await reply_on_board(pool, state))
    return state


@pytest.mark.django_db(transaction=True)
async def test_equal_play_meets_equal_replies_which_are_searched_once():
    pool = Whimsical()
    first = await played(pool, DECK)
    searches = pool.searches
    assert await played(pool, DECK) == first
    assert pool.searches == searches == await Reply.objects.acount()
    await played(pool, DECK[::-1])
    assert pool.searches > searches


@pytest.mark.django_db
def test_of_two_workers_replies_the_first_stands():
    state = engine.deal_from(engine.start(RULES, DECK, dealer=0), DECK)
    first, second, *_ = engine.legal_actions(state, 1)
    assert [boards.store_reply(state.deal, each) for each in (first, second)] == [first, first]

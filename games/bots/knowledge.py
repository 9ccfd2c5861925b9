"""What an attentive player can work out from a view: the cards gone, the voids, the signals."""

from collections.abc import Iterator

from games.engine import SUITS, Action, Card, Cards, Phase, Play, Suit, Verb, View
from games.engine.cards import STRENGTH
from games.engine.tricks import following, winning

_DECIDING = (Phase.TRUMP, Phase.HALF, Phase.CLOSE, Phase.EXCHANGE, Phase.PLAY, Phase.KAPOTHI)


def options(view: View) -> tuple[Action, ...]:
    """The legal actions that a bot weighs: never a revoke, a challenge or a shuffle."""
    if view.phase not in _DECIDING:
        return ()
    if not view.rules.honour:
        return view.legal
    cards = following(view.hand, view.trick)
    return tuple(
        action
        for action in view.legal
        if action.verb is not Verb.CHALLENGE
        and (action.verb is not Verb.PLAY or action.argument in cards)
    )


def tricks_so_far(view: View) -> Iterator[tuple[Play, ...]]:
    yield from (trick.plays for trick in view.tricks)
    if view.trick:
        yield view.trick


class Knowledge:
    def __init__(self, view: View) -> None:
        assert view.seat is not None
        rules, seat = view.rules, view.seat
        self.view, self.seat, self.hand, self.trump = view, seat, view.hand, view.trump
        self.side = rules.side(seat)
        self.partner = rules.partner(seat) if seat != view.lone else None
        round_the_table = [(seat + step) % rules.players for step in range(1, rules.players)]
        self.others = [other for other in round_the_table if other != view.sitting_out]
        self.opponents = [other for other in self.others if other != self.partner]
        self.yet_to_play = self.others[: len(self.others) - len(view.trick)]
        self.voids: list[set[Suit]] = [set() for _ in rules.seats]
        self.signal: Suit | None = None
        seen = {*view.hand, *self._given_back()}
        for plays in tricks_so_far(view):
            seen.update(play.card for play in plays)
            self._note(plays)
        self.unseen: dict[Suit, list[Card]] = {suit: [] for suit in SUITS}
        for card in rules.deck:
            if card not in seen:
                self.unseen[card[1]].append(card)
        if rules.players == 2 and not view.stock:
            self.voids[1 - seat] = {suit for suit in SUITS if not self.unseen[suit]}

    def _given_back(self) -> Cards:
        if self.seat != self.view.lone:
            return ()
        mine = (a for a in self.view.actions if a.verb is Verb.GIVE and a.seat == self.seat)
        return tuple(card for action in mine for card in action.argument.split())

    def _note(self, plays: tuple[Play, ...]) -> None:
        led = plays[0].card[1]
        for place, (seat, card) in enumerate(plays):
            # A suit can come back: from the draw pile, or after a revoke.
            self.voids[seat].discard(card[1])
            if card[1] != led:
                self.voids[seat].add(led)
                discarded = seat == self.partner and card[1] != self.trump
                if discarded and winning(plays[:place], self.trump).seat == self.seat:
                    self.signal = card[1]

    def held(self, suit: Suit | None) -> list[Card]:
        """The hand's cards of a suit, highest first."""
        return [card for card in self.hand if card[1] == suit]

    def higher(self, card: Card) -> int:
        """How many unseen cards of its suit beat `card`."""
        strength = STRENGTH[card]
        return sum(STRENGTH[other] > strength for other in self.unseen[card[1]])

    def may_hold(self, seat: int, suit: Suit | None) -> bool:
        return suit is not None and bool(self.unseen[suit]) and suit not in self.voids[seat]

    def threat(self, card: Card) -> Card | None:
        """The highest unseen card of its suit, if that beats `card` and may be an opponent's."""
        live = any(self.may_hold(seat, card[1]) for seat in self.opponents)
        return self.unseen[card[1]][0] if live and self.higher(card) else None

    def may_ruff(self, seat: int, suit: Suit) -> bool:
        """Whether `seat` is known to have none of `suit`, and not known to be out of trumps."""
        return not self.may_hold(seat, suit) and self.may_hold(seat, self.trump)

    def ruffs_after(self, card: Card) -> bool:
        """Whether it is the hand's last of a suit that others can lead, with trumps in hand."""
        alone = card[1] != self.trump and self.held(card[1]) == [card]
        return alone and bool(self.unseen[card[1]] and self.held(self.trump))

    def guarded_by(self, card: Card) -> Card | None:
        """The held card, second-best in its suit, that playing `card` would leave unguarded."""
        top, *rest = self.held(card[1])
        return top if rest == [card] and self.higher(top) == 1 < self.higher(card) else None

    @property
    def opponents_may_trump(self) -> bool:
        return any(self.may_hold(seat, self.trump) for seat in self.opponents)

    @property
    def partner_is_winning(self) -> bool:
        trick = self.view.trick
        return bool(trick) and winning(trick, self.trump).seat == self.partner

    def wastes_trumps(self, card: Card) -> bool:
        """Whether leading it could draw no trumps but partner's."""
        return (
            not self.view.trick
            and card[1] == self.trump
            and self.partner is not None
            and self.may_hold(self.partner, self.trump)
            and not self.opponents_may_trump
        )

"""A match in play: the engine's state, who controls each seat, and the time. Pure."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from games import engine
from games.bots import Level
from games.engine import OFFERS, Action, Phase, State, Verb
from games.engine.copying import replace
from games.engine.scoring import leader
from games.matches.steps import By, Ending, Event, Pace, Pause, Step
from games.matches.terms import Terms

TIMEOUTS_BEFORE_STAND_IN = 2
STAND_IN_DEALS_BEFORE_LEFT = 2
BETWEEN_DEALS = (Phase.SCORED, Phase.SHUFFLE, Phase.CUT)


@dataclass(frozen=True)
class Control:
    """Who decides for a seat."""

    level: Level | None = None  # None for a person's seat
    stand_in: bool = False
    left: bool = False
    timeouts: int = 0  # running
    absent_from: int | None = None  # rounds played when the absence began
    left_at_round: int | None = None  # when the stand-in will have played two whole deals
    left_in_pause: bool = False

    @property
    def bot(self) -> Level | None:
        """The level of the bot that plays this seat now, if one does."""
        return Level.CLUB if self.stand_in else self.level


@dataclass(frozen=True)
class Game:
    id: int
    key: str
    state: State
    controls: tuple[Control, ...]
    turn_clock: int  # seconds; 0 is off
    terms: Terms
    rated: bool
    since: datetime  # when the present decision began
    due_at: datetime | None
    reprievable: bool = False  # resumed with a player away, and no card has been played since
    version: int = 0  # the length of the log
    last: Step | None = None
    paused: Pause | None = None
    ending: Ending | None = None
    rounds_ended: tuple[datetime, ...] = ()
    pace: Pace = Pace.NORMAL
    queued: bool = False  # somebody is waiting for a seat at a lone player's table

    @property
    def lone(self) -> bool:
        """Whether every seat but one is a bot's own."""
        return sum(control.level is None for control in self.controls) == 1

    @property
    def prompt(self) -> str:
        """Names this match, deal and decision. A command must quote it."""
        return f"{self.id}.{engine.decision(self.state)}"

    @property
    def due_ending(self) -> Ending | None:
        """How the rules or the terms have decided the match, if they have."""
        state, limit = self.state, self.terms.last_deal_at
        if state.over:
            return Ending.PLAYED
        if self.terms.reserved and any(control.left for control in self.controls):
            return Ending.FORFEITED
        if limit is None or state.deal.phase is not Phase.SCORED:
            return None
        late = not state.results[-1].thrown_in and self.rounds_ended[-1].timestamp() >= limit
        return Ending.TIMED if late and leader(state.score) is not None else None

    @property
    def winner(self) -> int | None:
        rules = self.state.rules
        match self.ending:
            case Ending.ABORTED:
                return None
            case Ending.AGREED | Ending.TIMED:
                return leader(self.state.score)
            case Ending.FORFEITED:
                gone = {rules.side(seat) for seat in rules.seats if self.controls[seat].left}
                return next((side for side in range(rules.sides) if side not in gone), None)
        return self.state.winner

    def rounds_before(self, when: datetime) -> int:
        return sum(ended <= when for ended in self.rounds_ended)


def advance(game: Game, step: Step) -> Game:
    """The game after one more entry of its log. Raises `Illegal` if the engine refuses it."""
    action = step.action
    game = _after_event(game, step) if action is None else _after_action(game, step, action)
    return replace(game, version=step.number + 1, last=step, due_at=step.due_at)


def _after_action(game: Game, step: Step, action: Action) -> Game:
    before, state = game.state, engine.apply(game.state, action)
    if step.seat is not None and before.deal.phase not in OFFERS:
        game = _count_timeouts(game, step.seat, step.by)
    fresh = action.verb is Verb.PLAY or engine.decision(state) != engine.decision(before)
    game = replace(game, state=state, since=step.at if fresh else game.since)
    if game.reprievable and action.verb is Verb.PLAY:
        game = replace(game, reprievable=False)
    if state.results is before.results or state.results[-1].thrown_in:
        return game
    rounds_ended = (*game.rounds_ended, step.at)
    controls = tuple(
        replace(control, left=True) if control.left_at_round == len(rounds_ended) else control
        for control in game.controls
    )
    return replace(game, rounds_ended=rounds_ended, controls=controls)


def _count_timeouts(game: Game, seat: int, by: By) -> Game:
    control = game.controls[seat]
    if by is By.PERSON and control.timeouts:
        return _with(game, seat, Control())
    if by is not By.TIMEOUT:
        return game
    control = replace(_absent(control, game.state.rounds), timeouts=control.timeouts + 1)
    if control.timeouts >= TIMEOUTS_BEFORE_STAND_IN:
        control = _stood_in(control, game.state)
    return _with(game, seat, control)


def _after_event(game: Game, step: Step) -> Game:
    if step.seat is not None:
        return _change_control(game, step.seat, step)
    match step.verb:
        case Event.PAUSE:
            return replace(game, paused=Pause(step.argument))
        case Event.RESUME:
            controls = tuple(replace(control, left_in_pause=False) for control in game.controls)
            return replace(game, paused=None, since=step.at, controls=controls)
        case Event.UNRATE:
            reprievable = step.argument == "resumed_short"
            return replace(game, rated=not step.argument, reprievable=reprievable)
        case Event.PACE:
            return replace(game, pace=Pace(step.argument))
        case Event.QUEUE:
            return replace(game, queued=bool(step.argument), since=step.at)
        case Event.DOWNTIME:
            down = timedelta(seconds=float(step.argument))
            ended = tuple(at + down for at in game.rounds_ended)
            terms = game.terms.delayed(down)
            return replace(game, since=game.since + down, rounds_ended=ended, terms=terms)
    state = game.state
    if state.over:
        state = engine.apply(state, Action(None, Verb.NEXT))
    # A match that was paused by agreement and never resumed penalises nobody.
    controls = tuple(
        replace(control, left=False) if control.left_in_pause else control
        for control in game.controls
    )
    return replace(game, state=state, ending=Ending(step.argument), controls=controls)


def _change_control(game: Game, seat: int, step: Step) -> Game:
    control, state = game.controls[seat], game.state
    match step.verb:
        case Event.STAND_IN:
            return _with(game, seat, _stood_in(_absent(control, int(step.argument)), state))
        case Event.LEAVE:
            excused = game.paused is Pause.AGREED and not control.left
            control = _absent(control, state.rounds)
            control = replace(control, stand_in=True, left=True, left_in_pause=excused)
            return _with(game, seat, control)
        case Event.HAND_OVER:
            game = replace(game, since=step.at if game.lone else game.since)
    if seat in engine.awaited(state):
        game = replace(game, since=step.at)
    return _with(game, seat, Control())


def _absent(control: Control, rounds: int) -> Control:
    earlier = control.absent_from
    return replace(control, absent_from=rounds if earlier is None else min(earlier, rounds))


def _stood_in(control: Control, state: State) -> Control:
    first_whole = state.rounds + (not between_deals(state))
    return replace(control, stand_in=True, left_at_round=first_whole + STAND_IN_DEALS_BEFORE_LEFT)


def between_deals(state: State) -> bool:
    return state.deal.phase in BETWEEN_DEALS


def _with(game: Game, seat: int, control: Control) -> Game:
    return replace(game, controls=(*game.controls[:seat], control, *game.controls[seat + 1 :]))

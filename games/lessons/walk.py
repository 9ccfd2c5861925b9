"""One go at a lesson: the step reached, and the positions since the last answer."""

from dataclasses import dataclass

from games import engine
from games.engine import State
from games.lessons.script import LEARNER, LessonStep, Script, action_for

NEXT = "next"


@dataclass(frozen=True)
class LessonState:
    script: Script
    answers: tuple[str, ...]
    states: tuple[State, ...]  # the last is the present step's

    @classmethod
    def of(cls, script: Script, prompt: str = "") -> "LessonState":
        """Follow the prompt's answers while they are right, so an older lesson's does no harm."""
        assert script.steps[0].layout
        walk = cls(script, (), (script.steps[0].layout.state(),))
        for answer in prompt.split("."):
            if answer not in walk.right:
                break
            walk = walk.after(answer)
        return walk

    @property
    def prompt(self) -> str:
        return ".".join(self.answers)

    @property
    def step(self) -> LessonStep:
        return self.script.steps[len(self.answers)]

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def finished(self) -> bool:
        return len(self.answers) == len(self.script.steps) - 1

    @property
    def right(self) -> list[str]:
        if not self.step.answers:
            return [] if self.finished else [NEXT]
        legal = {action.argument for action in engine.legal_actions(self.state, LEARNER)}
        return [answer for answer in self.step.answers.split() if answer in legal]

    def after(self, answer: str) -> "LessonState":
        states = [self.state]
        for argument in ([] if answer == NEXT else [answer]) + self.step.then.split():
            states.append(engine.apply(states[-1], action_for(states[-1], argument)))
        if layout := self.script.steps[len(self.answers) + 1].layout:
            states.append(layout.state())
        return LessonState(self.script, (*self.answers, answer), tuple(states[1:] or states))

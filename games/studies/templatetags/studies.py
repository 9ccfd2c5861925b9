from typing import Any

from django import template

from accounts.viewer import viewer_of
from games import days
from games.studies import daily
from games.studies.exercise import daily_exercise
from games.studies.learner import learner_of

register = template.Library()


@register.inclusion_tag("studies/today.html", takes_context=True)
def todays_study(context: template.RequestContext) -> dict[str, Any]:
    learner, today = learner_of(context.request), days.today()
    return {
        "day": today,
        "exercise": daily_exercise(today),
        "solved": learner.progress().filter(study=str(today)).exclude(solved_at=None).exists(),
        "streak": daily.streak(learner),
        "four_colour": viewer_of(context.request).preferences.four_colour,
    }

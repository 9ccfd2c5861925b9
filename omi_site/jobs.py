"""The background jobs that every worker runs."""

from games.live.jobs import Job
from games.replays.coach import make_reviews

JOBS: list[Job] = [
    Job("coach", make_reviews, every=10),
]

"""The background jobs that every worker runs."""

from games.live.jobs import Job
from games.replays.coach import make_reviews
from games.studies.job import mine_dailies
from ratings.job import rate_matches

JOBS: list[Job] = [
    Job("coach", make_reviews, every=10),
    Job("ratings", rate_matches, every=10),
    Job("studies", mine_dailies, every=60),
]

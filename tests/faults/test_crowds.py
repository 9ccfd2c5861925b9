"""Pages under a crowd, and on a full disk."""

import resource
from concurrent.futures import ThreadPoolExecutor

import pytest

from omi_site.bench import viewing
from omi_site.page_handler import THREADS
from tests.faults.evening import eventually
from tests.faults.visits import Visit


async def test_page_views_leave_no_descriptors_behind(site):
    [worker], views = site.worker_processes(), viewing.mixed_views(site)
    viewing.view(site, views, 40)
    before = worker.num_fds()
    assert max(viewing.view(site, views, 160)) < 500
    await eventually(lambda: worker.num_fds() <= before + 2 * THREADS)


def test_sixty_people_open_tables_at_the_same_moment(site):
    def arrive(number):
        return Visit(site).named(f"Crowd {number}")

    with ThreadPoolExecutor(60) as crowd:
        visits = list(crowd.map(arrive, range(60)))
        answers = list(crowd.map(lambda visit: visit.post("/play/friends/"), visits))
    assert {answer.status for answer in answers} == {302}
    assert len({answer.headers["Location"] for answer in answers}) == 60


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Only Linux limits another process")
def test_on_a_full_disk_a_newcomer_is_told_to_try_again_and_then_can(site):
    [worker], visit = site.worker_processes(), Visit(site)
    visit.get("/")
    usual = worker.rlimit(resource.RLIMIT_FSIZE)
    worker.rlimit(resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        refused = visit.post("/account/name/", {"name": "Malini"})
        assert visit.get("/rules/").status == 200
    finally:
        worker.rlimit(resource.RLIMIT_FSIZE, usual)
    assert (refused.status, refused.headers["Retry-After"]) == (503, "5")
    assert "try again" in refused.text
    assert visit.post("/account/name/", {"name": "Malini"}).status == 302

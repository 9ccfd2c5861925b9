import asyncio
from contextlib import suppress
from http.client import HTTPException

from omi_site.bench.guests import Guest, Party, attending
from tests.faults.evening import finish
from tests.faults.visits import Visit

FORMATS = {"knockout": (3, 2), "round_robin": (3, 3), "swiss": (4, 2), "duplicate": (4, 1)}
"""Each one's pairs and rounds."""
NAMES = [f"Cup {suit}{number}" for suit in "ABCD" for number in (1, 2)]


async def asking(request, *arguments):
    """Again, if the worker that took it was killed."""
    while True:
        with suppress(OSError, HTTPException):
            return await asyncio.to_thread(request, *arguments)
        await asyncio.sleep(0.2)


async def test_each_format_is_played_online_to_its_end_though_a_worker_is_killed(two_workers):
    site, under_way = two_workers, asyncio.Event()
    organiser = Visit(site).named("Cup organiser")
    cookies = {name: Visit(site).named(name).cookie for name in NAMES}

    async def once(url, reached):
        while not reached(event := (await asking(organiser.get, f"{url}event.json")).json()):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        return event

    async def play(event, game):
        pairs = [each for each in event["entries"] if each["id"] in (game["first"], game["second"])]
        names = [name for pair in pairs for name in pair["players"]]
        party = Party([Guest(site, f"/ws/t/{game['table']}/", cookies[name]) for name in names])
        async with attending([party]):
            await party.until(party.turn)
            under_way.set()
            await finish([party])

    async def run(format, pairs, rounds):
        chosen = {"name": format, "format": format, "rounds": rounds, "target": 1}
        url = organiser.post("/events/new/", chosen | {"preset": "simple"}).headers["Location"]
        entries = "\n".join(", ".join(NAMES[2 * at : 2 * at + 2]) for at in range(pairs))
        organiser.post(f"{url}entries/", {"entries": entries})
        for number in range(1, rounds + 1):
            start = organiser.post, f"{url}start/", {"round": number}
            await asyncio.gather(asking(*start), asking(*start))
            event = await once(url, lambda event: all(each["table"] for each in latest(event)))
            await asyncio.gather(*(play(event, game) for game in latest(event)))
            event = await once(url, lambda event: all(each["result"] for each in latest(event)))
        return event

    def latest(event):
        return [game for game in event["rounds"][-1] if game["second"]]

    async def kill_a_worker():
        await under_way.wait()
        site.worker_processes()[0].kill()

    async with asyncio.timeout(400):
        *events, _ = await asyncio.gather(
            *(run(format, *size) for format, size in FORMATS.items()), kill_a_worker()
        )

    assert [event["finished"] for event in events] == [True] * 4
    games = [game for event in events for each in event["rounds"] for game in each]
    scores = {game["table"]: game["score"] for game in games if game["second"]}
    assert len(scores) == 2 + 3 + 4 + 2
    stored = site.shell(
        "from games.tables.models import Table\n"
        "tables = [each for each in Table.objects.all() if each.terms.kind == 'tournament']\n"
        "print(sorted((each.code, each.match.score) for each in tables))"
    )
    assert stored.strip() == str(sorted(scores.items()))

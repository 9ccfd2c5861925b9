import asyncio
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from omi_site.bench.guests import Guest, Party, attending, seed
from tests.faults.evening import MATCH_SECONDS, evening, finish
from tests.faults.visits import Visit

MORE_THAN_THE_LINE_HOLDS = 150_000


# First, while no other test's listed table has a seat to offer.
def test_sixty_who_press_play_now_together_fill_fifteen_tables(hosts):
    with ThreadPoolExecutor(60) as crowd:
        visits = list(crowd.map(lambda n: Visit(hosts[n % 2]).named(f"Eager {n}"), range(60)))
        answers = list(crowd.map(lambda visit: visit.post("/play/now/"), visits))
    assert list(Counter(answer.headers["Location"] for answer in answers).values()) == [4] * 15


async def test_players_on_different_hosts_play_a_whole_match(hosts):
    [party] = seed(hosts, 1, played=(0, 0))
    async with evening(hosts[0], [party]):
        await finish([party])
        assert not any(guest.screen.refusal or guest.close_codes for guest in party.guests)


async def test_of_two_racing_for_the_last_seat_one_sits_and_the_other_is_told(hosts):
    rivals = [Visit(hosts[0]).named(name).cookie for name in ("Ruwan", "Tharshini")]
    for table in seed(hosts, 8, people=(0, 1, 2), played=None):
        path = table.guests[0].path
        race = Party([Guest(host, path, rival) for host, rival in zip(hosts, rivals, strict=True)])

        def outcomes(race=race):
            screens = (guest.screen for guest in race.guests)
            return sorted((each.marker.get("data-seat", ""), each.refusal) for each in screens)

        async with attending([race]):
            await asyncio.gather(*(guest.send("sit") for guest in race.guests))
            await race.until(lambda: all(map(any, outcomes())))
            assert outcomes() == [("", "This table is full."), ("3", "")]


async def test_a_move_racing_its_own_timeout_is_played_once(hosts):
    parties = seed(hosts, 6, played=(0.9, 0.95), clock=1)

    async def dawdle(party):
        for _ in range(6):
            await party.until(lambda: party.turn() or party.finished())
            if turn := party.turn():
                guest, move = turn
                version, prompt = guest.screen.version, guest.screen.prompt
                await asyncio.sleep(party.rng.uniform(0.95, 1.02))
                await guest.send(*move, prompt=prompt)
                await party.until(lambda g=guest, seen=version: g.screen.version > seen)
            for guest in party.guests:
                await guest.send("take_back")

    async with evening(hosts[0], parties):
        await asyncio.gather(*map(dawdle, parties))
    assert int(hosts[0].shell("print(Entry.objects.filter(by='timeout').count())")) > 0


class NarrowGuest(Guest):
    """On a line that holds so little that a part of one match fills it."""

    def _connect(self):
        line = socket.socket()
        line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
        line.setsockopt(socket.IPPROTO_TCP, socket.TCP_MAXSEG, 536)
        line.connect(("127.0.0.1", self.site.port))
        return super()._connect(sock=line)


async def test_a_spectator_who_never_reads_holds_nobody_up_and_misses_nothing(site):
    [party] = seed([site], 1, played=(0.4, 0.4))
    path = party.guests[0].path
    deaf, reader = NarrowGuest(site, path, deflate=False), Guest(site, path)
    audience = Party([deaf, reader])
    async with attending([audience]), evening(site, [party]):
        deaf.socket.transport.pause_reading()
        read = reader.characters
        # Through rematches if need be, and with some to spare.
        while reader.characters - read < 1.2 * MORE_THAN_THE_LINE_HOLDS:
            for _ in range(10):
                await party.move()
            await deaf.send("ping")  # It cannot answer the server's, and silence gets it dropped.
        heard = deaf.characters
        deaf.socket.transport.resume_reading()
        await audience.until(lambda: deaf.screen.regions == reader.screen.regions)
        assert deaf.characters - heard > MORE_THAN_THE_LINE_HOLDS
        assert not deaf.close_codes


# Last, because it leaves the site dead.
async def test_a_thousand_sockets_reconnect_together_to_the_same_cards(site):
    [sample] = seed([site], 1, played=(0.98, 0.98))
    parties = seed([site], 249, played=(0.02, 0.05), clock=0)

    def hands():
        return [guest.screen.cards("hand") for party in parties for guest in party.guests]

    async with attending(parties):
        async with evening(site, [sample]):
            before = hands()
            site.kill()
            await asyncio.to_thread(site.start)
            for party in parties:
                await party.until(party.seated, MATCH_SECONDS)
            assert hands() == before
            await asyncio.gather(*(party.move(MATCH_SECONDS) for party in parties))
            assert {len(guest.close_codes) for party in parties for guest in party.guests} == {1}
        site.kill()  # Seeing them all out would take as long as letting them in.

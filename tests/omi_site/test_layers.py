import time

from omi_site.layers import InProcessLayer


async def test_a_listener_of_many_days_still_hears_a_long_burst(monkeypatch):
    layer = InProcessLayer()
    await layer.group_add("lobby", "listener")
    next_week = time.time() + 7 * 24 * 60 * 60
    monkeypatch.setattr(time, "time", lambda: next_week)
    for number in range(500):
        await layer.group_send("lobby", {"number": number})
    assert layer.channels["listener"].qsize() == 500

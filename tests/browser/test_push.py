"""From the offer of push to a notification on the screen, by way of a push service on loopback."""

import json

import pytest
from playwright.sync_api import expect

from tests.notifications.push_service import PushService, Subscriber
from tests.servers import WHOLE_CHROMIUMS

# The browser's own would ask its maker's service.
SUBSCRIBE = "PushManager.prototype.subscribe = async () => ({ toJSON: () => (%s) })"
SHOWN = """async () => {
  const [worker] = await navigator.serviceWorker.getRegistrations();
  for (let tries = 0; tries < 200; tries++) {
    const [shown] = await worker.getNotifications();
    if (shown) return [shown.body, shown.data];
    await new Promise((later) => setTimeout(later, 100));
  }
}"""


@pytest.fixture
def browser(launch):
    """The headless shell shows no notifications."""
    with launch(*WHOLE_CHROMIUMS) as browser:
        yield browser


def test_a_member_who_accepts_the_offer_is_shown_that_a_table_needs_players(
    serving, player, newcomer
):
    with PushService() as service, serving(OMI_PUSH_SERVICES=service.origin) as site:
        nimal = player("Nimal", "/clubs/new/", on=site)
        nimal.fill("input[name=name]", "Pereras")
        nimal.press("input[name=name]", "Enter")
        link = nimal.locator("[data-invite]").get_attribute("data-invite")
        club, phone = f"/c/{nimal.url.split('/')[-2]}/", Subscriber(service)

        meena = newcomer("Meena", link, on=site, locale="ta", permissions=["notifications"])
        subscription = {"endpoint": phone.fields["endpoint"], "keys": phone.fields}
        meena.evaluate(f"() => {{ {SUBSCRIBE % json.dumps(subscription)} }}")
        meena.click("#push-offer [name=on]")
        expect(meena.locator("#push-offer [data-when=on]")).to_be_visible()
        expect(nimal.locator("#club-here li")).to_have_count(2)
        meena.goto("/notifications/")
        expect(nimal.locator("#club-here li")).to_have_count(1)

        nimal.click("[data-action=club-play]")
        assert service.asked.wait(30)
        [message] = phone.messages()
        assert (message["lang"], message["path"]) == ("ta", club)
        tools = meena.context.new_cdp_session(meena)
        tools.send("ServiceWorker.enable")
        push = {"origin": site.url, "registrationId": "0", "data": json.dumps(message)}
        tools.send("ServiceWorker.deliverPushMessage", push)
        assert meena.evaluate(SHOWN) == [message["body"], club]
        for page in (nimal, meena):
            page.close()
        service.shutdown()

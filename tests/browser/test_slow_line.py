"""A page that shows before its scripts have come, and answers that come late."""

from playwright.sync_api import expect

from tests.browser.playing import control, gather, held_back, marker


def test_a_button_pressed_before_the_scripts_arrive_takes_effect_when_they_do(player):
    (host,) = gather(player, ["Slow Jayani"], {})
    address = host.url
    with held_back(host, "**/libraries*.js"):
        host.reload(wait_until="commit")
        control(host, "start").click()
        expect(marker(host)).to_have_attribute("data-phase", "waiting")
    expect(marker(host)).not_to_have_attribute("data-phase", "waiting")
    assert host.url == address


def test_of_several_messages_on_their_way_only_the_refused_one_comes_back(player):
    (host,) = gather(player, ["Slow Kasun"], {}, viewport={"width": 1366, "height": 768})
    field = host.locator("input[name=text]")
    field.evaluate(
        """(field, messages) => messages.forEach((message) => {
          field.value = message;
          field.form.requestSubmit();
        })""",
        ["Hello", "Hello", "Anyone?"],
    )
    expect(host.locator("#chat-log .words")).to_have_text(["Hello", "Anyone?"])
    expect(host.locator("#chat-error")).to_have_text("You have just said that.")
    expect(field).to_have_value("Hello")

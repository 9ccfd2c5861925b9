import pytest
from django.core.exceptions import PermissionDenied
from django.core.management import CommandError, call_command

from accounts import services
from accounts.models import LoginLink, Player

LOGIN = "/account/login/"
SETTINGS = "/account/"


def test_a_password_carries_the_name_to_another_device(client, nimal, phone, who, password):
    client.post(SETTINGS, {"password": password})
    response = phone.post(LOGIN, {"name": " nIMAL", "password": password, "next": "/t/abc/"})
    assert (response.url, who(phone), who(client)) == ("/t/abc/", "Nimal", "Nimal")


@pytest.mark.parametrize(
    ("weak", "why"),
    [("short", "too short"), ("password123", "too easy"), ("", "fill this in"),
     ("long enough\0", "cannot be used"), ("x" * 300, "cannot be used")],
)  # fmt: skip
def test_a_poor_password_is_refused_in_our_own_words(client, nimal, weak, why):
    assert why in client.post(SETTINGS, {"password": weak}).text
    assert not Player.objects.get().has_usable_password()


def test_a_shared_name_cannot_have_a_password(client, password):
    client.force_login(services.create_player("Guest"))
    assert "a name of your own" in client.post(SETTINGS, {"password": password}, follow=True).text
    assert not Player.objects.get().has_usable_password()


def test_changing_a_password_needs_the_old_one_and_logs_others_out(
    client, phone, kamala, who, password
):
    client.force_login(kamala)
    phone.force_login(kamala)
    refused = client.post(SETTINGS, {"current": "a guess", "password": "string hoppers"})
    assert "not your password" in refused.text
    assert who(phone) == "Kamala"
    client.post(SETTINGS, {"current": password, "password": "string hoppers"})
    assert (who(client), who(phone)) == ("Kamala", None)


@pytest.mark.parametrize("name", ["Kamala", "Nobody here", "Nimal", "\u200b"])
def test_a_wrong_name_or_password_gets_one_answer(phone, kamala, nimal, who, name):
    assert "do not match" in phone.post(LOGIN, {"name": name, "password": "a guess"}).text
    assert who(phone) is None


def test_guessing_is_stopped_for_a_while_but_not_for_the_neighbours(
    client, kamala, nimal, password, clock
):
    def attempt(name, guess, address="127.0.0.1"):
        form = {"name": name, "password": guess}
        return client.post(LOGIN, form, REMOTE_ADDR=address).status_code

    services.set_password(nimal, password)
    assert [attempt("Kamala", "a guess") for _ in range(9)] == [200] * 8 + [429]
    assert attempt("KAMALA", password) == 429
    assert attempt("Nimal", password) == 302
    assert attempt("Kamala", password, "127.0.0.2") == 302
    clock.tick(minutes=15)
    assert attempt("Kamala", password) == 302


def test_logging_in_rightly_is_never_limited(client, kamala, password):
    form = {"name": "Kamala", "password": password}
    assert {client.post(LOGIN, form).status_code for _ in range(12)} == {302}


def test_a_superuser_logs_in_to_the_admin_by_name(client, monkeypatch, password):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", password)
    call_command("createsuperuser", "--noinput", "--username", "Ruwan", verbosity=0)
    client.post("/admin/login/", {"username": "Ruwan", "password": password})
    assert client.get("/admin/").status_code == 200
    with pytest.raises(CommandError, match="already taken"):
        call_command("createsuperuser", "--noinput", "--username", "RUWAN", verbosity=0)


def test_guesses_at_the_admin_are_limited_too(client, password):
    Player.objects.create_superuser("Ruwan", password)
    for _ in range(8):
        client.post("/admin/login/", {"username": "Ruwan", "password": "a guess"})
    response = client.post("/admin/login/", {"username": "Ruwan", "password": password})
    assert "Too many tries" in response.text


def test_logging_out_takes_a_post_and_tells_open_sockets(client, nimal, who, news):
    assert client.get("/account/logout/").status_code == 405
    client.post("/account/logout/")
    assert (who(client), news) == (None, [{"type": "player", "player": nimal.pk}])


def test_a_link_survives_a_preview_and_works_once(client, nimal, phone, who):
    link = client.post("/account/link/").context["path"]
    assert "Play as Nimal" in phone.get(link).text
    assert who(phone) is None
    phone.post(link)
    assert who(phone) == "Nimal"
    phone.logout()
    assert (phone.post(link).status_code, who(phone)) == (410, None)


def test_a_link_expires_and_a_new_one_replaces_it(nimal, phone, clock):
    first, second = services.make_login_link(nimal), services.make_login_link(nimal)
    assert (phone.get(first).status_code, phone.get(second).status_code) == (410, 200)
    assert LoginLink.objects.get().digest not in second
    clock.tick(minutes=30)
    assert phone.post(second).status_code == 410


def test_a_link_warns_before_it_replaces_another_name(client, nimal, kamala):
    assert "This logs out Nimal" in client.get(services.make_login_link(kamala)).text


def test_a_recovery_link_lets_a_forgotten_password_be_replaced(phone, kamala):
    phone.post(services.recovery_link(kamala))
    phone.post(SETTINGS, {"password": "string hoppers"})
    assert Player.objects.get().check_password("string hoppers")
    assert "fill this in" in phone.post(SETTINGS, {"password": "and once more"}).text


def test_no_link_ever_logs_in_staff(kamala, phone, who):
    made_before = services.recovery_link(kamala)
    kamala.is_staff = True
    kamala.save()
    with pytest.raises(PermissionDenied):
        services.recovery_link(kamala)
    assert (phone.post(made_before).status_code, who(phone)) == (410, None)

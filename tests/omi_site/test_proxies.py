import pytest

from omi_site.origins import is_same_origin
from omi_site.proxies import as_the_visitor_sent_it


def scope(peer="127.0.0.1", kind="http", **headers):
    pairs = [(name.replace("_", "-").encode(), value.encode()) for name, value in headers.items()]
    return as_the_visitor_sent_it({"type": kind, "client": [peer, 1], "headers": pairs})


def test_a_local_proxy_gives_the_visitors_address_scheme_and_host():
    seen = scope(
        host="127.0.0.1:8000",
        x_forwarded_for="203.0.113.7",
        x_forwarded_proto="https",
        x_forwarded_host="omi.example.org",
    )
    assert (seen["client"][0], seen["scheme"]) == ("203.0.113.7", "https")
    assert [value for name, value in seen["headers"] if name == b"host"] == [b"omi.example.org"]


def test_a_stranger_cannot_pose_as_a_proxy():
    seen = scope("203.0.113.7", x_forwarded_for="203.0.113.8", x_forwarded_proto="https")
    assert seen["client"][0] == "203.0.113.7"
    assert "scheme" not in seen


@pytest.mark.parametrize(
    ("chain", "visitor"),
    [
        ("198.51.100.1, 203.0.113.7", "203.0.113.7"),
        ("198.51.100.1, 203.0.113.7, 127.0.0.1", "203.0.113.7"),
        ("::ffff:203.0.113.7", "203.0.113.7"),
        ("203.0.113.7, nonsense", "127.0.0.1"),
    ],
)
def test_the_visitor_is_the_last_address_that_a_trusted_proxy_saw(chain, visitor):
    assert scope(x_forwarded_for=chain)["client"][0] == visitor


@pytest.mark.parametrize(
    ("origin", "host", "allowed"),
    [
        ("http://192.168.1.5:8000", "192.168.1.5:8000", True),
        ("http://omi.lan", "Omi.lan:80", True),
        ("http://192.168.1.5:9000", "192.168.1.5:8000", False),
        ("http://omi.lan.example.org", "omi.lan", False),
        ("null", "omi.lan", False),
        ("", "omi.lan", False),
    ],
)
def test_a_socket_must_come_from_the_sites_own_page(origin, host, allowed):
    assert is_same_origin(scope(kind="websocket", origin=origin, host=host)) is allowed


def test_a_plain_page_cannot_open_the_secure_sites_socket():
    secure = {"kind": "websocket", "host": "omi.lk", "x_forwarded_proto": "https"}
    assert is_same_origin(scope(origin="https://omi.lk", **secure))
    assert not is_same_origin(scope(origin="http://omi.lk", **secure))

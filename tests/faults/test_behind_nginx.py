"""The operator's guide to HTTPS, with its own nginx configuration."""

import re
import socket
import sqlite3
import ssl
import subprocess
from contextlib import closing
from http.client import HTTPConnection

import pytest
from django.conf import settings
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from accounts import limits
from accounts.models import Tally
from accounts.views.naming import NEW_NAMES
from omi_site.bench.servers import PrivateServer, free_port
from tests.faults.visits import Visit
from tests.servers import program, running_site

HOST = "omi.example.org"
PUBLIC = f"https://{HOST}"


class Nginx(PrivateServer):
    def __init__(self, site):
        self.program, openssl = program("nginx-light", "nginx"), program("openssl", "openssl")
        super().__init__()
        self.site, self.plain_port = site, free_port()
        request = f"req -x509 -newkey rsa:2048 -nodes -subj /CN={HOST}"
        files = f"-addext subjectAltName=DNS:{HOST} -keyout privkey.pem -out fullchain.pem"
        command = [openssl, *request.split(), *files.split()]
        subprocess.run(command, cwd=self.folder, check=True, capture_output=True)
        guide = (settings.ROOT / "docs" / "operating.md").read_text()
        servers = (
            re.search(r"```nginx\n(.*?)```", guide, re.DOTALL)[1]
            .replace("listen 80", f"listen 127.0.0.1:{self.plain_port}")
            .replace("listen 443", f"listen 127.0.0.1:{self.port}")
            .replace("http://127.0.0.1:8000", site.url)
            .replace(f"/etc/letsencrypt/live/{HOST}", str(self.folder))
        )
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr notice; events {}"
            f"http {{ access_log off; {scratch} {servers} }}"
        )

    def start(self):
        command = [self.program, "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"]
        self._launch(command, "getrlimit")

    def dial(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        plain = socket.create_connection(("127.0.0.1", self.port), timeout=60)
        return trust.wrap_socket(plain, server_hostname=HOST)


class SecureVisit(Visit):
    def connect(self):
        connection = HTTPConnection(HOST)
        connection.sock = self.site.dial()
        return connection

    def post(self, path, fields=None):
        return super().post(path, fields, Origin=PUBLIC)

    def socket(self, path, origin):
        headers = {"Cookie": self.cookie}
        address = f"ws://{HOST}/ws{path}"
        return connect(address, sock=self.site.dial(), origin=origin, additional_headers=headers)


class CdnVisit(Visit):
    """Plain HTTP from a CDN, which stands on loopback and so is trusted."""

    def connect(self):
        return HTTPConnection("127.0.0.1", self.site.plain_port, timeout=60)


@pytest.fixture(scope="module", params=[PUBLIC, ""], ids=["address set", "address forwarded"])
def proxied(request):
    with running_site(OMI_PUBLIC_URL=request.param) as site, Nginx(site) as nginx:
        yield nginx


def test_behind_a_proxy_the_invite_is_public_and_the_cookies_are_secure(proxied):
    visit = SecureVisit(proxied).named("Nimal")
    path, _ = visit.open_table()
    assert PUBLIC + path in visit.get(path).text
    assert all(cookie["secure"] for cookie in visit.cookies.values())
    with visit.socket(path, origin=PUBLIC) as table:
        assert any(PUBLIC + path in table.recv(60) for _ in range(3))


def test_behind_a_proxy_a_foreign_origin_is_refused(proxied):
    with pytest.raises(InvalidStatus, match="403"):
        SecureVisit(proxied).socket("/lobby/", origin="https://elsewhere.example.org")


def test_behind_a_cdn_nothing_loops_and_a_visitor_keeps_their_own_address(proxied):
    visit = CdnVisit(proxied)
    if proxied.site.environment["OMI_PUBLIC_URL"]:
        assert visit.get("/rules/", Host=HOST).headers["Location"] == f"{PUBLIC}/rules/"
    # The visitor wrote the first address, and the CDN added the true one.
    cdn = {"Host": HOST, "X-Forwarded-Proto": "https", "X-Forwarded-For": "192.0.2.1, 203.0.113.9"}
    assert visit.get("/", **cdn).status == 200
    assert visit.post("/account/name/", {"name": "Kamala"}, Origin=PUBLIC, **cdn).status == 302
    with closing(sqlite3.connect(proxied.site.folder / "omi.sqlite3")) as database:
        counted = {key for (key,) in database.execute(f"SELECT key FROM {Tally._meta.db_table}")}
    assert limits._digest(NEW_NAMES, "203.0.113.9") in counted

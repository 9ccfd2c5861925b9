"""A push service on loopback, and a browser that decrypts what it was sent."""

import json
import os
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.utils.http import urlsafe_base64_encode


class PushService(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.status, self.received = 201, []
        self.asked, self.answering = threading.Event(), threading.Event()
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.received.append((self.path, self.headers, body))
        self.server.asked.set()
        self.server.answering.wait()
        self.send_response(self.server.status)
        self.send_header("Location", "/moved")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *args):
        pass


class Subscriber:
    def __init__(self, service):
        self.service, self.path = service, f"/{os.urandom(8).hex()}"
        self.key, self.secret = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.fields = {
            "endpoint": service.origin + self.path,
            "p256dh": urlsafe_base64_encode(point),
            "auth": urlsafe_base64_encode(self.secret),
        }

    def messages(self):
        return [
            json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.secret))
            for path, _headers, body in self.service.received
            if path == self.path
        ]

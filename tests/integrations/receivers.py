"""Loopback servers that stand for another system, a chat service and a mail server."""

import email
import email.policy
import json
import socketserver
import threading
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler
from typing import NamedTuple

from standardwebhooks import Webhook


class _Server(socketserver.ThreadingTCPServer):
    allow_reuse_address = daemon_threads = True
    request_queue_size = 128


class Loopback:
    """It keeps its port, and all that it has taken, from one `start` to the next."""

    handler = None
    tls = None

    def __init__(self):
        self.port, self._server = 0, None

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()

    def start(self):
        self._server = _Server(("127.0.0.1", self.port), self.handler)
        if self.tls:
            self._server.socket = self.tls.wrap_socket(self._server.socket, server_side=True)
        self._server.owner, self.port = self, self._server.server_address[1]
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()

    def stop(self):
        if self._server:
            self._server.shutdown()
            self._server.server_close()
            self._server = None


class Post(NamedTuple):
    path: str
    headers: dict
    body: bytes
    at: float

    @property
    def message(self):
        return json.loads(self.body)

    def verified(self, secret):
        return Webhook(secret).verify(self.body, self.headers)


class _Http(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_POST(self):
        receiver, body = self.server.owner, self.rfile.read(int(self.headers["Content-Length"]))
        post = Post(self.path, dict(self.headers), body, time.time())
        receiver.posts.append(post)
        with suppress(OSError):
            if status := receiver.answer(post, self):
                if status < 300:
                    receiver.taken.append(post)
                self.send_response(status)
                for name, value in {"Content-Length": "0", **receiver.headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                return
        self.close_connection = True

    def log_message(self, *_):
        pass


class Receiver(Loopback):
    """`answer(post, handler)` gives a status, or None to hang up after whatever it has written."""

    handler = _Http

    def __init__(self):
        super().__init__()
        self.posts, self.taken, self.headers = [], [], {}
        self.answer = lambda *_: 200

    @property
    def url(self):
        return f"http{'s' * bool(self.tls)}://127.0.0.1:{self.port}/hooks"

    def events(self, chain=None):
        """Those that it took, in the order that they came."""
        events = [post.message["data"] for post in list(self.taken)]
        return [each for each in events if chain in (None, each.get("chain"))]


class _Smtp(socketserver.StreamRequestHandler):
    def handle(self):
        self.wfile.write(b"220 loopback\r\n")
        for line in self.rfile:
            verb = line[:4].upper()
            if verb == b"DATA":
                self.wfile.write(b"354 go on\r\n")
                text = b"".join(each.removeprefix(b".") for each in iter(self._line, b".\r\n"))
                self.server.owner.mail.append(
                    email.message_from_bytes(text, policy=email.policy.default)
                )
            self.wfile.write(b"221 bye\r\n" if verb == b"QUIT" else b"250 ok\r\n")

    def _line(self):
        return self.rfile.readline() or b".\r\n"


class MailServer(Loopback):
    handler = _Smtp

    def __init__(self):
        super().__init__()
        self.mail = []

    @property
    def address(self):
        return f"mailto://127.0.0.1:{self.port}?from=casino@example.com&to=gm@example.com"

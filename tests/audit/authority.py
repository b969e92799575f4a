"""A timestamp authority on loopback: `openssl ts` behind a small server that can misbehave."""

import hashlib
import subprocess
import threading
from contextlib import suppress
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from casino.audit.stamp_reading import der_values

CONFIG = """
[tsa]
default_tsa = test
[test]
serial = serial
signer_cert = signer.pem
signer_key = signer.key
certs = root.pem
signer_digest = sha256
default_policy = 1.2.3.4
digests = sha256
"""
PEM = serialization.Encoding.PEM


def _certificate(name, key, issuer, issuers_key, until, extension):
    subject, by = (x509.Name.from_rfc4514_string(f"CN={each}") for each in (name, issuer))
    builder = x509.CertificateBuilder(
        by,
        subject,
        key.public_key(),
        x509.random_serial_number(),
        datetime(2020, 1, 1, tzinfo=UTC),
        until,
    )
    return builder.add_extension(extension, critical=True).sign(issuers_key, hashes.SHA256())


class LocalAuthority:
    """`answer` takes the request's handler and its query. Replace it to make the server lie."""

    def __init__(self, folder, until=datetime(2100, 1, 1, tzinfo=UTC)):
        folder.mkdir(exist_ok=True)
        self.folder, self.root, self.signer = folder, folder / "root.pem", folder / "signer.pem"
        root_key, key = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
        stamping = x509.ExtendedKeyUsage([x509.ExtendedKeyUsageOID.TIME_STAMPING])
        root = _certificate(
            "Root", root_key, "Root", root_key, until, x509.BasicConstraints(True, None)
        )
        # The longer certificate comes first in a reply, which is not DER's order.
        signer = _certificate("A signer of timestamps", key, "Root", root_key, until, stamping)
        self.root.write_bytes(root.public_bytes(PEM))
        self.signer.write_bytes(signer.public_bytes(PEM))
        plain = (serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
        (folder / "signer.key").write_bytes(key.private_bytes(PEM, *plain))
        (folder / "tsa.cnf").write_text(CONFIG)
        self._key, self.clock = key, None
        self.answer, self.asked = self.honestly, []

    def __enter__(self):
        authority = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                authority.asked.append(self.path)
                with suppress(ConnectionError):
                    authority.answer(self, self.rfile.read(int(self.headers["Content-Length"])))

            def send(self, body, status=200, **headers):
                self.send_response(status)
                for name, value in {"Content-Length": len(body), **headers}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(body)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/stamp"
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def honestly(self, request, query):
        request.send(self.reply_to(query))

    def openssl(self, *arguments, given=b""):
        command = ["openssl", *map(str, arguments)]
        done = subprocess.run(command, cwd=self.folder, input=given, capture_output=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def reply_to(self, query):
        reply = self.openssl(
            "ts", "-reply", "-config", "tsa.cnf", "-queryfile", "/dev/stdin", given=query
        )
        return self._dated(reply, self.clock()) if self.clock else reply

    def stamp(self, digest):
        return self.reply_to(self.openssl("ts", "-query", "-sha256", "-cert", "-digest", digest))

    def _dated(self, reply, at):
        """`openssl ts` reads only the machine's clock, so set the time and sign its reply again."""
        [response] = _values(reply)
        _, token = _values(_body(response))
        [signed_data] = _values(_body(_values(_body(token))[1]))
        _, _, content, _, signers = _values(_body(signed_data))
        info = _body(_body(_values(_body(content))[1]))
        time = _body(_values(_body(info))[4])
        new_info = info.replace(time, f"{at:%Y%m%d%H%M%S}Z".encode())
        _, _, _, attributes, _, signature = _values(_body(_body(signers)))
        new_attributes = attributes.replace(_sha256(info), _sha256(new_info))
        new_signature = b""
        while len(new_signature) != len(_body(signature)):
            new_signature = self._key.sign(b"\x31" + new_attributes[1:], ec.ECDSA(hashes.SHA256()))
        reply = reply.replace(info, new_info).replace(attributes, new_attributes)
        return reply.replace(_body(signature), new_signature)


def _sha256(data):
    return hashlib.sha256(data).digest()


def _body(value):
    return value[2 + (value[1] & 0x7F if value[1] > 0x7F else 0) :]


def _values(der):
    return [header + body for header, body in der_values(der)]

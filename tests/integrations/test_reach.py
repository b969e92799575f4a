"""Where a webhook may go, and how little a receiver can make the worker do."""

import datetime
import ipaddress
import ssl
import time

import pytest
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from casino.integrations.webhooks import addresses, posting
from games.refusals import Invalid
from tests.integrations.receivers import Receiver

LISTED = ["CRM.example.test", " 192.0.2.7:8443", "any.example.test:*", "[2001:db8::1]:80"]


@pytest.fixture
def listed(monkeypatch):
    """The tests that use this only read addresses. None connects."""
    monkeypatch.setattr(settings, "CASINO_WEBHOOK_HOSTS", LISTED)


@pytest.mark.parametrize(
    ("url", "read"),
    [
        ("https://crm.example.test", (True, "crm.example.test", 443, "/")),
        ("HTTPS://Crm.Example.TEST:443/A/b?C=d", (True, "crm.example.test", 443, "/A/b?C=d")),
        ("https://192.0.2.7:8443?key=1", (True, "192.0.2.7", 8443, "/?key=1")),
        ("http://any.example.test:9/@other.test", (False, "any.example.test", 9, "/@other.test")),
        ("http://[2001:DB8::1]/x", (False, "[2001:db8::1]", 80, "/x")),
    ],
)
def test_a_listed_host_is_admitted(listed, url, read):
    assert addresses.admitted(url) == read


@pytest.mark.parametrize(
    ("url", "code"),
    [
        ("https://other.example.test/", "host_not_allowed"),
        ("https://crm.example.test.other.test/", "host_not_allowed"),
        ("https://sub.crm.example.test/", "host_not_allowed"),
        ("https://other.test/crm.example.test", "host_not_allowed"),
        ("https://other.test?@crm.example.test", "host_not_allowed"),
        ("http://crm.example.test/", "host_not_allowed"),
        ("https://crm.example.test:8443/", "host_not_allowed"),
        ("https://192.0.2.7/", "host_not_allowed"),
        ("https://3221225991:8443/", "host_not_allowed"),
        ("https://crm.example.test@other.test/", "invalid_url"),
        ("https://user:password@crm.example.test/", "invalid_url"),
        ("https://crm.example.test\\@other.test/", "invalid_url"),
        ("https://crm.example.test#@other.test/", "invalid_url"),
        ("https://crm.example.te\u017ft/", "invalid_url"),
        ("https://crm.example.test/a\r\nHost: other.test", "invalid_url"),
        ("https://crm.example.test/a b", "invalid_url"),
        ("https://any.example.test:65536/", "invalid_url"),
        ("https://any.example.test:0/", "invalid_url"),
        ("ftp://crm.example.test/", "invalid_url"),
        ("crm.example.test", "invalid_url"),
    ],
)
def test_any_other_address_is_refused(listed, url, code):
    with pytest.raises(Invalid) as refusal:
        addresses.admitted(url)
    assert refusal.value.code == code


@pytest.mark.parametrize("entry", ["*", "*.example.test", "https://crm.example.test", "a b"])
def test_a_setting_that_is_no_list_of_hosts_is_refused(monkeypatch, entry):
    monkeypatch.setattr(settings, "CASINO_WEBHOOK_HOSTS", [entry])
    with pytest.raises(ImproperlyConfigured, match="CASINO_WEBHOOK_HOSTS"):
        addresses.listed_hosts()


def test_by_default_no_host_is_listed(pit, receiver):
    refusal = pit.manager.refused("POST", "webhooks", url=receiver.url, kinds=["tip_given"])
    assert (refusal["code"], refusal["field"]) == ("host_not_allowed", "url")


def test_a_host_that_is_taken_off_the_list_is_sent_nothing_more(pit, table, receiver, send):
    added = pit.manager.post("webhooks", url=receiver.url, kinds=["player_seated"])
    path = f"webhooks/{added['id']}"
    pit.monkeypatch.setattr(settings, "CASINO_WEBHOOK_HOSTS", [])
    table.sit(1)
    pit.manager.post(f"{path}/test")
    send()
    assert receiver.posts == []
    errors = [each["error"] for each in pit.manager.get(f"{path}/deliveries")["results"]]
    assert ["CASINO_WEBHOOK_HOSTS" in each for each in errors] == [True, True]
    assert pit.manager.refused("PATCH", path, url=receiver.url)["code"] == "host_not_allowed"
    assert pit.manager.patch(path, active=False)["status"] == "paused"


def post(receiver, times=1):
    address = addresses.read_address(receiver.url)
    connection = posting.connection_to(address)
    replies = [posting.post(connection, address.target, b"{}", {}) for _ in range(times)]
    connection.close()
    return replies[-1]


def test_neither_a_redirect_nor_a_proxy_variable_takes_it_elsewhere(receiver, monkeypatch):
    with Receiver() as elsewhere:
        for name in ("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"):
            monkeypatch.setenv(name, f"http://127.0.0.1:{elsewhere.port}")
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        receiver.answer, receiver.headers = lambda *_: 307, {"Location": elsewhere.url}
        assert post(receiver)[:2] == (307, "The receiver answered 307. Redirects are not followed.")
    assert (len(receiver.posts), elsewhere.posts) == (1, [])


def without_end(first, each, pause=0):
    """An answer that goes on until the other side hangs up."""

    def answer(_, handler):
        handler.wfile.write(first)
        for _ in range(2000):
            handler.wfile.write(each)
            time.sleep(pause)
        raise AssertionError("It was read to the end")

    return answer


OK = b"HTTP/1.1 200 OK\r\n"


@pytest.mark.parametrize(
    ("answer", "status", "error"),
    [
        (without_end(OK + b"Slow: ", b"x", 0.02), None, "in time"),
        (without_end(b"", b"HTTP/1.1 100 Continue\r\n\r\n", 0.02), None, "in time"),
        (without_end(OK + b"Content-Length: 9999\r\n\r\n", b"x", 0.02), 200, None),
        (without_end(OK + b"Content-Length: 999999999\r\n\r\n", b"x" * 50_000), 200, None),
        (without_end(OK + b"Transfer-Encoding: chunked\r\n\r\n", b"junk\r\n", 0.02), 200, None),
        (without_end(OK, b"Long: " + b"x" * 50_000 + b"\r\n"), None, "too long"),
        (without_end(b"220 mail\r\n", b"x", 0.02), None, "not HTTP"),
        (lambda *_: None, None, "connection failed"),
    ],
)
def test_an_answer_is_bounded_in_time_and_size(receiver, monkeypatch, answer, status, error):
    monkeypatch.setattr(posting, "ANSWER_SECONDS", 0.2 if error == "in time" else 0.5)
    receiver.answer = answer
    reply = post(receiver)
    assert reply.status == status
    assert error in reply.error if error else reply.error is None


def test_a_receiver_that_closes_after_each_answer_is_connected_to_again(receiver):
    receiver.headers = {"Connection": "close"}
    assert (post(receiver, times=3).status, len(receiver.taken)) == (200, 3)


def test_https_needs_a_certificate_that_is_trusted(tmp_path, monkeypatch):
    key, name = ec.generate_private_key(ec.SECP256R1()), x509.Name.from_rfc4514_string("CN=test")
    now, day = datetime.datetime.now(datetime.UTC), datetime.timedelta(days=1)
    loopback = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    certificate = builder.add_extension(loopback, False).sign(key, hashes.SHA256())
    pem, both = serialization.Encoding.PEM, tmp_path / "receiver.pem"
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    both.write_bytes(certificate.public_bytes(pem) + private)
    receiver = Receiver()
    receiver.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    receiver.tls.load_cert_chain(both)
    with receiver:
        assert "not trusted" in post(receiver).error
        monkeypatch.setenv("SSL_CERT_FILE", str(both))
        monkeypatch.setattr(posting, "_trusted", ssl.create_default_context)
        assert post(receiver, times=2).status == 200
    assert len(receiver.posts) == 2

"""Handing one message to Apprise, by running this file as a child process.

Apprise takes 40 MB that a process never gives back, and its logs quote the addresses. A child can
also be ended after a minute, however slowly a server answers.
"""

import base64
import json
import subprocess
import sys
from typing import Any

SECONDS = 60

_NOT_TAKEN, _BAD_ADDRESS = 10, 11
_ERRORS = {
    0: None,
    _NOT_TAKEN: "The service could not be reached, or did not take the message.",
    _BAD_ADDRESS: "Apprise does not understand the channel's address.",
}


def send(address: str, subject: str, body: str, file_name: str | None, file: bytes) -> str | None:
    """Send one message. Return None if it was sent, or else why not."""
    content = base64.b64encode(file).decode()
    message = {"subject": subject, "body": body, "file_name": file_name, "content": content}
    try:
        ended = subprocess.run(
            [sys.executable, "-P", __file__],
            # Not an argument, which every user of the machine could read.
            input=json.dumps({"address": address, **message}).encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=SECONDS,
        )
    except subprocess.TimeoutExpired:
        return "The service did not answer in time."
    except OSError:
        return "Apprise could not be started."
    return _ERRORS.get(ended.returncode, "Apprise failed.")


def _send_here(message: dict[str, Any]) -> int:
    import apprise  # noqa: PLC0415
    from apprise.attachment.memory import AttachMemory  # noqa: PLC0415

    service = apprise.Apprise.instantiate(message["address"])
    if service is None:
        return _BAD_ADDRESS
    # A chat service may refuse a long message for ever.
    if service.overflow_mode == apprise.OverflowMode.UPSTREAM:
        service.overflow_mode = apprise.OverflowMode.SPLIT
    workbook = None
    if message["file_name"] and service.attachment_support:
        workbook = AttachMemory(base64.b64decode(message["content"]), name=message["file_name"])
    sent = apprise.Apprise(service).notify(
        message["body"], message["subject"], body_format=apprise.NotifyFormat.TEXT, attach=workbook
    )
    return 0 if sent else _NOT_TAKEN


if __name__ == "__main__":
    sys.exit(_send_here(json.load(sys.stdin)))

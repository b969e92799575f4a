"""PostgreSQL ends a transaction that stands idle for 10 s, and a large file can take longer."""

import pytest
from django.db import connection

from casino.api.urls import OPERATIONS
from casino.staff.rights import GRANTS
from games.refusals import Invalid

UPLOADS = [each for each in OPERATIONS if "upload" in each.hints]


@pytest.mark.parametrize("operation", UPLOADS, ids=lambda each: each.path)
def test_a_file_is_read_before_its_transaction_begins(pit, monkeypatch, operation):
    in_transaction = []

    def reads(*arguments, read=operation.reads, **named):
        in_transaction.append(connection.in_atomic_block)
        with pytest.raises(Invalid) as refused:
            read(*arguments, **named)
        raise refused.value

    monkeypatch.setitem(vars(operation), "reads", reads)
    sender = getattr(pit, min(GRANTS[operation.right]))

    sender.refused("POST", operation.path, b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR")

    assert in_transaction == [False]

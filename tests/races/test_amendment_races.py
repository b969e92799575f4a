"""An amendment that overlaps with its own repeat, or with the close of its day."""

from functools import partial

from tests import books
from tests.racing import race


def test_two_supervisors_who_put_one_entry_right_at_once_act_once(pit, table):
    table.sit(1)
    body = books.amendment(table, "player_seated", buy_in=60_000)
    sending = (
        partial(who.send, "POST", f"{table.path}/amendments", key=None, **body)
        for who in (pit.pit_boss, pit.manager)
    )

    first, second = race(*sending, pause_before="INSERT INTO .*tables_amendment")

    assert (first.status_code, second.json()["code"]) == (201, "nothing_to_amend")
    assert table.stacks() == {1: 60_000}


def test_an_amendment_that_meets_the_close_of_its_day_goes_to_the_next(pit, table):
    day = pit.today
    table.sit(1)
    table.close()
    pit.wait(days=1)
    pit.reconcile(day)

    closed, amended = race(
        lambda: pit.auditor.send("POST", f"gaming-days/{day}/close"),
        lambda: books.amend_drop(table, "drop_counted", 90_000),
        pause_before="INSERT INTO .*closedday",
    )

    assert (closed.status_code < 300, amended["gaming_day"]) == (True, pit.today)
    assert books.shift_lines(table)[0]["drop"] == 100_000

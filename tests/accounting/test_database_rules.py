"""What PostgreSQL refuses, whatever the application sends it."""

import pytest
from django.apps import apps
from django.db import IntegrityError, connection, transaction

from accounting.models import Account, Shift, Transfer
from casino.audit.models import Event
from tests.books import correct, lend, play_a_winner_and_a_loser, review_exceptions
from tests.pit import chips

RUNNING_TOTALS = {"accounting_wintotal", "accounting_staketotal"}
STANDING_AS_LOGGED = {"accounting_jackpot", "accounting_feed", "accounting_handpay"}
"""These rows change, and the logs have their history."""
HISTORY = {
    *(model._meta.db_table for model in apps.get_app_config("accounting").get_models()),
    *("audit_chain", "audit_event", "alerts_alert", "rule_sets_ruleset"),
    *("tables_round", "tables_hand", "tables_wager", "tables_settlement"),
} - STANDING_AS_LOGGED


def refusal_of(sql):
    """PostgreSQL's message, or None if it would have gone along."""
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(sql)
            assert cursor.rowcount, f"There is no row to try this on: {sql}"
            transaction.set_rollback(True)
    except IntegrityError as error:
        return str(error)
    return None


def alteration_of(table):
    """Changes a number, a date or a text that is not a key."""
    model = next(model for model in apps.get_models() if model._meta.db_table == table)
    for field in reversed(model._meta.concrete_fields):
        if not (field.null or field.is_relation or field.primary_key):
            if field.get_internal_type() == "TextField":
                return f"UPDATE {table} SET {field.column} = {field.column} || 'x'"
            if field.get_internal_type().endswith(("IntegerField", "DateField")):
                return f"UPDATE {table} SET {field.column} = {field.column} + 1"
    raise AssertionError(f"{table} has no such column.")


def post(source, destination, amount, **fields):
    shift = Shift.objects.get(tray=source.tray, number=1)
    entry = {"shift": shift, "gaming_day": shift.gaming_day, "at": shift.opened_at, **fields}
    Transfer.objects.create(
        tray=source.tray, kind="tip", source=source, destination=destination, amount=amount, **entry
    )


def account(table, kind, seat=0):
    return Account.objects.get(tray__code=table.code, kind=kind, seat=seat)


@pytest.fixture
def closed_day(pit, live_table):
    """It leaves a row in every history table."""
    day = pit.today
    play_a_winner_and_a_loser(live_table)
    correct(live_table, 1, "ante", 0)
    live_table.slip("fill", 50_000)
    live_table.sit(3, player=pit.enrol("Ada Quill"))
    lend(live_table, 3, 5000, line=5000)
    live_table.close(short=2500)
    review_exceptions(pit)
    pit.close_day(day)
    return day


def test_no_history_table_can_be_updated_deleted_from_or_truncated(closed_day):
    attempts = [
        sql
        for table in sorted(HISTORY)
        for sql in (alteration_of(table), f"DELETE FROM {table}", f"TRUNCATE {table} CASCADE")
    ]

    assert [sql for sql in attempts if refusal_of(sql) is None] == []


def test_a_closed_day_takes_no_new_row_and_no_late_value(pit, live_table, closed_day):
    live_table.count_tray("open")
    pit.pit_boss.post(f"{live_table.path}/slips", kind="fill", chips=chips(10_000))
    dated = [
        *("accounting_transfer", "accounting_adjustment", "accounting_shift", "accounting_slip"),
        *("accounting_dropcount", "tables_round", *RUNNING_TOTALS),
    ]
    attempts = [
        *(f"INSERT INTO {t} SELECT * FROM {t} WHERE gaming_day = '{closed_day}'" for t in dated),
        *(f"UPDATE {totals} SET dealer = 'nobody'" for totals in RUNNING_TOTALS),
        "UPDATE accounting_slip SET voided_at = now() WHERE number = 1",
    ]

    for sql in attempts:
        assert "closed gaming day" in refusal_of(sql), sql
    assert refusal_of("UPDATE accounting_slip SET voided_at = now() WHERE number = 2") is None


def test_a_closed_days_totals_cannot_be_moved_to_an_open_day(closed_day):
    for totals in RUNNING_TOTALS:
        assert refusal_of(f"UPDATE {totals} SET gaming_day = gaming_day + 1")


def test_a_transfer_cannot_overdraw_a_stack_or_leave_its_table(table, live_table):
    table.sit(1, buy_in=5000)
    stack, tips = account(table, "stack", 1), account(table, "tips")

    for source, destination, amount, cause in [
        (stack, tips, 5001, "account_not_overdrawn"),
        (account(table, "escrow"), stack, 1, "account_not_overdrawn"),
        (stack, tips, 0, "transfer_is_positive"),
        (stack, tips, -1, "transfer_is_positive"),
        (stack, stack, 1, "transfer_has_two_sides"),
        (stack, account(live_table, "tips"), 1, "within the accounts of its table"),
    ]:
        with pytest.raises(IntegrityError, match=cause):
            post(source, destination, amount)

    post(stack, tips, 5000)
    assert table.stacks() == {1: 0}


def test_a_balance_changes_only_by_a_transfer(table):
    for sql in (
        "UPDATE accounting_account SET balance = balance + 1 WHERE kind = 'tray'",
        "INSERT INTO accounting_account (tray_id, kind, seat, balance) "
        "SELECT id, 'stack', 8, 100 FROM accounting_tray",
    ):
        assert "only by a transfer" in refusal_of(sql)


def test_an_event_is_taken_only_as_the_next_link_of_its_chain(table):
    last = Event.objects.filter(chain=table.code).latest("number")

    def append(number, previous):
        event = Event(chain_id=table.code, number=number, previous=previous, digest="new", data={})
        event.at, event.gaming_day = last.at, last.gaming_day
        event.save(force_insert=True)

    for gap_or_fork in [(last.number + 2, last.digest), (last.number + 1, last.previous)]:
        with pytest.raises(IntegrityError, match="head of its chain"):
            append(*gap_or_fork)
    assert "only by an event" in refusal_of("UPDATE audit_chain SET length = length + 1")

    append(last.number + 1, last.digest)
    assert table.state()["last_event"] == last.number + 1

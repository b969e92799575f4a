"""Each record of a played day is corrupted in turn, and reconciliation names the place.

The hourly run, going on from the first deal, must notice each too.
"""

import pytest
from django.db import transaction

from accounting.day_close import open_days
from casino.audit.actors import COMMAND_LINE
from casino.audit.hashing import digest_of
from casino.audit.models import Event
from casino.reconciliation import hourly, reconciling
from tests.books import correct, mispay, play_a_winner_and_a_loser, review_exceptions, void
from tests.database import tamper
from tests.pit import NOON, chips

RNG, LIVE = "C4-01", "C4-02"


@pytest.fixture
def day(pit, table, live_table):
    """RNG: round 1 settled, round 2 void, a player still seated.

    LIVE: seat 1 wins 55.00 and seat 2 loses 35.00; a tip, a mispay, a correction, a fill (slip 1),
    a void slip (2); closed and counted.
    """
    table.sit(1)
    table.deal()
    assert pit.reconcile() == []
    table.decide({1: 1000})
    table.deal()
    void(table)
    play_a_winner_and_a_loser(live_table)
    live_table.dealer.post(f"{live_table.path}/seats/1/tip", amount=500)
    mispay(live_table, 1, "queens_up", 2500)
    correct(live_table, 2, "play", 0)
    live_table.slip("fill", 50_000)
    pit.pit_boss.post(f"{live_table.path}/slips", kind="credit", chips=chips(20_000))
    pit.pit_boss.post("slips/2/void", reason="Not needed", cosigner=pit.cashier.signature)
    live_table.close()
    assert found_after() == set()


def found_after(*corruptions):
    """The findings, as (kind, table, round, seat, bet, amount). The corruption is then undone."""
    with transaction.atomic():
        for corruption in corruptions:
            assert corruption() if callable(corruption) else tamper(corruption), corruption
        if NOON.date() in open_days():
            assert (hourly._go_on(NOON.date(), NOON) is None) == bool(corruptions), corruptions
        run = reconciling.request(NOON.date(), by=COMMAND_LINE, now=NOON)
        reconciling.perform(run, clock=lambda: NOON)
        place = ("kind", "table", "round_number", "seat", "bet_type", "amount")
        found = set(run.findings.values_list(*place))
        transaction.set_rollback(True)
    return found


def assert_caught(*cases):
    """A case is the finding that must be among those made, then the corruptions."""
    results = [(expected, found_after(*corruptions)) for expected, *corruptions in cases]
    assert [(expected, found) for expected, found in results if expected not in found] == []


def round_id(table, number=1):
    return f"(SELECT id FROM tables_round WHERE table_id = '{table}' AND number = {number})"


def wager_id(seat, bet):
    return f"""(SELECT wager.id FROM tables_wager wager JOIN tables_hand hand ON hand.id = hand_id
        WHERE round_id = {round_id(LIVE)} AND seat = {seat} AND bet_type = '{bet}')"""


def account_id(table, kind, seat=0):
    return f"""(SELECT account.id FROM accounting_account account JOIN accounting_tray tray
        ON tray.id = tray_id WHERE code = '{table}' AND kind = '{kind}' AND seat = {seat})"""


LIVE_TRAY = f"tray_id = (SELECT id FROM accounting_tray WHERE code = '{LIVE}')"
LIVE_SHIFT = f"(SELECT id FROM accounting_shift WHERE {LIVE_TRAY})"
SUPER_BONUS_PAID = f"{LIVE_TRAY} AND kind = 'settlement' AND seat = 1 AND bet_type = 'super_bonus'"
COVER_UP_BALANCES = """UPDATE accounting_account account SET balance = coalesce((
    SELECT sum(CASE account.id WHEN destination_id THEN amount ELSE -amount END)
    FROM accounting_transfer WHERE account.id IN (source_id, destination_id)), 0)"""


def forged_transfer(kind, source, destination, round_number="NULL"):
    return f"""INSERT INTO accounting_transfer
        (tray_id, gaming_day, at, kind, source_id, destination_id, amount, round_number)
        SELECT tray_id, '{NOON.date()}', now(), '{kind}', id, {destination}, 700, {round_number}
        FROM accounting_account WHERE id = {source}"""


def rehash(table):
    """Cover up a change to the log by making its chain anew."""

    def corruption():
        head = "0" * 64
        for event in Event.objects.filter(chain=table).order_by("number"):
            event.previous = head
            head = digest_of(event.entry())
            tamper(
                "UPDATE audit_event SET previous = %s, digest = %s "
                "WHERE chain_id = %s AND number = %s",
                [event.previous, head, table, event.number],
            )
        return tamper("UPDATE audit_chain SET head = %s WHERE name = %s", [head, table])

    return corruption


def logged(table, kind, path, value):
    return f"""UPDATE audit_event SET data = jsonb_set(data, '{{{path}}}', '{value}')
        WHERE chain_id = '{table}' AND kind = '{kind}'"""


def test_an_altered_cut_or_rewritten_log_is_caught(day):
    def broken(table, round_number=None):
        return ("event_log", table, round_number, None, None, 0)

    def delete(table, which="true"):
        return f"DELETE FROM audit_event WHERE chain_id = '{table}' AND {which}"

    assert_caught(
        (broken(RNG, 1), "UPDATE audit_event SET actor = 'nobody' WHERE kind = 'round_dealt'"),
        (broken(LIVE), delete(LIVE, "kind = 'slip_signed'")),
        (broken(LIVE), delete(LIVE, "number = (SELECT max(number) FROM audit_event)")),
        (broken(RNG, 2), delete(RNG, "round_number = 2")),
        (broken(RNG, 1), delete(RNG)),
        (broken("casino"), delete("casino")),
        (broken(RNG, 1), logged(RNG, "round_settled", "seed", f'"{"ab" * 32}"'), rehash(RNG)),
        (broken(RNG, 1), logged(RNG, "round_dealt", "client_seed", '"other"'), rehash(RNG)),
        (broken(LIVE, 1), logged(LIVE, "round_settled", "nets,1,ante", 2000), rehash(LIVE)),
        (broken(LIVE, 1), logged(LIVE, "wagers_placed", "wagers", "null"), rehash(LIVE)),
        (broken(LIVE), logged(LIVE, "tip_given", "amount", '"lots"'), rehash(LIVE)),
        (
            ("settlement", LIVE, 1, 2, "queens_up", -500),
            logged(LIVE, "wagers_placed", "wagers,1,queens_up", 1000),
            logged(LIVE, "round_settled", "nets,2,queens_up", -1000),
            rehash(LIVE),
        ),
    )


def test_an_altered_or_deleted_round_record_or_rule_set_is_caught(day):
    def round_with(change, number=1):
        sql = f"UPDATE tables_round SET {change} WHERE id = {round_id(RNG, number)}"
        return ("round_record", RNG, number, None, None, 0), sql

    first = ("round_record", RNG, 1, None, None, 0)
    assert_caught(
        *map(round_with, ["seed = commitment", "commitment = seed", "client_seed = 'x'"]),
        *map(round_with, ["cards = '{}'", "limits = '{}'", "shuffle_version = 'v2'"]),
        *map(round_with, ["status = 'void'", "status = 'betting'", "ended_at = NULL"]),
        round_with("gaming_day = gaming_day + 1"),
        round_with(
            "rule_set_id = (SELECT content_hash FROM rule_sets_ruleset WHERE name = 'ace-king')"
        ),
        round_with("void = jsonb_set(void, '{would_be}', 'null')", 2),
        (first, f"UPDATE tables_hand SET ante = 5000 WHERE round_id = {round_id(RNG)}"),
        (first, f"DELETE FROM tables_round WHERE id = {round_id(RNG)}"),
        (
            ("event_log", LIVE, 1, None, None, 0),
            "UPDATE rule_sets_ruleset "
            "SET document = jsonb_set(document, '{queens_up,two_pair}', '3')",
        ),
    )


def test_an_altered_or_deleted_settlement_is_caught_with_its_bet_and_amount(day):
    wager = wager_id(1, "super_bonus")

    def off_by(amount):
        return ("settlement", LIVE, 1, 1, "super_bonus", amount)

    assert_caught(
        (off_by(500), f"UPDATE tables_settlement SET net = 2000 WHERE wager_id = {wager}"),
        (off_by(0), f"UPDATE tables_settlement SET result = 'lose' WHERE wager_id = {wager}"),
        (off_by(0), f"UPDATE tables_settlement SET result = 'nonsense' WHERE wager_id = {wager}"),
        (off_by(-1500), f"DELETE FROM tables_settlement WHERE wager_id = {wager}"),
        (off_by(-900), f"UPDATE tables_wager SET stake = 100 WHERE id = {wager}"),
        (off_by(-1500), f"UPDATE tables_wager SET bet_type = 'nonsense' WHERE id = {wager}"),
    )


def test_an_overpayment_made_to_agree_in_every_book_is_caught_by_the_replay(day):
    found = found_after(
        f"UPDATE tables_settlement SET net = 2000 WHERE wager_id = {wager_id(1, 'super_bonus')}",
        f"UPDATE accounting_transfer SET amount = 2000 WHERE {SUPER_BONUS_PAID}",
        f"UPDATE accounting_wintotal SET win = win - 500 WHERE shift_id = {LIVE_SHIFT} "
        "AND bet_type = 'super_bonus'",
        COVER_UP_BALANCES,
    )

    assert found == {
        ("settlement", LIVE, 1, 1, "super_bonus", 500),
        ("counted_win", LIVE, None, None, None, 500),
    }


def test_an_altered_deleted_or_forged_transfer_is_caught_though_the_balances_agree(day):
    def changed(change, which):
        return f"UPDATE accounting_transfer SET {change} WHERE {which}"

    outside, stack = account_id(RNG, "outside"), account_id(RNG, "stack", 1)
    to_seat_2 = f"destination_id = {account_id(LIVE, 'stack', 2)}"
    cases = [
        ((LIVE, 1, 1, "super_bonus", 1), changed("amount = 1501", SUPER_BONUS_PAID)),
        (
            (LIVE, 1, 1, "super_bonus", -1500),
            f"DELETE FROM accounting_transfer WHERE {SUPER_BONUS_PAID}",
        ),
        ((LIVE, 1, 2, None, 1500), changed(to_seat_2, SUPER_BONUS_PAID)),
        ((LIVE, None, None, None, 1500), changed("gaming_day = gaming_day + 1", SUPER_BONUS_PAID)),
        ((LIVE, None, None, None, -100), changed("amount = 49900", "kind = 'fill'")),
        ((LIVE, 1, 1, "queens_up", 100), changed("amount = 400", "kind = 'mispay'")),
        ((LIVE, None, 1, None, -500), "DELETE FROM accounting_transfer WHERE kind = 'tip'"),
        (
            (RNG, None, None, None, -100),
            changed("amount = amount - 100", "kind = 'cash_in' AND NOT " + LIVE_TRAY),
        ),
        ((RNG, None, 1, None, 700), forged_transfer("chips_brought", outside, stack)),
        ((RNG, None, 1, None, 700), forged_transfer("stake_returned", outside, stack)),
        ((RNG, None, 1, None, 700), forged_transfer("settlement", outside, stack, 99)),
        ((RNG, 2, 1, None, 700), forged_transfer("stake_returned", outside, stack, 2)),
        ((RNG, None, None, None, -700), forged_transfer("correction", outside, stack)),
    ]
    unchecked = "ALTER TABLE accounting_account DROP CONSTRAINT account_not_overdrawn"

    assert_caught(
        *((("ledger", *place), unchecked, sql, COVER_UP_BALANCES) for place, sql in cases)
    )


def test_altered_balances_and_report_totals_are_caught(day):
    def totals(change, table="wintotal", which="bet_type = 'queens_up'"):
        return f"UPDATE accounting_{table} SET {change} WHERE shift_id = {LIVE_SHIFT} AND {which}"

    def off_by(amount, bet="queens_up"):
        return ("totals", LIVE, None, None, bet, amount)

    assert_caught(
        (
            ("balance", RNG, None, None, None, 700),
            f"UPDATE accounting_account SET balance = balance + 700 "
            f"WHERE id = {account_id(RNG, 'stack', 1)}",
        ),
        (off_by(1), totals("win = win + 1")),
        (off_by(-50), totals("wagered = wagered - 50")),
        (off_by(0), totals("count = 9")),
        (off_by(0), totals("rounds = 9")),
        (off_by(1500), totals("dealer = 'someone else'")),
        (off_by(1500), totals("game = 'another'")),
        (off_by(14, "lucky"), totals("other_stakes = '{\"lucky\": 7}'", "staketotal", "true")),
        (off_by(1500), totals("gaming_day = gaming_day + 1")),
        (off_by(1500), "DELETE FROM accounting_wintotal"),
        (off_by(2000, "ante"), totals("ante = 2000", "staketotal", "true")),
    )


def test_a_count_slip_or_adjustment_rewritten_with_its_transfers_is_caught_by_the_log(day):
    def off_by(amount, *bet):
        return ("shift_record", LIVE, *(bet or [None] * 3), amount)

    def count(which):
        return f"""UPDATE accounting_traycount SET amount = amount + 2500
            WHERE id = (SELECT {which}_id FROM accounting_shift WHERE {LIVE_TRAY})"""

    assert_caught(
        (off_by(2500), count("opener"), count("closer")),
        (off_by(-9000), f"UPDATE accounting_shift SET drop = drop - 9000 WHERE {LIVE_TRAY}"),
        (off_by(-200_000), "DELETE FROM accounting_dropcount WHERE kind = 'second'"),
        (off_by(-20_000), "DELETE FROM accounting_slip WHERE number = 2"),
        (off_by(50_000), "UPDATE accounting_slip SET voided_at = requested_at WHERE number = 1"),
        (
            off_by(-10_000),
            "UPDATE accounting_slip SET amount = 40000 WHERE number = 1",
            "UPDATE accounting_transfer SET amount = 40000 WHERE slip_number = 1",
            COVER_UP_BALANCES,
        ),
        (off_by(1000, 1, 2, "play"), "DELETE FROM accounting_adjustment WHERE kind = 'correction'"),
        (off_by(500, 1, 1, "queens_up"), "UPDATE accounting_adjustment SET method = 'write_off'"),
    )


def test_a_closed_day_is_still_checked_against_its_closing_balances(pit, table, day):
    closed = pit.today
    table.close()
    review_exceptions(pit)
    pit.close_day(closed)

    assert found_after() == set()
    assert found_after(
        f"UPDATE accounting_closingbalance SET balance = 0 "
        f"WHERE account_id = {account_id(LIVE, 'tips')}"
    ) == {("balance", LIVE, None, None, None, -500)}

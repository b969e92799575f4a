"""Holding the day's reports, paperwork and control totals to what the tables' events gave."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from operator import itemgetter

from casino.audit.hashing import Entry
from casino.verifier import layout
from casino.verifier.archive import Rows
from casino.verifier.awards import Awards
from casino.verifier.faults import Fault, difference
from casino.verifier.layout import Row
from casino.verifier.paperwork import require_gapless
from casino.verifier.rounds import RuleSetRow, house_win_rows
from casino.verifier.slips import Slips
from casino.verifier.table_day import TableDay


def check_summaries(
    open_file: Callable[[str], Rows],
    manifest: Row,
    tables: Sequence[TableDay],
    rule_sets: Mapping[str, RuleSetRow],
    closing: Entry | None,
    checked: Counter[str],
) -> None:
    shifts = [shift for table in tables for shift in table.shifts.values()]
    slips = [table.slips.written[number] for table in tables for number in table.slips.of_day]
    adjustments = [row for table in tables for row in table.settled.rows]
    counts = [row for shift in shifts for row in shift.counts]
    takings = [table.takings for table in tables]

    open_file(layout.ADJUSTMENTS).expect_all(adjustments)
    open_file(layout.SLIPS).expect_all(sorted(slips, key=itemgetter("slip")))
    _require_gapless_series(tables)
    open_file(layout.COUNTS).expect_all(counts)
    open_file(layout.BALANCES).expect_all(
        row for table in tables for row in table.ledger.balance_rows()
    )
    open_file(layout.MASTER_GAME).expect_all(shift.report() for shift in shifts)
    house_win, by_game = open_file(layout.HOUSE_WIN), manifest["format"] != layout.FORMAT
    for table in tables:
        if table.takings.sums:
            for row in house_win_rows(
                table.ledger.table, [table.takings], rule_sets, by_game=by_game
            ):
                house_win.expect(row)
    whole = list(house_win_rows(None, takings, rule_sets, by_game=by_game))
    house_win.expect_all(whole)
    for finding in open_file(layout.FINDINGS):
        checked.update(findings=1, unexplained=finding["approved_by"] is None)

    totals = {
        "rounds": checked["rounds"],
        "wagers": sum(row["count"] for row in whole),
        "wagered": sum(row["wagered"] for row in whole),
        "win": sum(row["win"] for row in whole),
        "transfers": sum(table.ledger.transfers for table in tables),
        "transferred": sum(table.ledger.transferred for table in tables),
    }
    if manifest["totals"] != totals:
        raise Fault(layout.MANIFEST, difference(manifest["totals"], totals))
    if manifest["status"] != (layout.CLOSED if closing else layout.PROVISIONAL):
        raise Fault(layout.MANIFEST, f"The log does not bear out `{manifest['status']!s:.20}`.")
    if closing:
        _check_closed_day(manifest, tables, closing)
    checked.update(
        shifts=len(shifts), slips=len(slips), counts=len(counts), adjustments=len(adjustments)
    )


def _require_gapless_series(tables: Sequence[TableDay]) -> None:
    series: dict[str, Sequence[Slips | Awards]] = {
        "Slip": [table.slips for table in tables],
        "Hand pay": [table.awards for table in tables],
    }
    for paper, kept in series.items():
        issued = (number for each in kept for number in each.written)
        require_gapless(paper, issued, (number for each in kept for number in each.of_day))


def _check_closed_day(manifest: Row, tables: Sequence[TableDay], closing: Entry) -> None:
    for table in tables:
        for shift in table.shifts.values():
            if shift.drop is None:
                detail = "The day is closed, but this shift is not counted."
                raise Fault(layout.EVENTS, detail, shift.report())
        for slip in table.slips.in_transit():
            raise Fault(layout.EVENTS, "The day is closed, but this slip is on its way.", slip)
    data, files = closing["data"], manifest["files"]
    if data["day"] == manifest["gaming_day"]:
        for name in layout.SEALED_AT_CLOSE:
            if files[name]["sha256"] != data["digests"][name]:
                raise Fault(name, "It is not the file that was logged when the day closed.")
    elif files[layout.FINDINGS]["rows"]:
        raise Fault(layout.FINDINGS, "A day that was closed as empty has no findings.")

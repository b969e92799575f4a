"""The small files of a bundle: rule sets, paperwork and reports."""

from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime
from operator import itemgetter

from django.db.models import Q

from accounting.house_win import house_win, house_win_by
from accounting.master_game import results_of
from accounting.models import Adjustment, Finding, Shift
from accounting.periods import Period
from accounting.reconciliation import findings
from accounting.trial_balance import trial_balance
from casino.audit.events.amendments import RoundAmended
from casino.audit.hashing import timestamp
from casino.exports.stretches import slips_of
from casino.rule_sets.catalogue import edges
from casino.rule_sets.models import RuleSet
from casino.tables.models import Amendment, Round
from casino.verifier.layout import PAPER_FIGURES, Row


def rule_sets_of(gaming_day: date) -> list[RuleSet]:
    used = Round.objects.filter(shift__gaming_day=gaming_day).values("rule_set")
    amended = Amendment.objects.filter(gaming_day=gaming_day, kind=RoundAmended.kind)
    needed = Q(pk__in=used) | Q(pk__in=amended.values("round__rule_set"))
    return sorted(RuleSet.objects.filter(needed), key=lambda each: each.pk)


def rule_set_rows(gaming_day: date) -> Iterator[Row]:
    exact = edges()
    for rule_set in rule_sets_of(gaming_day):
        yield {
            "hash": rule_set.content_hash,
            "version": rule_set.version,
            "document": rule_set.document,
            "edges": {str(bet): str(edge) for bet, edge in exact[rule_set.pk].items()},
        }


def adjustment_rows(gaming_day: date) -> list[Row]:
    posted = Adjustment.objects.filter(gaming_day=gaming_day).select_related("tray", "shift")
    names = ("kind", "seat", "bet_type", "method", "net", "win", "reason", "approved_by", "made_by")
    rows = [
        {
            "table": each.tray.code,
            "shift": each.shift.number if each.shift else None,
            "round": each.round_number,
            "at": timestamp(each.at),
            **_fields(each, names),
        }
        for each in posted.order_by("id")
    ]
    return sorted(rows, key=itemgetter("table"))


def slip_rows(gaming_day: date) -> Iterator[Row]:
    slips = slips_of(gaming_day).select_related("tray", "shift").prefetch_related("signatures")
    for slip in slips.order_by("number"):
        paper = {
            "reference": slip.paper_reference,
            "signed_at": _time(slip.paper_signed_at),
            "approved_by": slip.approved_by,
        }
        void = {
            "at": _time(slip.voided_at),
            "by": slip.voided_by,
            "approved_by": slip.void_approved_by,
            "reason": slip.void_reason,
        }
        yield {
            "slip": slip.number,
            "table": slip.tray.code,
            "shift": slip.shift.number if slip.shift else None,
            **_fields(slip, ("kind", "amount", "chips", "requested_by")),
            "requested_at": timestamp(slip.requested_at),
            "signers": {each.capacity: each.signer for each in slip.signatures.all()},
            "paper": paper if slip.paper_signed_at else None,
            "void": void if slip.voided_at else None,
        }


def count_rows(shifts: Sequence[Shift]) -> Iterator[Row]:
    for shift in shifts:
        place = {"table": shift.tray.code, "shift": shift.number}
        for kind, tray in (("opener", shift.opener), ("closer", shift.closer)):
            if tray:
                yield place | {
                    "kind": kind,
                    "amount": tray.amount,
                    "chips": tray.chips,
                    "counted_by": tray.dealer,
                    "approved_by": tray.supervisor,
                    "at": timestamp(tray.counted_at),
                }
        for count in shift.drop_counts.order_by("id"):
            yield place | {
                **_fields(count, ("kind", "counted_by", "approved_by")),
                # Counts stay blind until the drop is agreed.
                "amount": None if shift.drop is None else count.amount,
                "chips": None,
                "at": timestamp(count.counted_at),
            }


def balance_rows(gaming_day: date) -> Iterator[Row]:
    """The day's balances. A table still in an earlier day's shift has none yet, so is left out."""
    running_late = Shift.objects.filter(closed_at=None, gaming_day__lt=gaming_day)
    not_begun = set(running_late.values_list("tray__code", flat=True))
    for line in sorted(trial_balance(Period(gaming_day, gaming_day))):
        if line.table not in not_begun:
            yield {**line._asdict(), "closing": line.closing}


def master_game_rows(shifts: Sequence[Shift]) -> Iterator[Row]:
    figures = ("table", "shift", "opener", "fills", "credits", "buy_ins", "drop", "closer")
    results = ("win", "hold", "game_win", "over_short", "adjustments")
    for result in results_of(shifts):
        times = {"opened_at": _time(result.opened_at), "closed_at": _time(result.closed_at)}
        unrecorded = ("unrecorded_win",) if result.unrecorded_win else ()
        papers = PAPER_FIGURES if any(_fields(result, PAPER_FIGURES).values()) else ()
        rated = ("rated",) if result.rated else ()
        yield _fields(result, figures + results + unrecorded + papers + rated) | times


def house_win_rows(gaming_day: date, *, by_game: bool) -> Iterator[Row]:
    """Each table with settled bets, then the whole casino."""
    period, exact = Period(gaming_day, gaming_day), edges()
    by_table = house_win_by(["shift__tray__code"], period, exact)
    lines = [(table, by_table[table,]) for (table,) in sorted(by_table)]
    for table, won in (*lines, (None, house_win(period, exact))):
        for game, part in sorted(won.games.items()) if by_game else [(None, won)]:
            place = {"table": table, "game": game} if by_game else {"table": table}
            for bet in sorted(part.bets) if by_game else part.bets:
                figures = _fields(part.bets[bet], ("count", "wagered", "win", "theoretical_win"))
                yield {**place, "bet_type": str(bet), **figures}


def standing_findings(gaming_day: date) -> list[int]:
    standing = findings.standing().filter(gaming_day=gaming_day)
    return list(standing.order_by("id").values_list("id", flat=True))


def finding_rows(ids: Collection[int]) -> Iterator[Row]:
    names = ("id", "kind", "table", "shift", "seat", "bet_type", "amount", "detail")
    for finding in Finding.objects.filter(id__in=ids).order_by("id"):
        latest = finding.explanations.last()
        yield _fields(finding, names) | {
            "round": finding.round_number,
            "found_at": timestamp(finding.found_at),
            "explanation": latest and latest.text,
            "explained_by": latest and latest.explained_by,
            "approved_by": latest and latest.approved_by,
        }


def _fields(record: object, names: Sequence[str]) -> Row:
    return {name: getattr(record, name) for name in names}


def _time(moment: datetime | None) -> str | None:
    return timestamp(moment) if moment else None

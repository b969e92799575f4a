"""One gaming day on one page, and as a workbook.

It is made of figures, table codes and games' keys alone, so it can name nobody.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from io import BytesIO
from typing import NamedTuple

from django.conf import settings

from accounting.gaming_days import last_closed
from accounting.grouping import By, Grouping
from accounting.periods import Period
from accounting.results import Figures, late_wins, results_by, results_to_date
from casino.alerts.models import Alert
from casino.core.house import money
from casino.core.snapshots import snapshot
from casino.core.spreadsheets.writing import Column, Kind, Sheet, write_xlsx
from casino.integrations.notices.alerts import counted
from casino.rule_sets.catalogue import edges

MOST_GAMES = 8
"""The most games listed in the message's text. The workbook has all."""

_SPANS = {By.DAY: "Day", By.MONTH: "Month to date", By.YEAR: "Year to date"}


class DayReport(NamedTuple):
    day: date
    is_closed: bool
    spans: dict[By, Figures]
    games: dict[str, Figures]
    tables: dict[str, Figures]
    late_win: int
    """Posted on this day, to put right days that had closed."""
    alerts: Counter[str]
    unreviewed: Counter[str]


def read(day: date) -> DayReport:
    period = Period(day, day)
    with snapshot():
        known = edges()
        games, tables = (results_by(Grouping(period, [by]), known) for by in (By.GAME, By.TABLE))
        raised = Alert.objects.filter(gaming_day=day).values_list("kind", flat=True)
        return DayReport(
            day,
            is_closed=day <= last_closed(),
            spans={span: each for span, (_, each) in results_to_date(day, None, known).items()},
            games={group.game or "other": each for group, each in games.items()},
            tables={group.table or "": each for group, each in tables.items()},
            late_win=late_wins(period, ()).total(),
            alerts=Counter(raised),
            unreviewed=Counter(raised.filter(reviewed_at=None)),
        )


def subject(report: DayReport) -> str:
    return f"Gaming day {report.day}" + ("" if report.is_closed else " (not yet closed)")


def page(report: DayReport) -> str:
    return "\n".join(_lines(report))


def workbook(report: DayReport) -> bytes:
    spans = [(_SPANS[span], figures) for span, figures in report.spans.items()]
    kinds = sorted(report.alerts)
    file = BytesIO()
    write_xlsx(
        file,
        _sheet(
            "Summary" if report.is_closed else "Summary (day not closed)",
            "Span",
            spans,
            total=False,
        ),
        _sheet("Games", "Game", sorted(report.games.items()), total=True),
        _sheet("Tables", "Table", sorted(report.tables.items()), total=True),
        Sheet(
            "Alerts",
            [
                Column("Kind"),
                *(Column(each, Kind.INTEGER, True) for each in ("Raised", "Not reviewed")),
            ],
            [(kind, report.alerts[kind], report.unreviewed[kind]) for kind in kinds],
        ),
    )
    return file.getvalue()


def _lines(report: DayReport) -> Iterator[str]:
    day = report.spans[By.DAY]
    state = "is closed." if report.is_closed else "is NOT YET CLOSED, so its figures may change."
    yield f"Gaming day {report.day} {state}"
    yield ""
    if not report.tables:
        yield "No table was open."
    else:
        yield f"Day: {_counted(day)}"
        yield f"Buy-ins {money(day.buy_ins)}, markers issued {money(day.markers_issued)}"
        yield (
            f"Bets followed hand by hand: {day.played.hands:,} hands won the house "
            f"{money(day.played.win)}, against a theoretical {money(day.played.theoretical_win)}"
        )
    if report.late_win:
        yield f"Changes to the win of days that had closed: {money(report.late_win)}"
    yield ""
    for span in (By.MONTH, By.YEAR):
        yield f"{_SPANS[span]}: {_counted(report.spans[span])}"
    yield ""
    busiest = sorted(report.games.items(), key=lambda game: (-game[1].buy_ins, game[0]))
    for game, figures in busiest[:MOST_GAMES]:
        yield f"{game.replace('_', ' ').capitalize()}: {_counted(figures)}"
    if busiest:
        yield ""
    if report.alerts:
        yield f"Alerts: {counted(report.alerts)}. Not yet reviewed: {report.unreviewed.total():,}."
    else:
        yield "There were no alerts."


def _counted(figures: Figures) -> str:
    so_far, waiting = figures.counted, len(figures.uncounted)
    if not so_far.shifts:
        return "no shift is counted yet" if waiting else "no shifts"
    said = f"win {money(so_far.win)}, drop {money(so_far.drop)}"
    if so_far.hold is not None:
        said += f", hold {so_far.hold:.1%}"
    if waiting:
        said += (
            f" (only {len(so_far.shifts):,} of {len(so_far.shifts) + waiting:,} shifts are counted)"
        )
    return said


def _sheet(title: str, key: str, lines: Iterable[tuple[str, Figures]], *, total: bool) -> Sheet:
    def sums(kind: Kind, *headings: str) -> Iterator[Column]:
        return (Column(heading, kind, total) for heading in headings)

    columns = [
        Column(key),
        *sums(Kind.INTEGER, "Counted shifts", "Uncounted shifts"),
        *sums(Kind.MONEY, "Counted win", "Counted drop"),
        Column("Hold", Kind.RATIO),
        *sums(Kind.MONEY, "Buy-ins", "Markers issued", "Markers repaid"),
        *sums(Kind.INTEGER, "Hands"),
        *sums(Kind.MONEY, "Game win", "Theoretical win"),
    ]
    rows = [
        (
            *(name, len(each.counted.shifts), len(each.uncounted)),
            *((each.counted.win, each.counted.drop) if each.counted.shifts else (None, None)),
            *(each.counted.hold, each.buy_ins, each.markers_issued, each.markers_repaid),
            *(each.played.hands, each.played.win, each.played.theoretical_win),
        )
        for name, each in lines
    ]
    return Sheet(title, columns, rows, settings.CASINO_CURRENCY)

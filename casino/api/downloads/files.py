"""Answering `?format=csv` and `?format=xlsx` with every page of a list or report."""

import re
import threading
from collections.abc import Iterator, Mapping
from dataclasses import replace
from http import HTTPStatus
from io import BytesIO
from typing import Any, Literal
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from pydantic import Field

from casino.api import parsing
from casino.api.calls import Call
from casino.api.downloads.columns import heading
from casino.api.downloads.games import grouped_by_game, has_bet_columns, without_mixed_bets
from casino.api.downloads.layouts import RESULTS, Layout, Record
from casino.api.downloads.order import sheets_of
from casino.api.grouping import GroupedQuery
from casino.api.operations import Operation, Report
from casino.api.paging import MAX_PAGE, too_many_rows
from casino.api.periods import PeriodQuery
from casino.api.problems import problem
from casino.api.shapes import Query
from casino.core import house
from casino.core.snapshots import snapshot
from casino.core.spreadsheets.writing import CSV_TYPE, XLSX_TYPE, Sheet, csv_chunks, write_xlsx
from casino.rule_sets.catalogue import side_bet_keys
from games.refusals import Invalid

MAX_ROWS = 50_000
AT_ONCE = 2
MEDIA_TYPES = {"csv": CSV_TYPE, "xlsx": XLSX_TYPE}

# A file is made whole in memory, so this limits how many at once, even on a server with no lanes.
_turns = threading.BoundedSemaphore(AT_ONCE)


class Download(Query):
    format: Literal["json", "csv", "xlsx"] = Field(
        "json", description="For a file, a generated client calls this path under `files/` instead."
    )
    sheet: str | None = Field(
        None, description="Only this sheet. Default: the first for CSV, and all for XLSX."
    )


class FileOnly(Download):
    format: Literal["csv", "xlsx"] = Field(
        "csv", description=f"A file holds every page, up to {MAX_ROWS:,} rows."
    )


def take_download(request: HttpRequest, *, as_file: bool = False) -> Download | None:
    """Take our fields out of the query, and leave the operation's. None if it asks for JSON."""
    if not as_file and "format" not in request.GET:
        return None
    ours, theirs = HttpRequest(), request.GET.copy()
    for name in Download.model_fields.keys() & theirs.keys():
        ours.GET.setlist(name, theirs.pop(name))
    request.GET = theirs  # type: ignore[assignment]
    asked = parsing.parse_query(FileOnly if as_file else Download, ours)
    if asked.format == "json" and asked.sheet:
        raise Invalid("unknown_sheet", "Only a CSV or XLSX file has sheets.", "sheet")
    return None if asked.format == "json" else asked


def download(
    asked: Download, operation: Operation, call: Call, arguments: dict[str, Any]
) -> HttpResponse:
    layouts = _chosen(asked, sheets_of(operation, side_bet_keys()))
    if not _turns.acquire(blocking=False):
        detail = "Other files are being made. Try again in a moment."
        return problem(HTTPStatus.SERVICE_UNAVAILABLE, "too_many_downloads", detail)
    try:
        rows = _all_rows(layouts, operation, replace(call, most_rows=MAX_ROWS), arguments)
        subject = operation.path.rpartition("/")[2]
        adds_up = operation.report is not Report.RUNNING_TOTALS
        sheets = [
            Sheet(
                heading(subject if name == RESULTS else name),
                [replace(each, total=each.total and adds_up) for each in layout.columns],
                rows[name],
                settings.CASINO_CURRENCY,
                house.zone_at(call.now),
            )
            for name, layout in layouts.items()
        ]
        file = BytesIO()
        if asked.format == "csv":
            file.writelines(csv_chunks(sheets[0]))
        else:
            write_xlsx(file, *sheets)
    finally:
        _turns.release()
    disposition = f'attachment; filename="{_file_name(asked, operation, call, arguments)}"'
    return HttpResponse(
        file.getvalue(), MEDIA_TYPES[asked.format], headers={"Content-Disposition": disposition}
    )


def _chosen(asked: Download, layouts: Mapping[str, Layout]) -> Mapping[str, Layout]:
    if asked.sheet is None and asked.format == "xlsx":
        return layouts
    name = asked.sheet or next(iter(layouts))
    if name not in layouts:
        raise Invalid("unknown_sheet", f"The sheets are: {', '.join(layouts)}.", "sheet")
    return {name: layouts[name]}


def _all_rows(
    layouts: Mapping[str, Layout], operation: Operation, call: Call, arguments: dict[str, Any]
) -> dict[str, list[list[Any]]]:
    # A report may bring its figures up to date before it takes a snapshot of its own, so it is
    # read in one page. A list's records can be large, so it is read in many, in our snapshot.
    if operation.report:
        return _rows(layouts, _report_pages(operation, call, arguments))
    with snapshot():
        return _rows(layouts, _pages(operation, call, arguments, size=MAX_PAGE))


def _report_pages(operation: Operation, call: Call, arguments: dict[str, Any]) -> Iterator[Record]:
    query, by_bet = arguments.get("query"), has_bet_columns(operation)
    if by_bet and isinstance(query, GroupedQuery):
        arguments = arguments | {"query": grouped_by_game(query, call)}
    pages = _pages(operation, call, arguments, size=MAX_ROWS + 1)
    if by_bet and operation.report is Report.RUNNING_TOTALS:
        return (without_mixed_bets(page, dict(query or {})) for page in pages)
    return pages


def _pages(
    operation: Operation, call: Call, arguments: dict[str, Any], *, size: int
) -> Iterator[Record]:
    """Follow `next`, as a client would."""
    query = arguments.get("query")
    while True:
        sized = {"query": query.model_copy(update={"limit": size})} if query else {}
        page = operation.handler(call, **arguments | sized).model_dump()
        yield page
        if not (query and page.get("next")):
            return
        query = parsing.parse_fields(type(query), dict(parse_qsl(urlsplit(page["next"]).query)))


def _rows(layouts: Mapping[str, Layout], pages: Iterator[Record]) -> dict[str, list[list[Any]]]:
    rows: dict[str, list[list[Any]]] = {name: [] for name in layouts}
    for page in pages:
        for name, layout in layouts.items():
            rows[name] += layout.rows(page)
        if sum(map(len, rows.values())) > MAX_ROWS:
            raise too_many_rows(MAX_ROWS)
        if not (layouts := {name: each for name, each in layouts.items() if each.paged}):
            break
    return rows


def _file_name(
    asked: Download, operation: Operation, call: Call, arguments: Mapping[str, Any]
) -> str:
    """Such as `house-win_C4-01_2026-03-02.csv`. It holds no text that a person typed."""
    query = arguments.get("query")
    if isinstance(query, PeriodQuery):
        period = query.period(call)
        about = [period.table, period.first, period.last]
    else:
        about = [getattr(query, name, None) for name in ("table", "gaming_day", "first", "last")]
    subject = operation.path.format(**arguments).removeprefix("reports/").replace("/", "-")
    parts = dict.fromkeys(str(part) for part in (subject, asked.sheet, *about) if part)
    return f"{re.sub(r'[^A-Za-z0-9_-]+', '-', '_'.join(parts))}.{asked.format}"

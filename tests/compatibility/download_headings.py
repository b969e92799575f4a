"""The headings of every download. A spreadsheet may read a column by its place."""

from casino.api.downloads.order import sheets_of
from casino.api.urls import OPERATIONS


def promised():
    """By path, then by sheet in a workbook's order. A heading is without its currency or zone."""
    return {
        operation.path: {
            sheet: [column.heading for column in layout.columns]
            for sheet, layout in sheets_of(operation).items()
        }
        for operation in OPERATIONS
        if operation.is_tabular
    }


def broken(released, current):
    for path, sheets in released.items():
        kept = current.get(path, {})
        if list(kept)[: len(sheets)] != list(sheets):
            yield f"{path}: the sheets must start with {', '.join(sheets)}"
        for sheet, headings in sheets.items():
            for place, heading in enumerate(headings):
                if kept.get(sheet, [])[place : place + 1] != [heading]:
                    yield f"{path} {sheet}: column {place + 1} must be {heading}"
                    break

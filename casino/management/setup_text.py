"""What `casino setup` prints."""

from collections.abc import Iterable, Iterator, Sequence

from django.conf import settings
from django.utils import timezone

from casino.audit import clock
from casino.core import house
from casino.ops.commissioning.plan import Plan


def differences(plan: Plan) -> str:
    lines = [_the_casino(), ""]
    for step in plan.steps:
        mark = "+" if step.is_new else "~"
        lines.append(f"{mark} {step.entry.subject}: {', '.join(step.differences)}")
    lines += [""] * bool(plan.steps)
    for what, names in plan.left_alone.items():
        lines.append(f"Not in the file, and left alone: {what} {', '.join(names)}.")
    lines += [*plan.notes, *[""] * bool(plan.left_alone or plan.notes)]
    return "\n".join(lines) + "\n"


def secrets(plan: Plan) -> str:
    """The first passwords and terminal codes as text, or nothing if there are none."""
    return "".join(f"{line}\n" for line in _secret_lines(plan))


def outcome(plan: Plan) -> str:
    if not plan.steps:
        return "The casino matches the file. Nothing was changed."
    new = sum(step.is_new for step in plan.steps)
    if plan.dry_run:
        return f"Dry run: {new} to add and {len(plan.steps) - new} to change. Nothing was changed."
    return f"Done: {new} added and {len(plan.steps) - new} changed."


def _the_casino() -> str:
    """A line with the currency and cut-off, so that defaults are seen before a table opens."""
    era = house.calendar().era_of(clock.today(timezone.now()))
    return (
        f"Amounts are in {settings.CASINO_CURRENCY}. "
        f"The gaming day ends at {era.cutoff:%H:%M}, {era.zone.key}."
    )


def _secret_lines(plan: Plan) -> Iterator[str]:
    if plan.passwords:
        yield "First passwords, shown only now. Each person chooses their own when they sign in."
        rows = ((each.username, each.password, each.role, each.name) for each in plan.passwords)
        yield from _columns(("Username", "Password", "Role", "Name"), rows)
    if plan.codes:
        until = plan.codes[0].expires_at
        yield (
            "Terminals' codes, shown only now. Enter each under Enrol this terminal, "
            f"before {until.astimezone(house.zone_at(until)):%Y-%m-%d %H:%M %Z}."
        )
        codes = ((each.name, each.code, each.table) for each in plan.codes)
        yield from _columns(("Terminal", "Code", "Table"), codes)


def _columns(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    listed = [headings, *rows]
    widths = [max(map(len, column)) for column in zip(*listed, strict=True)]
    yield from ("  " + "  ".join(map(str.ljust, row, widths)).rstrip() for row in listed)
    yield ""

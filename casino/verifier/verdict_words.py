"""What `casino verify` prints for people."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import groupby

from casino.verifier import layout
from casino.verifier.faults import printable
from casino.verifier.layout import Row
from casino.verifier.runs import Bundle, Run
from casino.verifier.stamps import Part, minutes, moment
from casino.verifier.verdict_json import totals_of
from games.money import format_amount

_PLAY = {
    "Rounds": "{settled:,} settled, {void:,} void, {live:,} live; no gap in their numbers",
    "Shuffles": "{shuffles:,} dealt again from seeds committed before the bets",
    "Seeds": "{client_seeded:,} shuffled rounds had a client seed; "
    "{abandoned:,} were abandoned after a commitment",
}


def of_one(bundle: Bundle, kept: Row | None) -> Iterator[str]:
    found, manifest = bundle.found, bundle.found.manifest
    if bundle.faults:
        yield from (f"FAILED {fault}" for fault in bundle.faults)
        return
    yield f"Verified: gaming day {manifest['gaming_day']} ({manifest['status']})."
    yield _line("Signature", f"by {found.public_key}")
    yield _line("Digests", f"{len(layout.DATA_FILES)} files")
    logs = "{events:,} events in {chains:,} chains, {checkpoints:,} checkpoints"
    yield _line("Logs", logs.format_map(found.checked))
    yield from _figures(found.checked, manifest["totals"], found.meters)
    if found.parts is not None:
        yield _line("Stamps", f"{found.checked['stamps']:,} verified; {_waits(found.parts)}")
        yield from _hour_by_hour(found.parts)
    yield from _reservations([bundle], found.checked, kept)
    if kept:
        fixed, in_all = found.checked["events_fixed"], found.checked["events_of_day"]
        later = "" if fixed == in_all else " The others came after it, and follow on from it."
        yield (
            f"Checkpoint {kept['number']} of {kept['at']}: nothing that it signed up to this "
            f"bundle's end has been rewritten. It fixes {fixed:,} of the day's {in_all:,} "
            f"events.{later}"
        )


def of_run(run: Run, kept: Row | None) -> Iterator[str]:
    for bundle in run.bundles:
        name = printable(bundle.path.name)
        yield from (f"FAILED {name}: {fault}" for fault in bundle.found.faults)
        for fault in bundle.breaks:
            yield f"FAILED {name} does not follow from the day before: {fault}"
        if not bundle.faults:
            yield _day_line(bundle)
    if not run.verifies:
        return
    first, last, totals = run.bundles[0], run.bundles[-1], totals_of(run)
    yield f"Verified: gaming days {first.day} to {last.day}, each following from the last."
    keys = dict.fromkeys(str(bundle.found.public_key) for bundle in run.bundles)
    yield _line("Signatures", f"by {' and '.join(keys)}")
    yield _line("Logs", f"{totals['events_of_day']:,} events; chains and checkpoints join")
    yield from _figures(totals, totals, last.found.meters)
    yield _line("Carried", "balances, markers, meters, and the numbers of slips and hand pays")
    if run.owed_on_markers:
        yield _line("Markers", f"{format_amount(run.owed_on_markers)} owed at the end")
    yield from _reservations(run.bundles, totals, kept)
    if kept:
        reached = [bundle for bundle in run.bundles if bundle.reaches_kept][-1]
        yield (
            f"Checkpoint {kept['number']} of {kept['at']}: nothing that it signed up to the end "
            f"of {reached.day}'s bundle has been rewritten. What came after it follows on from it."
        )


def _line(name: str, text: str) -> str:
    return f"  {name:<11}{text}"


def _some(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def _day_line(bundle: Bundle) -> str:
    found, totals = bundle.found, bundle.found.manifest["totals"]
    stamped = "" if found.parts is None else f"; {_waits(found.parts)}"
    return (
        f"{bundle.day} ({found.manifest['status']}) holds: {totals['rounds']:,} rounds, "
        f"house win {format_amount(totals['win'])}{stamped}"
    )


def _figures(
    checked: Counter[str], totals: Mapping[str, int], meters: Mapping[str, int]
) -> Iterator[str]:
    lines = {
        **_PLAY,
        "Payouts": f"{totals['wagers']:,} bets replayed; house win {format_amount(totals['win'])}",
        "Ledger": f"{totals['transfers']:,} transfers, each called for by an event",
        "Paperwork": "{slips:,} slips, {counts:,} counts, {adjustments:,} adjustments",
        "Reports": "balances, master game, house win and control totals agree",
        "Findings": "{findings:,} from reconciliation, {unexplained:,} unexplained",
    }
    if checked["markers"] or checked["hand_pays"]:
        lines["Owed"] = "{markers:,} markers and {hand_pays:,} hand pays; no gap in their numbers"
    for name, line in lines.items():
        yield _line(name, line.format_map(checked))
    for name, meter in meters.items():
        yield _line("Jackpot", f"{name} stood at {format_amount(meter)} at its last entry")


def _waits(parts: Sequence[Part]) -> str:
    fixed = [part.fixing.at for part in parts if part.fixing]
    if not fixed:
        return "no event is fixed by a stamp"
    longest = max(part.wait for part in parts if part.wait is not None)
    return f"fixed by {moment(max(fixed))}, each event within {minutes(longest)}"


def _hour_by_hour(parts: Sequence[Part]) -> Iterator[str]:
    def hour(part: Part) -> datetime | None:
        return part.fixing and part.fixing.at.replace(minute=0, second=0, microsecond=0)

    for _, grouped in groupby(parts, hour):
        group = list(grouped)
        span = f"{moment(min(p.first for p in group))} to {moment(max(p.last for p in group))}"
        by = f"fixed by {moment(fixing.at)}" if (fixing := group[-1].fixing) else "not yet fixed"
        yield _line("", f"{span}  {by}  {sum(part.events for part in group):>7,} events")


def _reservations(
    bundles: Sequence[Bundle], checked: Counter[str], kept: Row | None
) -> Iterator[str]:
    """What a pass does not show."""
    found = [bundle.found for bundle in bundles]
    if tables := sorted({table for each in found for table in each.real_card_tables}):
        yield f"Real cards, which no seed vouches for, were dealt at: {', '.join(tables)}."
    if lost := checked["secrets_lost"]:
        rounds = _some(lost, "void round")
        yield f"Not proved: the casino says that it lost the seed or cards of {rounds}."
    if steps := checked["clock_steps"]:
        yield (
            f"Not proved: the logs' times go back by over five minutes in {_some(steps, 'place')}, "
            "so people are held only to the roles that they had at some time in the bundle."
        )
    if unknown := checked["unknown_events"]:
        yield f"Not checked: {_some(unknown, 'event')} of a kind that this verifier does not know."
    for check in dict.fromkeys(check for each in found for check in each.unsupported):
        lacking = sum(check in each.unsupported for each in found)
        days = f" on {lacking:,} of the days" * (len(found) > 1)
        yield f"Not checked{days}, because the log does not hold what it takes: {check}."
    if still_open := [str(bundle.day) for bundle in bundles if not bundle.is_closed]:
        for day in ["the day"] if len(bundles) == 1 else still_open:
            yield f"Provisional: {day} was not closed, so its figures may still change."
    if any(part.fixing is None for each in found for part in each.parts or ()):
        yield "Not proved: the latest events have no stamp, and none is overdue yet."
    if found[0].parts is None:
        if any(bundle.has_stamps for bundle in bundles):
            yield "Not checked: the outside timestamps. That takes --authority CERTIFICATE."
        if kept is None:
            yield (
                "Not checked: a complete rewrite by the key's holder. "
                "That takes --since CHECKPOINT."
            )

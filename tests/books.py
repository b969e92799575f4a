"""Reading the books, and making the entries that need two people, through the API."""

import json
from collections import Counter
from datetime import date
from uuid import uuid4
from zipfile import ZipFile

from django.test import override_settings

from casino.audit import checkpoints
from casino.audit.actors import COMMAND_LINE
from casino.audit.models import Event
from casino.exports import bundles
from casino.verifier.verifying import verify
from tests.pit import FLUSH, PAIR_OF_EIGHTS, chips

ALL_DAYS = {"from": "2026-01-01", "to": "2026-12-31"}


def balances(table):
    """The accounts that hold something."""
    lines = table.pit.auditor.get("reports/trial-balance", table=table.code, **ALL_DAYS)["results"]
    return {line["account"]: line["closing"] for line in lines if line["closing"]}


def shift_lines(table):
    return table.pit.auditor.get("reports/master-game", table=table.code, **ALL_DAYS)["results"]


def transfers(table, **filters):
    return table.pit.auditor.get("transfers", table=table.code, **ALL_DAYS, **filters)["results"]


def alerts(pit):
    """The unreviewed ones, oldest first."""
    waiting = pit.pit_boss.get("alerts")["results"]
    return [(alert["kind"], alert["amount"]) for alert in reversed(waiting)]


def variances(pit, day=None):
    return Counter((finding["kind"], finding["amount"]) for finding in pit.reconcile(day))


def pick(answer, *fields):
    return tuple(answer[field] for field in fields)


def play_a_winner_and_a_loser(live_table):
    """Seat 1 wins 55.00 and seat 2 loses 35.00, each from a buy-in of 1,000.00."""
    live_table.sit(1, 2)
    return live_table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS})


def void(table, reason="misdeal"):
    return table.pit.pit_boss.post(
        f"{table.round_path}/void", reason=reason, cosigner=table.dealer.signature
    )


def mispay(table, seat, bet_type, net):
    payments = [{"seat": seat, "bet_type": bet_type, "net": net}]
    return table.dealer.post(f"{table.round_path}/payments", payments=payments)["results"]


def correction(table, seat, bet_type, net, method="chips"):
    """A body for the pit boss to send."""
    return {
        "bets": [{"seat": seat, "bet_type": bet_type, "net": net}],
        "method": method,
        "reason": "A card was entered wrongly.",
        "cosigner": table.pit.manager.signature,
    }


def correct(table, *bet):
    path = f"{table.round_path}/corrections"
    return table.pit.pit_boss.post(path, **correction(table, *bet))["results"][0]


def paper_slip(table, kind, amount, signed_at, reference="A-17"):
    """A body for the pit boss to send."""
    pit = table.pit
    signers = {
        "cashier": pit.cashier,
        "runner": pit.runner,
        "dealer": table.dealer,
        "supervisor": pit.pit_boss,
    }
    return {
        "kind": kind,
        "chips": chips(amount),
        "reference": reference,
        "signed_at": signed_at.isoformat(),
        "signers": {capacity: person.username for capacity, person in signers.items()},
        "cosigner": pit.manager.signature,
    }


def lend(table, seat, amount, *, line=None, **fields):
    """A marker, after giving the seat's player this credit `line`."""
    pit = table.pit
    if line is not None:
        player = table.state()["seats"][seat - 1]["player"]
        pit.manager.post(f"players/{player}/credit-line", limit=line)
    body = {"amount": amount, "cosigner": table.dealer.signature, **fields}
    return pit.pit_boss.post(f"{table.path}/seats/{seat}/markers", **body)


def repayment(table, **paid):
    """A body for the pit boss to send."""
    return {"table": table.code, "cosigner": table.dealer.signature, **paid}


def repay(table, number, **paid):
    return table.pit.pit_boss.post(f"markers/{number}/payments", **repayment(table, **paid))


def prove(pit, folder, day=None):
    """The day reconciles with no finding, and verifies. Returns its bundle's format."""
    assert pit.reconcile(day) == []
    faults, bundle_format = verify_day(pit, day or pit.today, folder)
    assert faults == []
    return bundle_format


def review_exceptions(pit):
    for alert in pit.auditor.get("alerts", limit=1000)["results"]:
        pit.auditor.post(f"alerts/{alert['id']}/review", note="Seen.")


def last_event(table, kind):
    return Event.objects.filter(chain_id=table.code, kind=kind).latest("number").number


def amendment(table, event, **should_be):
    """A body for the pit boss to send. `event` is a number, or a kind for the last of it."""
    return {
        "event": last_event(table, event) if isinstance(event, str) else event,
        "should_be": should_be,
        "reason": "Mistyped.",
        "cosigner": table.dealer.signature,
    }


def amend(table, event, **should_be):
    return table.pit.pit_boss.post(
        f"{table.path}/amendments", **amendment(table, event, **should_be)
    )


def amend_drop(table, event, amount):
    body = amendment(table, event, amount=amount) | {"cosigner": table.pit.auditor.signature}
    return table.pit.counter.post(f"{table.path}/amendments", **body)


def verify_day(pit, day, folder):
    """The faults in the day's bundle, and its format."""
    path = folder / f"{uuid4()}.zip"
    bundles.export(date.fromisoformat(day), path, by=COMMAND_LINE, clock=lambda: pit.now)
    with path.open("rb") as file, ZipFile(path) as archive:
        faults = verify(file, [checkpoints.public_key()]).faults
        return [str(fault) for fault in faults], json.loads(archive.read("manifest.json"))["format"]


def cash_in(pit, day=None):
    """By person, however little, and as the entries stand today."""
    with override_settings(CASINO_CASH_LOG_FROM=1):
        log = pit.pit_boss.get("reports/cash-log", to=day or pit.today, restated=True)["results"]
    return {line["player"]: line["cash_in"] for line in log}

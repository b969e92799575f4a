"""Days to export, and the two commands in short."""

import json
from types import SimpleNamespace

from casino.audit.checkpoints import public_key
from tests.commands.offline import casino
from tests.pit import FLUSH, PAIR_OF_EIGHTS, chips


def export(day, path, *options):
    finished = casino("export", "--day", day, "--out", path, *options)
    assert finished.status == 0, finished.err
    return path


def verify(path, *options):
    return casino("verify", path, "--public-key", public_key(), *options)


def keep_checkpoint(path):
    path.write_text(casino("checkpoint").out)
    return path


def number_of(kept):
    return json.loads(kept.read_text())["number"]


def paper_fill(table, reference, signed_at):
    pit = table.pit
    signers = {"cashier": "cashier", "runner": "runner", "supervisor": "pit_boss"}
    pit.pit_boss.post(
        f"{table.path}/paper-slips",
        kind="fill",
        chips=chips(30_000),
        reference=reference,
        signed_at=signed_at.isoformat(),
        signers={**signers, "dealer": table.dealer.username},
        cosigner=pit.manager.signature,
    )


def correct(table, number, bet_type, net, method="chips", seat=1):
    table.pit.pit_boss.post(
        f"{table.path}/rounds/{number}/corrections",
        bets=[{"seat": seat, "bet_type": bet_type, "net": net}],
        method=method,
        reason="Misread, café noise",
        cosigner=table.dealer.signature,
    )


def count_drop_as_booked(table, day, shift):
    lines = table.pit.auditor.get("reports/master-game", table=table.code, to=day)["results"]
    table.count_drop(shift, next(line["buy_ins"] for line in lines if line["shift"] == shift))


def play_an_eventful_day(pit, folder):
    """The middle of three days, with all that can cross from one day into the next."""
    shuffled, live = pit.open_table("C4-01"), pit.open_table("C4-02", kind="live")
    idle, eve, eve_noon = pit.open_table("C4-03"), pit.today, pit.now
    shuffled.sit(1, 2)
    live.sit(1, 2)
    shuffled.play()
    live.play_cards({1: FLUSH})
    kept_before = keep_checkpoint(folder / "before.json")
    idle.close()
    shuffled.play()
    carried = pit.pit_boss.post(f"{shuffled.path}/slips", kind="fill", chips=chips(50_000))

    pit.wait(days=1)
    day, noon = pit.today, pit.now
    shuffled.count_tray("roll-shift")
    shuffled.slip("credit", 20_000)
    live.slip("fill", 10_000)
    live.count_tray("roll-shift")
    for signer in (pit.cashier, pit.runner, shuffled.dealer, pit.pit_boss):
        signer.post(f"slips/{carried['number']}/sign")
    paper_fill(live, "P-1", eve_noon)
    for table in (shuffled, live):
        count_drop_as_booked(table, eve, 1)
    pit.close_day(eve)
    pit.wait(minutes=5)
    _play_shuffled(shuffled)
    kept_during = keep_checkpoint(folder / "during.json")
    _play_live(live)

    pit.wait(days=1)
    for table in (shuffled, live):
        table.count_tray("roll-shift")
    shuffled.play()
    paper_fill(shuffled, "P-2", noon)
    correct(live, 2, "play", 0, "write_off")
    count_drop_as_booked(shuffled, day, 2)
    pit.counter.post(f"{live.path}/shifts/2/drop-counts", amount=500)
    pit.second_counter.post(f"{live.path}/shifts/2/drop-counts", amount=700)
    provisional = export(day, folder / "provisional.zip")
    pit.counter.post(
        f"{live.path}/shifts/2/recount", amount=0, reason="Stray", cosigner=pit.auditor.signature
    )
    pit.close_day(day)
    shuffled.play()
    kept_after = keep_checkpoint(folder / "after.json")
    shuffled.deal()
    return SimpleNamespace(
        day=day,
        eve=export(eve, folder / "eve.zip"),
        closed=export(day, folder / "closed.zip"),
        provisional=provisional,
        bridged=export(day, folder / "bridged.zip", "--since", kept_before),
        today=export(pit.today, folder / "today.zip"),
        kept_before=kept_before,
        kept_during=kept_during,
        kept_after=kept_after,
        master_game=pit.auditor.get("reports/master-game", to=day)["results"],
        house_win=pit.auditor.get("reports/house-win", to=day),
    )


def _play_shuffled(table):
    """Rounds 3 to 7."""
    pit = table.pit
    table.sit(3, buy_in=500_000)
    signed = {"reason": "Mistyped", "cosigner": pit.pit_boss.signature}
    table.dealer.post(f"{table.path}/seats/3/correct-buy-in", buy_in=50_000, chips=5000, **signed)
    table.play()
    table.open_round()
    table.bet(1, 2, 3)
    table.bet(2, ante=2000)
    table.bet(3, ante=0, queens_up=0)
    table.dealer.post(f"{table.round_path}/deal")
    table.decide({2: 0})
    table.dealer.post(f"{table.path}/seats/1/top-up", buy_in=10_000)
    table.decide({1: 1000})
    table.deal()
    pit.pit_boss.post(f"{table.round_path}/void", reason="misdeal", cosigner=table.dealer.signature)
    table.open_round()
    table.dealer.post(f"{table.round_path}/cancel")
    table.play()
    table.dealer.post(f"{table.path}/seats/2/tip", amount=500)
    table.dealer.post(f"{table.path}/seats/3/leave")
    voided = table.slip("fill", 40_000)
    pit.pit_boss.post(
        f"slips/{voided['number']}/void", reason="Wrong table", cosigner=table.dealer.signature
    )


def _play_live(table):
    """Round 2: a Play bet cut back, mispays, and corrections to it and to yesterday's round."""
    table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS}, plays={2: 3000})
    table.dealer.post(f"{table.path}/seats/2/leave")
    mispaid = [
        {"seat": 1, "bet_type": "super_bonus", "net": 2000},
        {"seat": 2, "bet_type": "ante", "net": 0},
    ]
    table.dealer.post(f"{table.round_path}/payments", payments=mispaid)
    correct(table, 2, "super_bonus", 1500)
    correct(table, 2, "ante", -1000, "write_off", seat=2)  # Its two reversals sum to nothing.
    correct(table, 1, "ante", -1000, "receivable")

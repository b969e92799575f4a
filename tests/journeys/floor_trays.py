"""Random writes that count or move the house's money: trays, slips and drop boxes."""

from datetime import timedelta

from tests import books
from tests.journeys.floor_writes import SEAT, hundreds, write
from tests.pit import chips


@write(3)
def count_tray(floor, table=None, step=None):
    table = table or floor.any_table()
    state = table.state()
    if state["status"] == "closed":
        step, at = "open", {"table": table.code}
        floor.attempt(floor.boss, "PATCH tables/{table}", at, rule_set=floor.any_rule_set(table))
    step = step or floor.chance.choice(["roll-shift", "roll-shift", "close"])
    for seat in table.stacks() if step == "close" else ():
        floor.attempt(table.dealer, f"POST {SEAT}/leave", {"table": table.code, "seat": seat})
    amount = max(0, state["tray"] + floor.chance.choice([0, 0, 0, -2500, 500]))
    signed = {"chips": chips(amount), "cosigner": table.dealer.signature}
    floor.attempt(floor.boss, f"POST tables/{{table}}/{step}", {"table": table.code}, **signed)


@write(2)
def ask_for_a_slip(floor):
    slip = {
        "kind": floor.chance.choice(["fill", "credit"]),
        "chips": chips(hundreds(floor, 1, 900)),
    }
    floor.attempt(
        floor.boss, "POST tables/{table}/slips", {"table": floor.any_table().code}, **slip
    )


@write(4)
def sign_a_slip(floor):
    pit, waiting = floor.pit, floor.boss.get("slips", open=True)["results"]
    if waiting:
        slip = floor.chance.choice(waiting)
        signers = [pit.cashier, pit.runner, floor.tables[slip["table"]].dealer, floor.boss]
        in_turn = signers if slip["kind"] == "fill" else signers[::-1]
        for signer in in_turn[: floor.chance.randint(1, 5)]:
            floor.attempt(signer, "POST slips/{number}/sign", slip)


@write(1)
def void_a_slip(floor):
    if slips := floor.boss.get("slips", limit=4)["results"]:
        slip = floor.chance.choice(slips)
        floor.attempt(floor.boss, "POST slips/{number}/void", slip, reason="No", **floor.cosigned)


@write(2)
def enter_a_paper_slip(floor):
    table, chance = floor.any_table(), floor.chance
    signed_at = floor.pit.now - timedelta(seconds=chance.choice([0, 20, 70, 4000, 40_000]))
    kind, amount = chance.choice(["fill", "credit"]), hundreds(floor, 1, 300)
    paper = books.paper_slip(table, kind, amount, signed_at, floor.new_name())
    floor.attempt(floor.boss, "POST tables/{table}/paper-slips", {"table": table.code}, **paper)


@write(4)
def count_a_box(floor, box=None):
    pit, chance = floor.pit, floor.chance
    boxes = [box] if box else pit.counter.get("drop-boxes", uncounted=True)["results"]
    if not boxes:
        return
    box, shift = chance.choice(boxes), "POST tables/{table}/shifts/{shift}"
    counter, amount = (pit.counter, pit.second_counter)[len(box["counts"]) % 2], floor.buy_ins(box)
    amount += chance.choice([0, 0, 2000])
    if box["status"] == "counts_differ":
        witnessed = {"reason": "Stuck together", "cosigner": pit.auditor.signature}
        floor.attempt(counter, f"{shift}/recount", box, amount=amount, **witnessed)
    elif chance.random() < 0.4:
        rows = f"table,shift,amount\n{box['table']},{box['shift']},{amount / 100:.2f}\n"
        floor.attempt(counter, "POST drop-counts/import", {}, rows)
    else:
        floor.attempt(counter, f"{shift}/drop-counts", box, amount=amount)

"""The writes that put others right, made as blindly as the rest of the random floor."""

from datetime import timedelta

from tests.journeys.floor_play import adjust, next_step, play_on
from tests.journeys.floor_writes import CARDS, ROUND, hundreds, write
from tests.pit import chips

TABLE = "tables/{table}"


@write(10)
def amend_any_entry(floor):
    table, chance = floor.any_table(), floor.chance
    entries = floor.boss.get(f"{table.path}/entries", limit=60)["results"]
    kind = chance.choice(sorted({entry["kind"] for entry in entries}))
    entry = chance.choice([each for each in entries if each["kind"] == kind])
    name = chance.choice(entry["takes"])
    draft = {"event": entry["number"], "should_be": _another(floor, table, entry, name)}
    asker, at = floor.pit.counter if kind == "drop_counted" else floor.boss, {"table": table.code}
    floor.attempt(asker, f"POST {TABLE}/amendments/preview", at, **draft)
    floor.attempt(
        asker, f"POST {TABLE}/amendments", at, **draft, reason="Mistyped", **floor.cosigned
    )


def _another(floor, table, entry, name):
    chance, stands = floor.chance, entry["stands"]
    off_by = hundreds(floor, -20, 20)
    if entry["kind"] == "round_settled":
        return _another_round(floor, table, stands, name)
    if name == "player":
        return {name: floor.any_player()}
    if name == "lines":
        return {name: stands["lines"][:1]}
    if name in ("counted_at", "until"):
        return {name: floor.pit.now.isoformat()}
    if isinstance(stands[name], list):
        listed = sum(line["denomination"] * line["count"] for line in stands[name])
        return {name: chips(max(0, listed + off_by))}
    return {name: chance.choice([0, stands[name] + off_by])}


def _another_round(floor, table, stands, name):
    seat, size = floor.chance.randint(1, 3), len(stands["cards"]["dealer"])
    held = [{"seat": seat, "cards": floor.chance.sample(CARDS, size)}]
    decided = [{"seat": seat, "action": floor.chance.choice(["play", "fold"])}]
    return {
        "dealer": {"dealer": held[0]["cards"]},
        "hands": {"hands": held},
        "decisions": {"decisions": decided},
        "wagers": {
            "wagers": [{"seat": seat, **floor.any_bets(table)}],
            "decisions": decided,
            "hands": held,
        },
    }[name]


@write(4)
def think_again(floor):
    table = floor.tables[floor.chance.choice(["LIVE", "THREE"])]
    for _ in range(4):
        state = table.state()
        if state["round"] and state["round"]["status"] == "showdown":
            break
        next_step(floor, table, state)
    if round_ := table.state()["round"]:
        at = {"table": table.code, "number": round_["number"], "seat": floor.any_seat(table)}
        floor.attempt(
            table.dealer, f"POST {ROUND}/decisions/{{seat}}/take-back", at, **floor.cosigned
        )
        late = {
            "wagers": [{"seat": floor.any_seat(table), **floor.any_bets(table)}],
            "reason": "Missed",
        }
        if floor.chance.random() < 0.6:
            floor.attempt(floor.boss, f"POST {ROUND}/late-wagers", at, **late, **floor.cosigned)


@write(2)
def receive_a_slip_short(floor):
    pit, table, kind = floor.pit, floor.any_table(), floor.chance.choice(["fill", "credit"])
    asked = {"kind": kind, "chips": chips(20_000)}
    if slip := floor.attempt(floor.boss, f"POST {TABLE}/slips", {"table": table.code}, **asked):
        senders = [pit.cashier] if kind == "fill" else [floor.boss, table.dealer]
        for signer in (*senders, pit.runner):
            floor.attempt(signer, "POST slips/{number}/sign", slip)
        receiver = table.dealer if kind == "fill" else pit.cashier
        floor.attempt(receiver, "POST slips/{number}/dispute", slip, note="One short")
        came = {"chips": chips(19_950), "reason": "One short", **floor.cosigned}
        floor.attempt(receiver, "POST slips/{number}/receive", slip, **came)


@write(3)
def settle_a_receivable(floor):
    for _ in range(2):
        play_on(floor)
        adjust(floor)
    if waiting := floor.pit.cashier.get("receivables", open=True)["results"]:
        owed = floor.chance.choice(waiting)
        how = (
            "paid" if owed["outstanding"] < 0 else floor.chance.choice(["collected", "written_off"])
        )
        settling = {"how": how, "amount": 100, "reason": "Agreed", **floor.cosigned}
        floor.attempt(
            floor.pit.cashier,
            "POST receivables/{number}/settle",
            {"number": owed["id"]},
            **settling,
        )


@write(2)
def enter_a_paper_record(floor):
    table, chance = floor.any_table(), floor.chance
    ended = floor.pit.now - timedelta(seconds=chance.choice([0, 0, 70, 4000]))
    began, seat = (ended - timedelta(seconds=5)).isoformat(), chance.randint(1, 4)
    lines = [
        {"at": began, "what": "sat", "seat": seat, "player": floor.any_player(), "buy_in": 30_000},
        {"at": ended.isoformat(), "what": "bought", "seat": seat, "buy_in": hundreds(floor, 1, 90)},
    ]
    tray = chips(max(0, table.state()["tray"] + hundreds(floor, -500, 100)))
    record = {"reference": floor.new_name(), "lines": lines, "counted_at": ended.isoformat()}
    at = {"table": table.code}
    floor.attempt(
        floor.boss, f"POST {TABLE}/paper-records", at, **record, chips=tray, **floor.cosigned
    )


@write(2)
def merge_and_part(floor):
    at, path = {"player": floor.any_player()}, "POST players/{player}"
    floor.attempt(floor.boss, f"{path}/merge", at, into=floor.any_player())
    floor.attempt(floor.boss, f"{path}/unmerge", at, reason="Two people", **floor.cosigned)

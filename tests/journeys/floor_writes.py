"""Every write that the API takes, made with whatever a seeded chance picks. Many are refused.

A new write joins here, or `test_random_floor.py` fails and names it.
"""

import json
from datetime import date, timedelta

from tests import books
from tests.pit import LIMITS, PASSWORD, Person, chips

WRITES = []
CARDS = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
ROUND = "tables/{table}/rounds/{number}"
SEAT = "tables/{table}/seats/{seat}"
NAMES = ("Ada Quill", "Bo Larsen", "Cy Okoro", "Di Marsh")


def write(weight):
    def add(function):
        WRITES.extend([function] * weight)
        return function

    return add


def hundreds(floor, least, most):
    return 100 * floor.chance.randint(least, most)


# Play


@write(14)
def play_on(floor):
    """A few steps of a round, so that all else happens in every phase."""
    table = floor.any_dealt_table()
    for _ in range(floor.chance.choice([1, 2, 6, 6])):
        next_step(floor, table, table.state())


def next_step(floor, table, state):
    chance, round_ = floor.chance, state["round"] or {"status": "settled", "number": 0}
    seated = [seat["seat"] for seat in state["seats"] if seat["player"]]
    at = {"table": table.code, "number": round_["number"]}

    def act(step, **body):
        floor.attempt(table.dealer, f"POST {ROUND}/{step}", at, **body)

    if state["status"] == "closed":
        count_tray(floor, table)
    elif state["held_round"]:
        floor.attempt(floor.boss, f"POST {ROUND}/acknowledge", at | {"number": state["held_round"]})
    elif not seated:
        buy_in(floor, table)
    elif round_["status"] in ("settled", "void"):
        floor.attempt(table.dealer, "POST tables/{table}/rounds", at)
    elif round_["status"] == "betting" and not round_["hands"]:
        if chance.random() < 0.3:
            act("repeat-wagers")
        else:
            act("wagers", wagers=[{"seat": seat, **floor.any_bets(table)} for seat in seated])
    elif round_["status"] == "betting":
        act("deal", client_seed=chance.choice(["", "lucky"]))
    elif round_["status"] == "deciding":
        waiting = [hand for hand in round_["hands"] if hand["action"] is None]
        act("decisions", decisions=[_decision(chance, table, hand) for hand in waiting])
    else:
        deck, size = iter(chance.sample(CARDS, len(CARDS))), floor.rules(table).game.hand_size
        hands = [
            {"seat": hand["seat"], "cards": [next(deck) for _ in range(size)]}
            for hand in round_["hands"]
        ]
        if chance.random() < 0.3:
            act("cards", hands=hands)
        act("cards", hands=hands[::-1], dealer=[next(deck) for _ in range(size)])


def _decision(chance, table, hand):
    multiple = chance.choice([0, 1, 1, 1, 3 if table.code == "LIVE" else 1])
    amount = multiple * hand["bets"]["ante"]["stake"]
    return {"seat": hand["seat"], "action": "play" if amount else "fold", "amount": amount}


@write(2)
def take_bets_back(floor):
    table = floor.any_dealt_table()
    floor.attempt(table.dealer, "POST tables/{table}/rounds", {"table": table.code})
    if round_ := table.state()["round"]:
        at = {"table": table.code, "number": round_["number"], "seat": floor.any_seat(table)}
        bets = [{"seat": at["seat"], **floor.any_bets(table)}]
        floor.attempt(table.dealer, f"POST {ROUND}/wagers", at, wagers=bets)
        floor.attempt(table.dealer, f"DELETE {ROUND}/wagers/{{seat}}", at)
        floor.attempt(table.dealer, f"POST {ROUND}/cancel", at)


@write(1)
def void(floor):
    table = floor.any_table()
    if round_ := table.state()["round"]:
        at = {"table": table.code, "number": round_["number"]}
        floor.attempt(floor.boss, f"POST {ROUND}/void", at, reason="misdeal", **floor.cosigned)


@write(4)
def adjust(floor):
    """A mispay or a correction, to a round of any day."""
    table, chance = floor.any_table(), floor.chance
    settled = floor.boss.get(f"{table.path}/rounds", status="settled", limit=8)["results"]
    if not settled:
        return
    round_ = chance.choice([settled[0], *settled])
    hand = chance.choice(round_["hands"])
    bet, made = chance.choice(sorted(hand["bets"].items()))
    nets = [{"seat": hand["seat"], "bet_type": bet, "net": made["stake"] * chance.randint(-1, 1)}]
    at = {"table": table.code, "number": round_["number"]}
    if chance.random() < 0.6:
        floor.attempt(table.dealer, f"POST {ROUND}/payments", at, payments=nets)
    if chance.random() < 0.6:
        why = {"method": chance.choice(["chips", "receivable", "write_off"]), "reason": "Misread"}
        floor.attempt(
            floor.boss, f"POST {ROUND}/corrections", at, bets=nets, **why, **floor.cosigned
        )


# Seats


@write(4)
def buy_in(floor, table=None):
    table, chance = table or floor.any_table(), floor.chance
    at = {"table": table.code, "seat": chance.randint(1, 3)}
    money = {"buy_in": hundreds(floor, 300, 9000), "chips": chance.choice([0, 5000])}
    who = {"player": floor.any_player()} if chance.random() < 0.6 else {}
    if not floor.attempt(table.dealer, f"POST {SEAT}/sit", at, **money, **who):
        floor.attempt(table.dealer, f"POST {SEAT}/top-up", at, **money)


@write(3)
def change_a_stack(floor):
    table = floor.any_table()
    at, pick = {"table": table.code, "seat": floor.any_seat(table)}, floor.chance.random()
    if pick < 0.3:
        floor.attempt(table.dealer, f"POST {SEAT}/tip", at, amount=500)
    elif pick < 0.6:
        floor.attempt(table.dealer, f"POST {SEAT}/leave", at)
    else:
        floor.attempt(table.dealer, f"POST {SEAT}/top-up", at, buy_in=900_000)
        truth = {"buy_in": hundreds(floor, 300, 9000), "chips": 0, "reason": "Mistyped"}
        floor.attempt(floor.boss, f"POST {SEAT}/correct-buy-in", at, **truth, **floor.cosigned)


# Trays, slips and boxes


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


# The pit


@write(2)
def supervise(floor):
    table, chance = floor.any_table(), floor.chance
    at, path = {"table": table.code}, "tables/{table}"
    limits = {"ante_min": chance.choice([500, 1000]), "ante_max": chance.choice([5000, 10_000])}
    terms = {"limits": limits, "spare_seated": chance.random() < 0.5}
    floor.attempt(floor.boss, f"PATCH {path}", at, **terms, rule_set=floor.any_rule_set(table))
    floor.attempt(floor.boss, f"POST {path}/dealer", at, dealer=table.dealer.username)
    floor.attempt(table.dealer, f"POST {path}/call-floor", at)
    floor.attempt(floor.boss, f"POST {path}/suspend", at)
    floor.attempt(floor.boss, f"POST {path}/resume", at)


@write(3)
def serve_players(floor):
    pit, chance = floor.pit, floor.chance
    at, path = {"player": floor.any_player()}, "players/{player}"
    name = chance.choice(NAMES)
    floor.attempt(floor.boss, "POST players", {}, name=name)
    paid = floor.attempt(pit.cashier, "POST cash-outs", {}, **at, amount=hundreds(floor, 1, 12_000))
    floor.cash_outs.append(paid["entry"]["id"])
    pick = chance.randrange(4)
    if pick == 0:
        entry = {"entry": chance.choice(floor.cash_outs)}
        floor.attempt(floor.boss, "POST cash-outs/{entry}/void", entry, reason="Mistyped")
    elif pick == 1:
        floor.attempt(floor.boss, f"POST {path}/merge", at, into=floor.any_player())
    elif pick == 2:
        floor.attempt(floor.boss, f"PATCH {path}", at, name=name)
    else:
        papers = {"document": "Passport", "gaming_day": floor.any_day()}
        floor.attempt(floor.boss, f"POST {path}/identity-checks", at, **papers)


@write(1)
def exclude_and_free(floor):
    manager, name = floor.pit.manager, f"Listed {floor.new_name()}"
    added = floor.attempt(
        floor.boss, "POST exclusions", {}, player=floor.any_player(), kind="barred"
    )
    play_on(floor)
    at = {"exclusion": added["id"]}
    floor.attempt(manager, "POST exclusions/{exclusion}/lift", at, reason="Served")
    floor.attempt(floor.boss, "POST exclusions/import", {}, f"name\n{name}\n")
    at = {"exclusion": floor.boss.get("exclusions", limit=1)["results"][0]["id"]}
    player = floor.boss.post("players", name=name)["id"]
    floor.attempt(manager, "POST exclusions/{exclusion}/namesakes", at, player=player, reason="Not")


@write(1)
def manage(floor):
    pit, name = floor.pit, floor.new_name()
    at, own = {"username": name, "name": name}, {"username": name, "password": PASSWORD}

    def as_manager(route, **body):
        return floor.attempt(pit.manager, route, at, **body)

    def signed_in():
        return Person(name, floor.attempt(Person(name, None), "POST sessions", {}, **own)["token"])

    as_manager("POST staff", **own, name=name, role="runner")
    as_manager("PATCH staff/{username}", role="counter")
    floor.attempt(signed_in(), "DELETE session", {})
    floor.attempt(signed_in(), "POST session/password", {}, **own, new_password="another long one")
    as_manager("PATCH staff/{username}", password=PASSWORD, must_change_password=True)
    floor.attempt(Person(name, None), "POST sessions", {}, **own, new_password="one more long one")
    as_manager("DELETE staff/{username}/sessions")
    for _ in range(5):
        floor.attempt(Person(name, None), "POST sessions", {}, **own)
    as_manager("POST lock-outs/lift", source=f"name:{name}")
    as_manager("POST terminals", name=name, table="RNG")
    as_manager("POST terminals/{name}/key")
    code = as_manager("POST terminals/{name}/code")["code"]
    floor.attempt(Person(name, None), "POST terminal-keys", {}, code=code)
    as_manager("PATCH terminals/{name}", active=False)
    as_manager("POST tables", code=name.upper(), limits=LIMITS)
    document = pit.manager.get("rule-sets/standard")["document"] | {"name": "house"}
    floor.attempt(pit.manager, "POST rule-sets", {}, json.dumps(document))


@write(1)
def change_the_calendar(floor):
    day = date.fromisoformat(floor.pit.today) + timedelta(days=floor.chance.randint(0, 2))
    terms = {
        "time_zone": floor.chance.choice(["UTC", "America/New_York", "Europe/Paris"]),
        "day_cutoff": floor.chance.choice(["04:00", "06:00"]),
    }
    floor.attempt(
        floor.pit.manager, "POST house/calendar", {}, from_day=str(day), reason="Rule", **terms
    )


# The audit


@write(1)
def audit(floor):
    auditor = floor.pit.auditor
    floor.attempt(auditor, "POST checkpoints", {})
    floor.attempt(auditor, "POST exports", {}, gaming_day=floor.any_day())


@write(2)
def close_the_oldest_day(floor):
    """Does what the day's checklist asks, as far as the state of the tables allows."""
    pit = floor.pit
    waiting = [each["gaming_day"] for each in pit.auditor.get("gaming-days")["results"]]
    if not waiting or waiting[0] >= pit.today:
        return
    day = waiting[0]
    for table in floor.tables.values():
        for _ in range(6):
            state = table.state()
            if not state["shift"] or state["shift"]["gaming_day"] != day:
                break
            if "roll_shift" in state["actions"]:
                count_tray(floor, table, "roll-shift")
            else:
                next_step(floor, table, state)
    for _ in range(3):
        for box in pit.counter.get("drop-boxes", uncounted=True, gaming_day=day)["results"]:
            count_a_box(floor, box)
    for slip in floor.boss.get("slips", open=True)["results"]:
        if slip["requested_on"] == day:
            floor.attempt(
                floor.boss, "POST slips/{number}/void", slip, reason="Late", **floor.cosigned
            )
    for finding in floor.reconcile(day):
        at = {"finding": finding["id"]}
        floor.attempt(floor.boss, "POST findings/{finding}/explain", at, text="Looked into.")
        floor.attempt(pit.auditor, "POST findings/{finding}/approve", at)
    for alert in pit.auditor.get("alerts", limit=1000)["results"]:
        if alert["gaming_day"] <= day:
            floor.attempt(pit.auditor, "POST alerts/{alert}/review", {"alert": alert["id"]})
    if floor.attempt(pit.auditor, "POST gaming-days/{day}/close", {"day": day}):
        floor.remember_closed(day)


def reopen_after_a_season(floor):
    """Not among the random ones: a run would have too few days side by side."""
    floor.pit.wait(days=200)
    play_on(floor)
    count_tray(floor)
    today = {"gaming_day": floor.pit.today, "reason": "Winter"}
    floor.attempt(floor.pit.manager, "POST house/clock", {}, **today)

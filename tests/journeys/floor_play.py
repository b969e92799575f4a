"""Random writes at a dealt table: rounds, their corrections, and seats."""

from tests.journeys.floor_trays import count_tray
from tests.journeys.floor_writes import CARDS, ROUND, SEAT, hundreds, write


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
    table, chance = floor.any_dealt_table(), floor.chance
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

"""The random floor's writes at rated tables, on markers, and about the shape of the floor."""

from tests.journeys.floor_play import buy_in
from tests.journeys.floor_writes import SEAT, hundreds, write


@write(4)
def rate(floor):
    table, chance = floor.rated, floor.chance
    if table.state()["status"] == "closed":
        table.count_tray("open", 2_000_000)
    at = {"table": table.code, "seat": chance.randint(1, 3)}
    floor.attempt(floor.boss, f"POST {SEAT}/sit", at, player=floor.any_player())
    noted = chance.choice([{"average_bet": hundreds(floor, 5, 90)}] * 2 + [{"paused": True}])
    floor.attempt(floor.boss, f"POST {SEAT}/rating", at, **noted)


@write(4)
def move_about(floor):
    table, to, chance = floor.any_table(), floor.any_table(), floor.chance
    at = {"table": table.code, "seat": floor.any_seat(table)}
    if chance.random() < 0.5:
        floor.attempt(table.dealer, f"POST {SEAT}/second-hand", at, seat=chance.randint(2, 5))
    else:
        there = {"table": to.code, "seat": chance.randint(1, 5), "chips": hundreds(floor, 200, 900)}
        floor.attempt(floor.boss, f"POST {SEAT}/move", at, **there)


@write(3)
def lend(floor):
    table = floor.any_table()
    buy_in(floor, table)
    at = {"table": table.code, "seat": floor.any_seat(table)}
    if player := table.state()["seats"][at["seat"] - 1]["player"]:
        who, line = {"player": player}, hundreds(floor, 100, 20_000)
        floor.attempt(floor.boss, "PATCH players/{player}", who, name=f"Di {floor.new_name()}")
        floor.attempt(floor.pit.manager, "POST players/{player}/credit-line", who, limit=line)
        why = {"over_line_reason": "Good for it", **floor.cosigned}
        floor.attempt(floor.boss, f"POST {SEAT}/markers", at, amount=hundreds(floor, 9, 900), **why)


@write(4)
def handle_a_marker(floor):
    pit, chance, path = floor.pit, floor.chance, "POST markers/{number}"
    if not (owed := pit.cashier.get("markers", open=True)["results"]):
        return lend(floor)
    marker, pick = chance.choice(owed), chance.randrange(4)
    part = chance.choice([marker["amount"] - 200, 300])
    paid = dict(zip(chance.sample(["cash", "chips"], 2), (part, 200), strict=True))
    if pick == 0:
        there = {"table": floor.any_table().code, **floor.cosigned}
        floor.attempt(floor.boss, f"{path}/payments", marker, **paid, **there)
    elif pick == 1:
        floor.attempt(pit.cashier, f"{path}/payments", marker, **paid)
    elif pick == 2:
        to = "pit" if marker["held_by"] == "cage" else "cage"
        floor.attempt(pit.cashier, f"{path}/transfer", marker, to=to, **floor.cosigned)
    else:
        floor.attempt(floor.boss, f"{path}/void", marker, reason="Not theirs", **floor.cosigned)
    return None


@write(2)
def shape_the_floor(floor):
    table, chance, manager = floor.any_table(), floor.chance, floor.pit.manager
    at = {"table": table.code, "shift": (table.state()["shift"] or {"number": 1})["number"]}
    floor.attempt(floor.boss, "PATCH tables/{table}", at, pit=chance.choice(["A", "B", None]))
    floor.attempt(floor.boss, "PATCH tables/{table}", at, pocket_chips=chance.random() < 0.5)
    floor.attempt(floor.boss, "POST tables/{table}/shifts/{shift}/name", at, shift_name="swing")
    figures = {"edge_basis_points": chance.randint(50, 500), "decisions_per_hour": 60}
    floor.attempt(
        manager, "POST rated-games", {}, game=floor.new_name(), label="X", seats=5, **figures
    )
    floor.attempt(manager, "PATCH rated-games/{game}", {"game": "blackjack"}, **figures)

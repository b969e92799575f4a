"""The random floor's jackpots: hits, hand pays, and changes to the meters."""

from tests.jackpots.playing import BETS, DEALER, FOUR_ACES, RESET
from tests.journeys.floor_play import buy_in, next_step
from tests.journeys.floor_writes import ROUND, hundreds, write
from tests.players.patrons import PAPERS


@write(3)
def hit_the_meter(floor):
    table = floor.tables["JACKPOT"]
    for _ in range(6):
        state = table.state()
        if state["shift"] and (not state["round"] or state["round"]["ended_at"]):
            break
        next_step(floor, table, state)
    buy_in(floor, table)
    if opened := floor.attempt(table.dealer, "POST tables/{table}/rounds", {"table": table.code}):
        at, seat = {"table": table.code, "number": opened["number"]}, floor.any_seat(table)
        for step, body in (
            ("wagers", {"wagers": [{"seat": seat, **BETS, "ante": 1000, "super_bonus": 1000}]}),
            ("deal", {}),
            ("decisions", {"decisions": [{"seat": seat, "action": "play"}]}),
            ("cards", {"dealer": DEALER, "hands": [{"seat": seat, "cards": FOUR_ACES}]}),
        ):
            floor.attempt(table.dealer, f"POST {ROUND}/{step}", at, **body)


@write(3)
def pay_by_hand(floor):
    cashier, path = floor.pit.cashier, "POST hand-pays/{number}"
    if not floor.boss.get("hand-pays", open=True)["results"]:
        hit_the_meter(floor)
    for slip in floor.boss.get("hand-pays", open=True, limit=2)["results"]:
        floor.attempt(floor.boss, f"{path}/verify", slip)
        known = {"name": f"Ed {floor.new_name()}", "date_of_birth": "1970-01-31"}
        floor.attempt(floor.boss, "PATCH players/{player}", slip, **known)
        floor.attempt(cashier, "POST players/{player}/identity-checks", slip, **PAPERS)
        floor.attempt(cashier, f"{path}/pay", slip, method=floor.chance.choice(["cash", "cheque"]))
        if floor.chance.random() < 0.5:
            floor.attempt(cashier, f"{path}/take-back", slip, reason="Wrong slip", **floor.cosigned)


@write(2)
def manage_jackpots(floor):
    manager, chance, name = floor.pit.manager, floor.chance, floor.new_name()
    signed = {"reason": "Approved", "cosigner": floor.pit.auditor.signature}
    terms = {"reset": RESET, "contribution_basis_points": chance.randint(1500, 2500)}
    main, new = {"jackpot": floor.jackpot}, {"jackpot": name}
    floor.attempt(
        manager, "POST jackpots", {}, name=name, **terms, limit=RESET + hundreds(floor, 1, 2)
    )
    floor.attempt(manager, "POST jackpots/{jackpot}/sign-key", new)
    terms["reserve_basis_points"] = chance.randint(0, 333)
    floor.attempt(manager, "PATCH jackpots/{jackpot}", main, **terms, **signed)
    for _ in range(6):
        next_step(floor, floor.tables["JACKPOT"], floor.tables["JACKPOT"].state())
    floor.attempt(manager, "POST jackpots/{jackpot}/move", main, into=name, amount=1, **signed)
    linked = {"jackpot": name, "cosigner": signed["cosigner"]}
    if floor.attempt(manager, "PATCH tables/{table}", {"table": "JACKPOT"}, **linked):
        floor.jackpot = name
        floor.attempt(manager, "POST jackpots/{jackpot}/close", main, into=name, **signed)

"""Each role's day, told through the API."""

from casino.staff.rights import Role
from games.shuffle import commitment_to
from tests.books import (
    alerts,
    correct,
    pick,
    play_a_winner_and_a_loser,
    review_exceptions,
    shift_lines,
    transfers,
    void,
)
from tests.pit import BANK, FLUSH, LIMITS, PAIR_OF_EIGHTS, PASSWORD, Person, TableDriver, chips


def sign_in(pit, username, **terminal):
    session = pit.manager.post("sessions", username=username, password=PASSWORD, **terminal)
    return Person(username, session["token"])


def test_a_dealers_day(pit):
    pit.manager.post("tables", code="C4-01", limits=LIMITS)
    pit.manager.post("staff", username="dana", name="Dana", role="dealer", password=PASSWORD)
    key = pit.manager.post("terminals", name="screen", table="C4-01")["key"]
    regular, barred = (pit.pit_boss.post("players", name=name)["id"] for name in ("Ann", "Bob"))
    pit.pit_boss.post("exclusions", player=barred, kind="barred")
    pit.pit_boss.post("tables/C4-01/dealer", dealer="dana")
    dana = sign_in(pit, "dana", terminal_key=key)
    table = TableDriver(pit, "C4-01", dana)

    dana.post(f"{table.path}/open", chips=chips(BANK), cosigner=pit.pit_boss.signature)
    table.sit(1, player=regular)
    table.sit(2)
    refusal = dana.refused("POST", f"{table.path}/seats/3/sit", buy_in=5000, player=barred)
    assert "excluded" in refusal["code"]
    dana.post(f"{table.path}/seats/2/top-up", buy_in=20_000)

    table.open_round()
    table.bet(1, 2)
    table.bet(1, ante=2000)
    table.bet(2, ante=0, queens_up=0)
    assert table.stacks() == {1: 95_500, 2: 120_000}
    dealt = dana.post(f"{table.round_path}/deal")

    # The terminal dies in mid-hand, and comes back with the same hand.
    table.dealer = dana = sign_in(pit, "dana", terminal_key=key)
    assert dana.get(table.path)["round"]["hands"] == dealt["hands"]
    table.decide({1: 2000})
    (hand,) = dana.get(table.round_path)["hands"]
    assert all(bet["result"] and bet["reason"] for bet in hand["bets"].values())

    dana.post(f"{table.path}/seats/1/tip", amount=500)
    table.deal()
    dana.post(f"{table.path}/call-floor", note="I turned a card over.")
    dana.post(f"{table.round_path}/void", reason="exposed_card", cosigner=pit.pit_boss.signature)
    assert table.slip("fill", 300_000)["status"] == "received"

    table.dealer = relief = pit.hire("relief", Role.DEALER, table.code)
    pit.pit_boss.post(f"{table.path}/dealer", dealer="relief")
    colour_ups = [relief.post(f"{table.path}/seats/{seat}/leave")["stack"] for seat in (1, 2)]
    assert colour_ups == [99_500 + hand["net"], 120_000]
    closer = BANK + 300_000 - 220_000 - hand["net"]
    relief.post(f"{table.path}/close", chips=chips(closer), cosigner=pit.pit_boss.signature)
    table.count_drop(1, 220_000)

    assert pick(shift_lines(table)[0], "win", "over_short") == (-hand["net"], 0)
    assert pit.reconcile() == []


def test_a_pit_bosss_day(pit, table, live_table):
    boss, path = pit.pit_boss, live_table.path
    play_a_winner_and_a_loser(live_table)
    winner = live_table.state()["seats"][0]["player"]
    board = boss.get("floor")["tables"]
    assert [pick(each, "dealer", "seats_taken", "tray", "buy_ins", "win") for each in board] == [
        (table.dealer.username, 0, BANK, 0, 0),
        (live_table.dealer.username, 2, 1_798_000, 200_000, -2000),
    ]

    boss.patch(path, limits=LIMITS | {"ante_min": 2500}, spare_seated=True)
    live_table.sit(3, buy_in=1_000_050)
    assert [seat["ante_min"] for seat in live_table.state()["seats"][:3]] == [500, 500, 2500]
    assert alerts(pit) == [("cash_threshold", 1_000_050)]

    slip = boss.post(f"{path}/slips", kind="fill", chips=chips(1_000_000))["number"]
    pit.cashier.post(f"slips/{slip}/sign")
    assert [each["awaiting"] for each in boss.get("slips", open=True)["results"]] == [["runner"]]
    for signer in (pit.runner, live_table.dealer, boss):
        signer.post(f"slips/{slip}/sign")

    # Seat 1 leaves. Then a dispute comes in about a round of some minutes ago.
    pit.wait(minutes=10)
    later = pit.now.isoformat()
    live_table.dealer.post(f"{path}/seats/1/leave")
    live_table.deal(2)
    void(live_table)
    (disputed,) = boss.get(f"{path}/rounds", seat=1, until=later)["results"]
    live_table.number = disputed["number"]
    assert correct(live_table, 1, "queens_up", -500, "receivable")["win"] == 2500

    rating = boss.get(f"players/{winner}/rating")["total"]
    assert pick(rating, "hands", "wagered", "seconds") == (1, 3500, 600)
    why = boss.get("reports/house-win", table=live_table.code)["bets"]
    assert {bet: line["win"] for bet, line in why.items()} == {
        "ante": 0,
        "play": 0,
        "super_bonus": -500,
        "queens_up": -1500,
    }

    live_table.deal(2)
    boss.post(f"{path}/suspend")
    live_table.decide({2: 0})
    live_table.dealer.post(f"{live_table.round_path}/cards", dealer=FLUSH)
    assert live_table.dealer.refused("POST", f"{path}/rounds")["code"] == "table_suspended"
    live_table.count_tray("roll-shift")
    live_table.count_drop(1, 1_200_050)

    assert pick(shift_lines(live_table)[0], "win", "over_short") == (500, 0)
    assert pit.reconcile() == []


def test_an_auditors_day_with_a_table_that_is_25_short(pit, live_table):
    auditor, yesterday = pit.auditor, pit.today
    live_table.sit(1, buy_in=800_000)
    for _ in range(4):
        live_table.play_cards({1: PAIR_OF_EIGHTS}, ante=10_000, queens_up=10_000)
    live_table.play_cards({1: PAIR_OF_EIGHTS}, plays={1: 0})
    live_table.slip("fill", 500_000)
    live_table.slip("credit", 100_000)
    pit.wait(hours=18, minutes=10)
    live_table.count_tray("roll-shift", 1_760_000)

    missing = auditor.get(f"gaming-days/{yesterday}")["missing"]
    assert [each["code"] for each in missing] == [
        "drop_not_counted",
        "not_reconciled",
        "exception_unreviewed",
    ]
    review_exceptions(pit)
    pit.counter.post("drop-counts/import", f'Table,Date,Drop\nC4-02,{yesterday},"$8,000.00"\n')
    pit.second_counter.post("drop-counts/import", "Table;Shift;20s;100s\nC4-02;1;35;73\n")

    line, following = shift_lines(live_table)
    assert pick(line, "opener", "fills", "credits") == (2_000_000, 500_000, 100_000)
    assert pick(line, "buy_ins", "drop", "closer") == (800_000, 800_000, 1_760_000)
    assert pick(line, "win", "hold", "game_win", "over_short") == (160_000, 0.2, 162_500, -2500)
    assert following["opener"] == line["closer"]
    slips = auditor.get("slips", to=yesterday)["results"]
    assert [pick(slip, "number", "status") for slip in slips] == [(2, "received"), (1, "received")]

    rounds = auditor.get(f"{live_table.path}/rounds", shift=1)["results"]
    assert sum(hand["net"] for each in rounds for hand in each["hands"]) == -line["game_win"]
    taken = transfers(live_table, round=5, kind="settlement")
    assert sum(each["amount"] for each in taken) == -rounds[0]["hands"][0]["net"] == 2500

    (shortage,) = pit.reconcile(yesterday)
    assert pick(shortage, "kind", "shift", "amount") == ("counted_win", 1, -2500)
    auditor.post(f"findings/{shortage['id']}/explain", text="A chip was found under the rail.")
    pit.manager.post(f"findings/{shortage['id']}/approve")
    assert auditor.post(f"gaming-days/{yesterday}/close")["closed"]

    pit.wait(days=5 * 365)
    assert auditor.get("reports/master-game", to=yesterday)["results"] == [line]


def test_a_regulator_checks_a_shuffle_the_rules_and_the_voids_and_can_change_nothing(pit, table):
    regulator = sign_in(pit, "regulator")
    table.sit(1)
    played = table.play()
    table.deal()
    void(table)

    shuffle = regulator.get(f"{table.path}/rounds/1")["shuffle"]
    assert commitment_to(bytes.fromhex(shuffle["seed"])) == shuffle["commitment"]
    assert regulator.get(f"rule-sets/{played['rule_set_hash']}")["name"] == "standard"
    assert [each["kind"] for each in regulator.get("reports/exceptions")["results"]] == [
        "round_voided"
    ]

    assert "dealer" in {member["role"] for member in regulator.get("staff")["results"]}
    for path in (f"{table.path}/suspend", "reconciliations", f"gaming-days/{pit.today}/close"):
        assert regulator.refused("POST", path)["code"] == "forbidden"

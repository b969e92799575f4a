"""A closed day with every kind of event in it, between two others. A new kind must join it."""

from datetime import date, timedelta

from django.core.management import call_command

from casino.audit.actors import COMMAND_LINE
from casino.exports import bundles
from casino.integrations import rating_feed
from casino.tables import sweeping
from casino.tasks.exports import build_exports
from tests import books
from tests.jackpots import playing
from tests.journeys import (
    floor_chart,
    floor_integrations,
    floor_keys,
    floor_office,
    floor_screening,
)
from tests.journeys.random_floor import RandomFloor
from tests.pit import DEALER_STRAIGHT, FLUSH, LIMITS, PAIR_OF_EIGHTS, PASSWORD, Person, chips

WHY = {"reason": "Looked into."}


def play_every_kind(pit, settings, folder):
    """Return the day's bundle, and when the business of the day before was done."""
    floor = RandomFloor(pit, 7, folder)
    rng, live, rated, jackpot = (floor.tables[code] for code in ("RNG", "LIVE", "RATED", "JACKPOT"))
    floor.tables["THREE"].close()
    pit.pit_boss.patch(rng.path, hold_awards_above=None)
    rng.sit(1, 2)
    eve, tables = pit.today, (rng, live, rated, jackpot)
    day = _next_day(pit, tables, eve, shift=1)

    began = pit.now
    _shuffled(rng)
    _real_cards(live)
    _paperwork(live)
    _markers(live, rated)
    _jackpot(jackpot)
    floor_integrations.ask_for_ratings(floor)
    _rated(rated, live)
    _a_new_table(pit, settings)
    _the_office(floor, settings, eve)
    _next_day(pit, tables, day, shift=2)

    path = folder / "every-kind.zip"
    bundles.export(date.fromisoformat(day), path, by=COMMAND_LINE, clock=lambda: pit.now)
    return path, began


def _next_day(pit, tables, day, *, shift):
    """Roll the tables over, count the boxes of `day`, and close it."""
    pit.wait(days=1)
    if shift == 2:
        pit.wait(days=40)
        pit.manager.post("house/clock", gaming_day=pit.today, reason="Flood")
    for table in tables:
        table.count_tray("roll-shift")
    *others, disputed = tables
    for table in others:
        table.count_drop(shift, books.shift_lines(table)[shift - 1]["buy_ins"])
    box, amount = (
        f"{disputed.path}/shifts/{shift}",
        books.shift_lines(disputed)[shift - 1]["buy_ins"],
    )
    pit.counter.post(f"{box}/drop-counts", amount=amount + 700)
    pit.second_counter.post(f"{box}/drop-counts", amount=amount + 100)
    pit.counter.post(f"{box}/recount", amount=amount + 100, **WHY, cosigner=pit.auditor.signature)
    books.amend_drop(disputed, "drop_counted", amount)
    books.amend(disputed, "shift_closed", chips=chips(disputed.state()["tray"] + 500))
    pit.close_day(day)
    pit.wait(minutes=10)
    return pit.today


def _signed(table):
    return {"cosigner": table.dealer.signature}


def _shuffled(table):
    pit, boss = table.pit, table.pit.pit_boss
    boss.patch(table.path, limits={"ante_min": 1500}, spare_seated=True, rule_set="queens-up-8")
    boss.patch(table.path, hold_awards_above=500, decision_seconds=30)
    table.dealer.post(f"{table.path}/seats/2/second-hand", seat=3)
    table.rig_next_round(lambda hands, dealer: hands[1] > dealer, seats=(1, 2, 3))
    table.play()
    boss.post(f"{table.round_path}/acknowledge")
    boss.patch(table.path, hold_awards_above=None)
    table.deal(1, 2)
    table.decide({1: 0})
    pit.wait(seconds=31)
    sweeping.sweep(lambda: pit.now)
    books.correct(table, 1, "ante", 0)
    table.open_round()
    table.bet(1)
    table.bet(1, ante=2000)
    table.dealer.post(f"{table.round_path}/deal", client_seed="lucky")
    boss.post(f"{table.round_path}/void", reason="misdeal", note="Screen froze", **_signed(table))
    table.open_round()
    table.dealer.post(f"{table.round_path}/cancel")
    table.dealer.post(f"{table.path}/seats/1/top-up", buy_in=90_000)
    truth = {"buy_in": 9000, "chips": 500, **WHY}
    boss.post(f"{table.path}/seats/1/correct-buy-in", **truth, **_signed(table))
    table.dealer.post(f"{table.path}/seats/1/move", seat=4)
    for step in ("suspend", "resume"):
        boss.post(f"{table.path}/{step}")
    boss.post(f"{table.path}/shifts/2/name", shift_name="swing")
    for seat in (2, 4):
        table.dealer.post(f"{table.path}/seats/{seat}/leave")


def _real_cards(table):
    pit, boss, path = table.pit, table.pit.pit_boss, table.path
    pit.wait(minutes=1)
    table.sit(1, player=pit.enrol("Ada Quill"))
    table.sit(2)
    books.amend(table, "player_seated", buy_in=120_000)
    table.deal(1)
    table.decide({1: 3000})
    table.dealer.post(f"{table.round_path}/decisions/1/take-back", cosigner=boss.signature)
    late = [{"seat": 2, "ante": 1000, "super_bonus": 1000}]
    boss.post(f"{table.round_path}/late-wagers", wagers=late, **WHY, **_signed(table))
    table.decide({1: 1000, 2: 3000})
    hands = [{"seat": 1, "cards": FLUSH}, {"seat": 2, "cards": PAIR_OF_EIGHTS}]
    table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT, hands=hands)
    books.mispay(table, 1, "super_bonus", 2000)
    books.amend(table, "mispay_recorded", net=2500)
    books.correct(table, 1, "ante", -1000, "receivable")
    [owed] = pit.cashier.get("receivables")["results"]
    settling = {"how": "written_off", "amount": 2000, **WHY, "cosigner": boss.signature}
    pit.cashier.post(f"receivables/{owed['id']}/settle", **settling)
    books.amend(table, "receivable_settled", amount=1500)
    table.play_cards({2: PAIR_OF_EIGHTS})
    books.amend(table, "round_settled", hands=[{"seat": 2, "cards": FLUSH}])
    table.deal(2)
    table.decide({2: 1000})
    table.dealer.post(f"{table.round_path}/cards", dealer=DEALER_STRAIGHT)
    books.void(table)
    table.dealer.post(f"{path}/seats/2/tip", amount=5000)
    books.amend(table, "tip_given", amount=500)
    table.dealer.post(f"{path}/seats/2/leave")


def _paperwork(table):
    pit, boss = table.pit, table.pit.pit_boss
    pit.wait(minutes=1)
    table.slip("fill", 50_000)
    books.amend(table, "slip_requested", chips=chips(40_000))
    voided = table.slip("credit", 20_000)
    boss.post(f"slips/{voided['number']}/void", **WHY, **_signed(table))
    boss.post(f"{table.path}/paper-slips", **books.paper_slip(table, "fill", 30_000, pit.now))
    pit.wait(minutes=1)
    began = (pit.now - timedelta(seconds=5)).isoformat()
    lines = [{"at": began, "what": "sat", "seat": 5, "buy_in": 30_000}]
    counted = {"counted_at": pit.now.isoformat(), "chips": chips(table.state()["tray"] - 20_000)}
    record = {"reference": "R-1", "lines": lines, **counted}
    boss.post(f"{table.path}/paper-records", **record, **_signed(table))
    books.amend(table, "paper_record_entered", chips=chips(table.state()["tray"] + 500))


def _markers(table, elsewhere):
    pit = table.pit
    pit.wait(minutes=1)
    over = {"over_line_reason": "Good for it", "cosigner": pit.manager.signature}
    books.lend(table, 1, 90_000, line=50_000, **over)
    books.amend(table, "marker_issued", amount=80_000)
    books.repay(table, 2, cash=1000, chips=9000)
    books.amend(table, "marker_paid", chips=19_000)
    pit.cashier.post("markers/4/transfer", to="cage", cosigner=pit.pit_boss.signature)
    pit.cashier.post("markers/4/payments", cash=10_000)
    books.repay(elsewhere, 5, cash=50_000)


def _jackpot(table):
    pit = table.pit
    pit.wait(minutes=1)
    pit.manager.patch("jackpots/main", reserve_basis_points=100, **playing.signed(pit))
    playing.hit(table)
    books.amend(table, "round_settled", hands=[{"seat": 1, "cards": playing.FOUR_NINES}])
    playing.identify(pit, table.state()["seats"][0]["player"])
    pit.pit_boss.post("hand-pays/2/verify")
    pit.cashier.post("hand-pays/2/pay", method="cheque")
    pit.cashier.post("hand-pays/2/take-back", **WHY, cosigner=pit.pit_boss.signature)
    for _ in range(5):
        playing.miss(table)
    playing.open_jackpot(pit, "second")
    pit.manager.post("jackpots/second/sign-key")
    pit.manager.post("jackpots/main/move", into="second", amount=1, **playing.signed(pit))
    pit.manager.patch(table.path, jackpot="second", cosigner=pit.auditor.signature)
    playing.miss(table)
    for seat in (1, 2):
        table.dealer.post(f"{table.path}/seats/{seat}/leave")


def _rated(table, came_from):
    pit, boss = table.pit, table.pit.pit_boss
    pit.wait(minutes=1)
    boss.post(f"{came_from.path}/seats/1/move", table=table.code, seat=2)
    pit.wait(minutes=1)
    boss.post(f"{table.path}/seats/2/rating", average_bet=25_000)
    boss.post(f"{table.path}/seats/2/leave")
    rating_feed.catch_up(lambda: pit.now)
    books.amend(table, "rating_noted", average_bet=2500)
    rating_feed.catch_up(lambda: pit.now)


def _a_new_table(pit, settings):
    pit.wait(minutes=1)
    table = pit.open_table("NEW", rule_set="trips-15", override_reason="A promotion", pit="B")
    books.amend(table, "shift_opened", chips=chips(100_000))
    table.open_round()
    settings.CASINO_SEAL_KEYS, settings.CASINO_SEAL_KEY_LOST = ["33" * 32], pit.today
    call_command("prepare")
    table.dealer.post(f"{table.round_path}/cancel")
    table.close(short=5000)
    pit.manager.post("tables", code="SPARE", kind="rated", game="roulette")
    pit.manager.patch("tables/SPARE", retired=True)
    pit.manager.post("tables", code="UNUSED", kind="live", limits=LIMITS)
    pit.manager.patch("tables/UNUSED", pocket_chips=True, low_tray=50_000)


def _the_office(floor, settings, eve):
    pit, boss, manager = floor.pit, floor.boss, floor.pit.manager
    pit.wait(minutes=1)
    export = pit.auditor.post("exports", gaming_day=eve)
    build_exports.apply(throw=True)
    pit.regulator.send("GET", f"exports/{export['id']}/download").getvalue()
    for write in (
        floor_office.manage,
        floor_keys.connect_another_system,
        floor_chart.map_an_account,
        floor_integrations.manage_a_webhook_and_notices,
        floor_screening.query_a_match_and_withhold,
    ):
        write(floor)
    figures = {"edge_basis_points": 60, "decisions_per_hour": 70}
    manager.patch("rated-games/blackjack", **figures)
    next_year = {"from_day": "2027-01-01", "time_zone": "UTC", "day_cutoff": "04:00"}
    manager.post("house/calendar", **next_year, **WHY)
    newcomer = {"username": "nia", "password": PASSWORD}
    manager.post("staff", **newcomer, name="Nia", role="pit_boss", must_change_password=True)
    Person("nobody", None).send("POST", "terminal-keys", code="AAA-AAA-AAA")
    Person("nobody", None).send("POST", "sessions", **floor.tables["RNG"].dealer.signature)

    one, other = pit.enrol("Bo Larsen"), pit.enrol("Bo Larssen")
    boss.post(f"players/{other}/merge", into=one)
    boss.send("POST", f"players/{other}/unmerge", **WHY, cosigner=newcomer)
    boss.post(f"players/{other}/unmerge", **WHY, **floor.cosigned)
    paid = pit.cashier.post("cash-outs", player=one, amount=5000)
    boss.post(f"cash-outs/{paid['entry']['id']}/void", **WHY)
    floor_screening.identify_and_withdraw(floor)
    barred = boss.post("exclusions", player=other, kind="barred")
    manager.post(f"exclusions/{barred['id']}/lift", **WHY)
    boss.post("exclusions/import?regulator=State", "name\nCy Okoro\n")
    listed, namesake = boss.get("exclusions", limit=1)["results"][0], pit.enrol("Cy Okoro")
    manager.post(f"exclusions/{listed['id']}/namesakes", player=namesake, **WHY)
    manager.post("exclusions/import?regulator=State&replace=true&frees=1", "name\nDi Marsh\n")

    pit.auditor.post("checkpoints")
    settings.CASINO_SIGNING_KEY = "44" * 32
    pit.auditor.post("checkpoints")

"""Slips of the finger that would otherwise move a great deal of money."""

from tests.pit import BANK, FLUSH, PAIR_OF_EIGHTS, chips


def ante_of(net):
    return [{"seat": 1, "bet_type": "ante", "net": net}]


def test_a_large_overpayment_needs_a_supervisor(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: FLUSH})
    path, before = f"{live_table.round_path}/payments", live_table.stacks()[1]

    alone = live_table.dealer.refused("POST", path, payments=ante_of(11_050))
    assert (alone["code"], live_table.stacks()[1]) == ("cosigner_required", before)

    signed = live_table.dealer.post(path, payments=ante_of(11_050), cosigner=pit.pit_boss.signature)
    assert [(each["win"], each["approved_by"]) for each in signed["results"]] == [
        (-10_050, "pit_boss")
    ]
    assert pit.reconcile() == []


def test_no_correction_pays_more_than_the_top_award_or_writes_off_the_houses_debt(pit, live_table):
    live_table.sit(1)
    live_table.play_cards({1: PAIR_OF_EIGHTS})

    def refused(net, method):
        body = {
            "bets": ante_of(net),
            "method": method,
            "reason": "Misread",
            "cosigner": pit.manager.signature,
        }
        return pit.pit_boss.refused("POST", f"{live_table.round_path}/corrections", **body)["code"]

    assert refused(200_050, "chips") == "more_than_any_award"
    assert refused(1000, "write_off") == "house_owes"


def test_a_fill_lists_only_chips_that_the_table_uses(pit, table):
    in_dollars = [{"denomination": 25, "count": 200}]

    refusal = pit.pit_boss.refused("POST", f"{table.path}/slips", kind="fill", chips=in_dollars)

    assert refusal["code"] == "not_whole_chips"


def test_a_closer_off_the_book_value_alerts_the_pit_at_once(pit, table):
    table.count_tray("roll-shift", BANK - 2500)

    alerts = pit.pit_boss.get("alerts")["results"]

    assert [(alert["kind"], alert["amount"]) for alert in alerts] == [("closer_differs", -2500)]


def test_a_table_that_opens_low_asks_for_a_fill_until_it_has_one(pit):
    table = pit.open_table("C4-09", opener=100_000, low_tray=500_000)
    assert [alert["kind"] for alert in pit.pit_boss.get("alerts")["results"]] == ["low_tray"]

    table.slip("fill", 400_000)

    assert pit.pit_boss.get("alerts")["results"] == []


def test_a_day_that_has_not_begun_cannot_be_reconciled(pit):
    refusal = pit.auditor.refused("POST", "reconciliations", gaming_day="2062-03-02")

    assert refusal["code"] == "day_not_begun"


def test_a_table_opened_on_the_stroke_of_the_cut_off_follows_its_log(pit, table):
    table.close()
    pit.wait(hours=18)
    pit.pit_boss.patch(table.path, limits={"ante_min": 1000})
    new_day = pit.today
    pit.wait(milliseconds=-1)

    opened = pit.pit_boss.post(
        f"{table.path}/open", chips=chips(BANK), cosigner=table.dealer.signature
    )

    assert opened["shift"]["gaming_day"] == new_day != pit.today
    assert (opened["limits"]["ante_min"], opened["limits"]["ante_max"]) == (1000, 10_000)

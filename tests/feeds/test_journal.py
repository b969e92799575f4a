from collections import Counter

from tests.pit import BANK, FLUSH, PAIR_OF_EIGHTS


def nets(lines, *keys):
    """Debits less credits, leaving out what nets to nothing."""
    totals = Counter()
    for line in lines:
        totals[" ".join(line[key] for key in keys if line[key])] += line["debit"] - line["credit"]
    return {key: net for key, net in totals.items() if net}


def test_a_days_journal_balances_and_ties_to_the_other_reports(pit, live_table):
    day = pit.today
    live_table.sit(1, 2)
    live_table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS}, plays={1: 3000})
    live_table.dealer.post(f"{live_table.path}/seats/1/tip", amount=500)
    overpaid = {"seat": 1, "bet_type": "ante", "net": 1200}
    live_table.dealer.post(f"{live_table.round_path}/payments", payments=[overpaid])
    live_table.slip("fill", 50_000)
    live_table.slip("credit", 10_000)
    live_table.close(short=2500, drop_short=1000)

    journal = pit.auditor.get("reports/journal")
    lines = journal["results"]
    assert nets(lines, "account", "bet_type") == {
        "cage": -BANK - 50_000 + 10_000 + 199_000,
        "tray": BANK + 50_000 - 10_000 - 200_000 - 2500,
        "over_short": 3500,
        "house_win play": 2000,
        "tray play": -2000,
        "house_win super_bonus": 500,
        "tray super_bonus": -500,
        "house_win queens_up": 1500,
        "tray queens_up": -1500,
        "adjustments ante": 200,
        "tray ante": -200,
    }
    assert nets(lines, "gaming_day", "table", "entry", "bet_type") == {}
    assert journal["debits"] == journal["credits"] == sum(line["debit"] for line in lines)
    accounts = nets(lines, "account")
    [shift] = pit.auditor.get("reports/master-game")["results"]
    assert accounts["tray"] == shift["closer"]
    assert -accounts["house_win"] == pit.auditor.get("reports/house-win")["win"]
    assert -accounts["over_short"] - accounts["adjustments"] == shift["over_short"]

    assert all(line["provisional"] for line in lines)
    pit.close_day(day)
    closed = pit.auditor.get("reports/journal", to=day)["results"]
    assert closed == [line | {"provisional": False} for line in lines]
    assert pit.auditor.get("reports/journal")["results"] == []

from datetime import timedelta

from casino.core import house
from casino.ops.bench import history


def test_loaded_history_reconciles_like_played_history(pit):
    today = house.gaming_day_of(pit.now)
    days = [today - timedelta(days=2), today - timedelta(days=1)]
    for day in days:
        history.load_day(day, ["B-1", "B-2"], 15)

    for day in map(str, days):
        assert pit.reconcile(day) == []
        assert pit.auditor.get("reconciliations", gaming_day=day)["results"][0]["rounds"] == 30
        assert pit.auditor.get("reports/house-win", to=day)["bets"]["ante"]["count"] == 180

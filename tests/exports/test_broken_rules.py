"""Days that the server would have refused, with every other file rebuilt and signed to match."""

from copy import deepcopy
from datetime import timedelta

import pytest

from accounting.gaming_days import Calendar
from casino.audit.hashing import CASINO_CHAIN
from tests import books
from tests.pit import DEALER_STRAIGHT, chips


class Log:
    """The day's events in a copy of the bundle, free to be changed."""

    def __init__(self, insider):
        self.bundle = insider.honest.copy()
        self.bundle["events"][:] = deepcopy(self.bundle["events"])
        its_own = {(each["chain"], each["number"]) for each in insider.events}
        self._events = [e for e in self.bundle["events"] if (e["chain"], e["number"]) in its_own]

    def all(self, chain, kind):
        return [each for each in self._events if (each["chain"], each["kind"]) == (chain, kind)]

    def told(self, chain, kind, place=0):
        return self.all(chain, kind)[place]["data"]


def five_aces_of_spades_in_a_void(log):
    log.told("RNG", "round_voided")["would_be"]["cards"]["dealer"] = ["As"] * 5


def super_bonus_moved_between_players(log):
    one, other, _ = log.told("RNG", "wagers_placed")["wagers"]
    one["super_bonus"] += 500
    other["super_bonus"] -= 500


def entered_cards_unlike_the_settled(log):
    entries = log.told("LIVE", "round_settled")["entries"]
    next(each for each in entries if each["seat"] == 1)["cards"] = DEALER_STRAIGHT.split()


def a_fold_with_a_play_bet(log):
    log.told("LIVE", "decisions_made")["decisions"][0]["action"] = "fold"


def unequal_counts_agreed(log):
    log.told("RNG", "drop_counted", 1)["amounts"][0] += 100


def one_person_signs_four_times(log):
    signers = log.told("LIVE", "paper_slip_entered")["signers"]
    signers.update(dict.fromkeys(signers, signers["dealer"]))


def one_who_has_left_signs_four_times(log):
    signers = log.told("LIVE", "paper_slip_entered")["signers"]
    signers.update(dict.fromkeys(signers, "in-no-roll-call"))


def a_dealer_signs_for_the_supervisor_too(log):
    slip = {each["data"]["capacity"]: each for each in log.all("LIVE", "slip_signed")[:4]}
    dealer, supervisor = slip["dealer"], slip["supervisor"]
    supervisor.update(actor=dealer["actor"], terminal=dealer["terminal"])
    supervisor["data"]["signer"] = dealer["data"]["signer"]


def a_round_under_another_rule_set(log):
    theirs = log.told("LIVE", "round_opened")["rule_set_hash"]
    log.told("RNG", "round_opened", -1)["rule_set_hash"] = theirs


def a_bet_over_the_limit(log):
    """It is replaced before the deal, so no payout gives it away."""
    over = log.told("RNG", "round_opened")["limits"]["ante_max"] + 500
    log.told("RNG", "wagers_placed", -2)["wagers"][0].update(ante=over, super_bonus=over)


def a_pit_boss_replaces_a_regulators_list(log):
    log.all(CASINO_CHAIN, "list_replaced")[0]["actor"] = "pit_boss"


def a_dealer_changes_the_limits(log):
    log.all("RNG", "limits_changed")[0]["actor"] = log.all("RNG", "round_dealt")[0]["actor"]


def another_tables_dealer_deals(log):
    log.all("RNG", "round_dealt")[0]["actor"] = log.all("LIVE", "round_dealt")[0]["actor"]


def a_table_left_out(log):
    for name in ("events", "balances"):
        rows = log.bundle[name]
        rows[:] = [row for row in rows if row.get("chain", row.get("table")) != "NEW"]
    del log.bundle.manifest["chains"]["NEW"]
    its_rules = log.told("NEW", "round_opened")["rule_set_hash"]
    log.bundle["rule-sets"].remove(log.bundle.find("rule-sets", hash=its_rules))
    for checkpoint in log.bundle["checkpoints"]:
        if "heads" in checkpoint:
            checkpoint["heads"] = {k: v for k, v in checkpoint["heads"].items() if k != "NEW"}


def a_credit_of_more_than_the_tray(log):
    """It is voided afterwards, so every count still fits."""
    log.told("LIVE", "slip_requested", -1).update(amount=10**10, chips=chips(10**10))


COMPLAINTS = {
    five_aces_of_spades_in_a_void: "another would-be result",
    super_bonus_moved_between_players: "Super Bonus",
    entered_cards_unlike_the_settled: "not the ones entered",
    a_fold_with_a_play_bet: "a fold with a Play bet",
    unequal_counts_agreed: "not by two equal counts or a recount",
    one_person_signs_four_times: "has a cashier who is none",
    one_who_has_left_signs_four_times: "takes four people's signatures",
    a_dealer_signs_for_the_supervisor_too: "dealer-live has no right",
    a_round_under_another_rule_set: "not under the table's rule set",
    a_bet_over_the_limit: "from 5.00 to 100.00, not 105.00",
    a_pit_boss_replaces_a_regulators_list: "pit_boss has no right",
    a_dealer_changes_the_limits: "dealer-rng has no right",
    another_tables_dealer_deals: "dealer-live has no right",
    a_table_left_out: "the bundle leaves it out",
    a_credit_of_more_than_the_tray: "more chips than the tray holds",
}


def test_rebuilding_an_unchanged_day_passes(insider):
    assert insider.complaint_of(Log(insider).bundle) == ""


@pytest.mark.parametrize("forge", COMPLAINTS)
def test_a_broken_rule_is_named(insider, forge):
    forge(log := Log(insider))
    assert COMPLAINTS[forge] in insider.complaint_of(log.bundle)


@pytest.mark.parametrize("is_moved", [False, True])
def test_a_day_closed_before_its_cut_off_is_named(pit, table, is_moved, monkeypatch, tmp_path):
    if is_moved:
        terms = {"time_zone": "America/New_York", "day_cutoff": "04:00", "reason": "A new rule"}
        pit.manager.post("house/calendar", from_day="2026-03-03", **terms)
    table.close()
    honest = Calendar.start_of
    monkeypatch.setattr(Calendar, "start_of", lambda *given: honest(*given) - timedelta(hours=1))
    pit.close_day("2026-03-02")
    (fault,) = books.verify_day(pit, "2026-03-02", tmp_path)[0]
    assert "closes a day that is not over" in fault

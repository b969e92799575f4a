import json
import subprocess

from tests.commands.offline import casino, start_casino


def test_a_small_run_plays_every_phase_and_ends_reconciled():
    small = ("--tables", "4", "--seconds", "1", "--history", "20", "--hourly", "1")
    bench = start_casino("bench", "--json", *small, stdout=subprocess.PIPE)
    figures = json.loads(bench.communicate(timeout=240)[0])

    assert (bench.returncode, figures.pop("discrepancies")) == (0, 0)
    assert figures.pop("streams_lost") == 0
    assert 0 <= figures.pop("stolen_cpu_percent") < 100
    promised = {"rounds_per_second", "floor_rounds_per_second", "action_p99_ms", "settle_p99_ms"}
    assert promised <= figures.keys()
    ratios = {"settle_p50_against_idle", "audited_settle_p99_ratio", "pressed_action_p99_ratio"}
    assert {*ratios, "share_of_floor", "bytes_per_round", "hourly_growth"} <= figures.keys()
    may_be_none = ("refusals", "refused", "reports_read", "sign_ins")
    assert min(figure for name, figure in figures.items() if not name.endswith(may_be_none)) > 0


def test_an_option_out_of_range_is_refused_before_anything_starts():
    finished = casino("bench", "--tables", "5000")

    assert finished.status == 2
    assert "--tables is from 4 to 1,000" in finished.err

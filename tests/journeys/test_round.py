"""A round through real HTTP, PostgreSQL, Redis and a worker process."""

import os
import signal
from contextlib import contextmanager
from uuid import uuid4

import httpx

SEATS = range(1, 7)
BETS = ("ante", "play", "super_bonus", "queens_up")


@contextmanager
def paused(casino, name):
    group = casino.pids[name]
    os.killpg(group, signal.SIGSTOP)
    try:
        yield
    finally:
        os.killpg(group, signal.SIGCONT)


def test_six_players_play_a_round_that_the_worker_settles_and_the_books_agree(casino):
    def call(role, method, path, **options):
        headers = casino.headers(role) | {"Idempotency-Key": str(uuid4())}
        url = f"{casino.url}/api/v1/{path}"
        response = httpx.request(method, url, headers=headers, timeout=30, **options)
        assert response.is_success, response.text
        return response.json()

    def dealer(path, **body):
        return call("dealer", "POST", f"tables/{code}/{path}", json=body)

    def round_after(seconds):
        return call("pit_boss", "GET", f"tables/{code}/{round_}", params={"wait": seconds})

    def house_win():
        day = opened["gaming_day"]
        period = {"table": code, "from": day, "to": day}
        return call("pit_boss", "GET", "reports/house-win", params=period)["bets"]

    code = casino.demo["tables"]["rng"]
    for seat in SEATS:
        dealer(f"seats/{seat}/sit", buy_in=50_000)
    opened = dealer("rounds")
    round_, before = f"rounds/{opened['number']}", house_win()
    stakes = {"ante": 1000, "super_bonus": 1000, "queens_up": 500}
    dealer(f"{round_}/wagers", wagers=[{"seat": seat, **stakes} for seat in SEATS])
    dealt = dealer(f"{round_}/deal", client_seed="lucky")
    assert (dealt["dealer"], dealt["shuffle"]["seed"]) == (None, None)
    for seat in SEATS[:-1]:
        dealer(f"{round_}/decisions", decisions=[{"seat": seat, "action": "play", "amount": 1000}])

    # Nothing settles it while the worker is stopped, and the sweeper stays stopped throughout.
    with paused(casino, "sweeper"):
        with paused(casino, "worker"):
            dealer(f"{round_}/decisions", decisions=[{"seat": 6, "action": "fold"}])
            assert round_after(0.3)["status"] == "resolving"
        settled = round_after(20)
    hands = settled["hands"]
    assert settled["status"] == "settled"
    assert [hand["cards"] for hand in hands] == [hand["cards"] for hand in dealt["hands"]]

    after = house_win()
    for bet in BETS:
        nets = [hand["bets"][bet]["net"] for hand in hands if bet in hand["bets"]]
        assert after[bet]["count"] - before[bet]["count"] == (5 if bet == "play" else 6)
        assert after[bet]["win"] - before[bet]["win"] == -sum(nets)
    left_with = [dealer(f"seats/{seat}/leave")["stack"] for seat in SEATS]
    assert left_with == [50_000 + hand["net"] for hand in hands]
    assert left_with[-1] == 47_500

    reconciled = casino.run_command("reconcile", "--day", opened["gaming_day"])
    assert reconciled.returncode == 0, reconciled.stdout

"""The long drill, which the suite leaves out.

pytest -s tests/drills/long_drill.py [--faults N] [--drill-seed N]
"""

import time

from tests.drills import faults

IN_A_HUNDRED = {
    faults.worker_killed: 5,
    faults.worker_frozen: 1,
    faults.api_killed: 8,
    faults.redis_killed: 10,
    faults.redis_frozen: 11,
    faults.redis_flushed: 5,
    faults.tasks_duplicated: 11,
    faults.postgres_killed: 10,
    faults.postgres_frozen: 3,
    faults.primary_lost: 10,
    faults.standby_killed: 3,
    faults.both_lost_in_turn: 3,
    faults.disk_full: 11,
    faults.receiver_killed: 5,
    faults.delivery_worker_killed: 4,
}
"""Those that must outwait a timeout are the rarer."""
BETWEEN_CHECKS, BETWEEN_AUDITS = 10, 100


def test_a_long_run_of_faults_loses_and_doubles_nothing(doubled_drill, pytestconfig):
    drill, began, shares = doubled_drill, time.monotonic(), dict(IN_A_HUNDRED)
    if not drill.stack.postgres.disk.is_mounted:
        print("\nNo disk is filled: only root can mount one.")
        del shares[faults.disk_full]
    in_all = pytestconfig.getoption("faults")
    in_proportion = [fault for fault, share in shares.items() for _ in range(share)]
    more = max(0, in_all - len(shares))
    plan = [*shares, *(in_proportion[n * len(in_proportion) // more] for n in range(more))][:in_all]
    drill.chance.shuffle(plan)
    try:
        for first in range(0, in_all, BETWEEN_CHECKS):
            some = plan[first : first + BETWEEN_CHECKS]
            done = first + len(some)
            print(f"\n{done:3}", *(fault.__name__ for fault in some), end="", flush=True)
            drill.strike(*some, whole=done == in_all or done % BETWEEN_AUDITS == 0)
        print("\n\nNothing was lost or doubled, and the day verifies.", end="")
    finally:
        print(f"\n{drill.summary()}\n{'minutes':34} {(time.monotonic() - began) / 60:.1f}")

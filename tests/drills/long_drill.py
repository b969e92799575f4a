"""The long drill, which the suite leaves out: pytest -s tests/drills/long_drill.py"""

from tests.drills.faults import FAULTS, SLOW_FAULTS

STRIKES = 200


def test_two_hundred_faults_lose_and_double_nothing(drill):
    plan = [*SLOW_FAULTS * 8, *FAULTS * STRIKES][:STRIKES]
    drill.chance.shuffle(plan)
    try:
        for number, fault in enumerate(plan, 1):
            print(f"{number:3} {fault.__name__}", flush=True)
            drill.strike(fault)
    finally:
        print(drill.summary())

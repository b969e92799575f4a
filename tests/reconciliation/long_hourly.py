"""Many random floors, which the suite leaves out: pytest tests/reconciliation/long_hourly.py"""

import pytest

from tests.reconciliation.test_hourly import go_on_through_random_play


@pytest.mark.parametrize("seed", range(10))
def test_the_hourly_run_keeps_up_with_any_play(pit, tmp_path, seed):
    go_on_through_random_play(pit, tmp_path, seed, steps=150)

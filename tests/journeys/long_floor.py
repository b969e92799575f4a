"""Many random floors: `pytest tests/journeys/long_floor.py`. Add `-k 17` to repeat one seed."""

import pytest

from tests.journeys import floor_audit
from tests.journeys.random_floor import RandomFloor


@pytest.mark.parametrize("seed", range(10, 50))
def test_a_random_floor(pit, tmp_path, seed):
    floor = RandomFloor(pit, seed, tmp_path)
    floor.run(300)
    floor_audit.reopen_after_a_season(floor)
    floor.run(50)
    floor.prove_all()

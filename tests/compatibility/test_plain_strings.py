"""Where 1.0.0 took an enumeration's value in place of its member, that still works."""

import pytest

from casino.audit.actors import COMMAND_LINE
from casino.par_sheets import showdowns_for
from casino.staff import roster
from games.analysis.strategies import Strategy, multiples_for
from games.rule_files import DEFAULT_RULES, shipped_rules
from tests.evidence import events


def test_a_role_may_be_a_plain_string(pit):
    password = "a long enough password"
    roster.hire("ana", name="Ana", role="pit_boss", password=password, by=COMMAND_LINE, now=pit.now)
    assert {"username": "ana", "role": "pit_boss"} in [each.data for each in events("staff_hired")]


@pytest.mark.parametrize("name", ["never-fold", "never-raise", "triple-straights"])
def test_a_strategy_may_be_a_plain_string(name):
    showdowns = showdowns_for(shipped_rules(DEFAULT_RULES))
    by_name = multiples_for(name, showdowns)
    assert (by_name == multiples_for(Strategy(name), showdowns)).all()
    assert (by_name != multiples_for(Strategy.SIMPLE, showdowns)).any()

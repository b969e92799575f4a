"""Who can make or co-sign an event. Kept apart from the server's rights, to check those."""

from casino.audit import actors

Parties = frozenset[str]
"""Roles, system actors' usernames, `ITS_DEALER`, `AN_EARLIER_DEALER` or `SERVICE_KEYS`."""

ITS_DEALER = frozenset({"the table's dealer"})
AN_EARLIER_DEALER = frozenset({"a dealer who has worked at the table"})

DEALERS, MANAGERS = frozenset({"dealer"}), frozenset({"manager"})
CASHIERS, RUNNERS, COUNTERS = frozenset({"cashier"}), frozenset({"runner"}), frozenset({"counter"})
REGULATORS = frozenset({"regulator"})
SUPERVISORS, AUDITORS = MANAGERS | {"pit_boss"}, MANAGERS | {"auditor"}
OVERSEERS = SUPERVISORS | AUDITORS
STAFF = OVERSEERS | DEALERS | CASHIERS | RUNNERS | COUNTERS | REGULATORS | {"surveillance"}
AT_THE_TABLE = SUPERVISORS | ITS_DEALER
WHO_WAS_THERE = SUPERVISORS | AN_EARLIER_DEALER
FRONT_OF_HOUSE = SUPERVISORS | CASHIERS

RESOLVER = frozenset({actors.RESOLVER.username})
TIMER = frozenset({actors.DECISION_TIMER.username})
SCHEDULER = frozenset({actors.SCHEDULER.username})
COMMAND_LINE = frozenset({actors.COMMAND_LINE.username})
SIGN_IN = frozenset({actors.SIGN_IN.username})
SERVICE_KEYS = frozenset({"a service key"})
SYSTEM = RESOLVER | TIMER | SCHEDULER | COMMAND_LINE | SIGN_IN

MANAGEMENT, PIT_MANAGEMENT = MANAGERS | COMMAND_LINE, SUPERVISORS | COMMAND_LINE
"""Both include the command line, since `casino setup` may set up whatever these roles may."""

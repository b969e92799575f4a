"""Who may do what. Anything not granted here is denied."""

from enum import StrEnum, auto
from typing import Protocol

from django.db import models


class Role(models.TextChoices):
    DEALER = "dealer"
    PIT_BOSS = "pit_boss"
    CASHIER = "cashier"
    RUNNER = "runner"
    COUNTER = "counter"
    AUDITOR = "auditor"
    REGULATOR = "regulator"
    MANAGER = "manager"
    SURVEILLANCE = "surveillance"


class Right(StrEnum):
    OWN_SESSION = auto()
    VIEW_TABLE = auto()
    VIEW_FLOOR = auto()
    DEAL = auto()
    SEAT_PLAYERS = auto()
    CO_SIGN_AT_TABLE = auto()
    SUPERVISE = auto()
    AMEND = auto()
    VIEW_RECEIVABLES = auto()
    SETTLE_RECEIVABLES = auto()
    VIEW_MARKERS = auto()
    HANDLE_MARKERS = auto()
    GRANT_CREDIT = auto()
    VIEW_HAND_PAYS = auto()
    PAY_BY_HAND = auto()
    MANAGE_JACKPOTS = auto()
    VIEW_SLIPS = auto()
    SIGN_SLIPS = auto()
    VIEW_DROP_BOXES = auto()
    COUNT_DROP = auto()
    VIEW_REPORTS = auto()
    RECONCILE = auto()
    AUDIT = auto()
    VIEW_AUDIT = auto()
    VIEW_RULE_SETS = auto()
    MANAGE_RULE_SETS = auto()
    VIEW_PLAYERS = auto()
    ENROL_PLAYERS = auto()
    VIEW_EXCLUSIONS = auto()
    LIFT_EXCLUSIONS = auto()
    VIEW_CASH_LOG = auto()
    VIEW_IDENTITIES = auto()
    WITHHOLD = auto()
    RECORD_CASH_OUT = auto()
    VIEW_STAFF = auto()
    MANAGE_STAFF = auto()
    MANAGE_HOUSE = auto()
    VIEW_CASES = auto()
    WORK_CASES = auto()
    VIEW_CARD_NUMBERS = auto()


class HasRights(Protocol):
    """A person, or a service key."""

    def may(self, right: Right) -> bool: ...


SUPERVISORS = frozenset({Role.PIT_BOSS, Role.MANAGER})
AUDITORS = frozenset({Role.AUDITOR, Role.MANAGER})
_AT_THE_TABLE = SUPERVISORS | {Role.DEALER}
_OVERSEERS = SUPERVISORS | {Role.AUDITOR, Role.REGULATOR, Role.SURVEILLANCE}
_CAGE = frozenset({Role.CASHIER, Role.RUNNER})
_SERVING_PLAYERS = SUPERVISORS | {Role.CASHIER}

GRANTS: dict[Right, frozenset[Role]] = {
    Right.OWN_SESSION: frozenset(Role),
    Right.VIEW_TABLE: _OVERSEERS | {Role.DEALER},
    Right.VIEW_FLOOR: _OVERSEERS,
    Right.DEAL: frozenset({Role.DEALER}),
    Right.SEAT_PLAYERS: _AT_THE_TABLE,
    Right.CO_SIGN_AT_TABLE: _AT_THE_TABLE,
    Right.SUPERVISE: SUPERVISORS,
    Right.AMEND: SUPERVISORS | {Role.COUNTER},
    Right.VIEW_RECEIVABLES: _OVERSEERS | {Role.CASHIER},
    Right.SETTLE_RECEIVABLES: frozenset({Role.CASHIER}),
    Right.VIEW_MARKERS: _OVERSEERS | {Role.CASHIER},
    Right.HANDLE_MARKERS: _SERVING_PLAYERS,
    Right.GRANT_CREDIT: frozenset({Role.MANAGER}),
    Right.VIEW_HAND_PAYS: _OVERSEERS | {Role.CASHIER},
    Right.PAY_BY_HAND: frozenset({Role.CASHIER}),
    Right.MANAGE_JACKPOTS: frozenset({Role.MANAGER}),
    Right.VIEW_SLIPS: _OVERSEERS | _AT_THE_TABLE | _CAGE,
    Right.SIGN_SLIPS: _AT_THE_TABLE | _CAGE,
    Right.VIEW_DROP_BOXES: _OVERSEERS | {Role.COUNTER},
    Right.COUNT_DROP: frozenset({Role.COUNTER}),
    Right.VIEW_REPORTS: _OVERSEERS,
    Right.RECONCILE: SUPERVISORS | AUDITORS,
    Right.AUDIT: AUDITORS,
    Right.VIEW_AUDIT: AUDITORS | {Role.REGULATOR},
    Right.VIEW_RULE_SETS: _OVERSEERS | {Role.DEALER},
    Right.MANAGE_RULE_SETS: frozenset({Role.MANAGER}),
    Right.VIEW_PLAYERS: _SERVING_PLAYERS | {Role.SURVEILLANCE},
    Right.ENROL_PLAYERS: _SERVING_PLAYERS,
    Right.VIEW_EXCLUSIONS: _OVERSEERS | _SERVING_PLAYERS,
    Right.LIFT_EXCLUSIONS: frozenset({Role.MANAGER}),
    Right.VIEW_CASH_LOG: _OVERSEERS | _SERVING_PLAYERS,
    Right.VIEW_IDENTITIES: frozenset({Role.MANAGER}),
    Right.WITHHOLD: _SERVING_PLAYERS,
    Right.RECORD_CASH_OUT: frozenset({Role.CASHIER}),
    Right.VIEW_STAFF: _OVERSEERS,
    Right.MANAGE_STAFF: frozenset({Role.MANAGER}),
    Right.MANAGE_HOUSE: frozenset({Role.MANAGER}),
    # Not managers: they supervise the pit, and co-sign the voids and amendments that are watched.
    Right.VIEW_CASES: frozenset({Role.SURVEILLANCE, Role.REGULATOR}),
    Right.WORK_CASES: frozenset({Role.SURVEILLANCE}),
    Right.VIEW_CARD_NUMBERS: _SERVING_PLAYERS | {Role.SURVEILLANCE},
}

KEY_RIGHTS = (
    Right.VIEW_TABLE,
    Right.VIEW_FLOOR,
    Right.VIEW_REPORTS,
    Right.VIEW_RULE_SETS,
    Right.VIEW_SLIPS,
    Right.VIEW_DROP_BOXES,
    Right.VIEW_MARKERS,
    Right.VIEW_RECEIVABLES,
    Right.VIEW_HAND_PAYS,
    Right.VIEW_CASH_LOG,
    Right.VIEW_EXCLUSIONS,
    Right.VIEW_CARD_NUMBERS,
    Right.VIEW_PLAYERS,
    Right.VIEW_STAFF,
    Right.VIEW_AUDIT,
)
"""What a manager may give another system. Each only reads.

Not cases, which a manager may not read. Not identities: addresses, tax numbers and documents'
numbers are opened only for a person who has signed in.
"""


def rights_of(role: str) -> list[Right]:
    return [right for right, roles in GRANTS.items() if role in roles]

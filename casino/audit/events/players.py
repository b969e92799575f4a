"""The casino's log: players, by id alone, with their exclusions and cash."""

from casino.audit.events.declaring import Cents, EventData
from casino.audit.events.parties import CASHIERS, FRONT_OF_HOUSE, MANAGERS, SUPERVISORS


class PlayerEnrolled(EventData):
    kind = "player_enrolled"
    made_by = FRONT_OF_HOUSE
    player: int


class PlayerAmended(EventData):
    """`fields` names the details that changed, and never gives them."""

    kind = "player_amended"
    made_by = FRONT_OF_HOUSE
    player: int
    fields: list[str]


class PlayersMerged(EventData):
    kind = "players_merged"
    made_by = SUPERVISORS
    player: int
    into: int


class MergeUndone(EventData):
    kind = "merge_undone"
    made_by, second = SUPERVISORS, SUPERVISORS
    player: int
    parted_from: int
    reason: str
    approved_by: str


class ExclusionAdded(EventData):
    kind = "exclusion_added"
    made_by = SUPERVISORS
    exclusion: int
    player: int


class ExclusionLifted(EventData):
    kind = "exclusion_lifted"
    made_by = MANAGERS
    exclusion: int


class ExclusionsImported(EventData):
    kind = "exclusions_imported"
    made_by = SUPERVISORS
    added: int
    file_hash: str


class NamesakeCleared(EventData):
    kind = "namesake_cleared"
    made_by = MANAGERS
    exclusion: int
    player: int


class CashPaidOut(EventData):
    kind = "cash_paid_out"
    made_by = CASHIERS
    entry: int
    player: int
    amount: Cents


class CashOutVoided(EventData):
    kind = "cash_out_voided"
    made_by = FRONT_OF_HOUSE
    entry: int


class IdentityChecked(EventData):
    kind = "identity_checked"
    made_by = FRONT_OF_HOUSE
    check: int
    player: int


class IdentityCheckWithdrawn(EventData):
    kind = "identity_check_withdrawn"
    made_by = SUPERVISORS
    bundle_format = 2
    check: int


class ListReplaced(EventData):
    kind = "list_replaced"
    made_by = MANAGERS
    bundle_format = 2
    list_import: int
    dropped: int
    file_hash: str


class ListImportUndone(EventData):
    kind = "list_import_undone"
    made_by = MANAGERS
    bundle_format = 2
    list_import: int


class MatchDecided(EventData):
    kind = "match_decided"
    made_by = SUPERVISORS
    bundle_format = 2
    match: int
    exclusion: int
    player: int
    confirmed: bool


class MatchReopened(EventData):
    kind = "match_reopened"
    made_by = SUPERVISORS
    bundle_format = 2
    match: int


class ChipsWithheld(EventData):
    kind = "chips_withheld"
    made_by = FRONT_OF_HOUSE
    bundle_format = 2
    withholding: int
    player: int
    amount: Cents


class WithholdingVoided(EventData):
    kind = "withholding_voided"
    made_by = SUPERVISORS
    bundle_format = 2
    withholding: int

"""The casino's log: players, by id alone, with their exclusions and cash."""

from casino.audit.events.declaring import Cents, EventData


class PlayerEnrolled(EventData):
    kind = "player_enrolled"
    player: int


class PlayerAmended(EventData):
    """`fields` names the details that changed, and never gives them."""

    kind = "player_amended"
    player: int
    fields: list[str]


class PlayersMerged(EventData):
    kind = "players_merged"
    player: int
    into: int


class MergeUndone(EventData):
    kind = "merge_undone"
    player: int
    parted_from: int
    reason: str
    approved_by: str


class ExclusionAdded(EventData):
    kind = "exclusion_added"
    exclusion: int
    player: int


class ExclusionLifted(EventData):
    kind = "exclusion_lifted"
    exclusion: int


class ExclusionsImported(EventData):
    kind = "exclusions_imported"
    added: int
    file_hash: str


class NamesakeCleared(EventData):
    kind = "namesake_cleared"
    exclusion: int
    player: int


class CashPaidOut(EventData):
    kind = "cash_paid_out"
    entry: int
    player: int
    amount: Cents


class CashOutVoided(EventData):
    kind = "cash_out_voided"
    entry: int


class IdentityChecked(EventData):
    kind = "identity_checked"
    check: int
    player: int


class IdentityCheckWithdrawn(EventData):
    kind = "identity_check_withdrawn"
    bundle_format = 2
    check: int


class ListReplaced(EventData):
    kind = "list_replaced"
    bundle_format = 2
    list_import: int
    dropped: int
    file_hash: str


class ListImportUndone(EventData):
    kind = "list_import_undone"
    bundle_format = 2
    list_import: int


class MatchDecided(EventData):
    kind = "match_decided"
    bundle_format = 2
    match: int
    exclusion: int
    player: int
    confirmed: bool


class MatchReopened(EventData):
    kind = "match_reopened"
    bundle_format = 2
    match: int


class ChipsWithheld(EventData):
    kind = "chips_withheld"
    bundle_format = 2
    withholding: int
    player: int
    amount: Cents


class WithholdingVoided(EventData):
    kind = "withholding_voided"
    bundle_format = 2
    withholding: int

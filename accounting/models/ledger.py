"""The double-entry ledger. PostgreSQL keeps the balances, so none can change without an entry."""

from django.db import models
from django.db.models import F, Q

from accounting.models.shifts import Shift, Tray
from accounting.triggers import Trigger, append_only, frozen_with_day, never_removed, refuse


class Account(models.Model):
    """A place at one table where chips or cash can be. A table's balances sum to zero."""

    class Kind(models.TextChoices):
        TRAY = "tray"
        DROP = "drop"
        ESCROW = "escrow"
        STACK = "stack"
        TIPS = "tips"
        CAGE = "cage"
        OUTSIDE = "outside"
        OVER_SHORT = "over_short"
        RECEIVABLE = "receivable"
        WRITE_OFF = "write_off"
        RATED_WIN = "rated_win"
        MARKERS = "markers"
        CAGE_MARKERS = "cage_markers"
        JACKPOT = "jackpot"
        JACKPOT_COST = "jackpot_cost"
        AWARDS_OWED = "awards_owed"

    tray = models.ForeignKey(Tray, models.PROTECT, related_name="accounts", db_index=False)
    kind = models.TextField(choices=Kind)
    seat = models.PositiveSmallIntegerField(default=0, help_text="0 unless it is a stack.")
    balance = models.BigIntegerField(default=0)

    class Meta:
        constraints = [
            models.UniqueConstraint(name="account_place", fields=["tray", "kind", "seat"]),
            models.CheckConstraint(
                name="account_not_overdrawn",
                condition=Q(balance__gte=0) | ~Q(kind__in=["stack", "escrow", "drop", "tips"]),
            ),
            never_removed("account"),
            Trigger(
                name="account_follows_transfers",
                event="BEFORE INSERT OR UPDATE",
                body=refuse(
                    "a balance changes only by a transfer",
                    when="(TG_OP = 'UPDATE' OR NEW.balance <> 0) AND pg_trigger_depth() < 2",
                ),
            ),
        ]


_APPLY_TRANSFERS = (
    refuse(
        "a transfer stays within the accounts of its table",
        when="""EXISTS (
        SELECT FROM posted
        WHERE tray_id <> (SELECT tray_id FROM accounting_account WHERE id = source_id)
           OR tray_id <> (SELECT tray_id FROM accounting_account WHERE id = destination_id)
    )""",
    )
    + """
    UPDATE accounting_account
    SET balance = balance + (
        SELECT sum(CASE accounting_account.id WHEN destination_id THEN amount ELSE -amount END)
        FROM posted WHERE accounting_account.id IN (source_id, destination_id)
    )
    WHERE id = ANY (ARRAY(SELECT source_id FROM posted UNION SELECT destination_id FROM posted));
"""
)


class Transfer(models.Model):
    """One positive amount from one account (the credit) to another (the debit)."""

    class Kind(models.TextChoices):
        OPENING_BANK = "opening_bank"
        FILL = "fill"
        CREDIT = "credit"
        COUNT_DIFFERENCE = "count_difference"
        DROP_PULLED = "drop_pulled"
        CASH_IN = "cash_in"
        CHIPS_SOLD = "chips_sold"
        CHIPS_BROUGHT = "chips_brought"
        CHIPS_TAKEN = "chips_taken"
        TIP = "tip"
        STAKE = "stake"
        STAKE_RETURNED = "stake_returned"
        SETTLEMENT = "settlement"
        MISPAY = "mispay"
        CORRECTION = "correction"
        AMENDMENT = "amendment"
        UNRECORDED_PLAY = "unrecorded_play"
        RECEIVABLE_SETTLED = "receivable_settled"
        MARKER_LENT = "marker_lent"
        MARKER_CASH = "marker_cash"
        MARKER_CHIPS = "marker_chips"
        MARKER_CUSTODY = "marker_custody"
        JACKPOT_CONTRIBUTION = "jackpot_contribution"
        JACKPOT_SEED = "jackpot_seed"
        JACKPOT_AWARD = "jackpot_award"
        AWARD_HELD = "award_held"
        AWARD_PAID = "award_paid"

    tray = models.ForeignKey(Tray, models.PROTECT, related_name="+", db_index=False)
    shift = models.ForeignKey(Shift, models.PROTECT, related_name="+", null=True, db_index=False)
    gaming_day = models.DateField()
    at = models.DateTimeField()
    kind = models.TextField(choices=Kind)
    source = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    destination = models.ForeignKey(Account, models.PROTECT, related_name="+", db_index=False)
    amount = models.BigIntegerField()
    round_number = models.PositiveIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    bet_type = models.TextField(null=True)
    slip_number = models.PositiveIntegerField(null=True)
    reverses = models.ForeignKey(
        "self", models.PROTECT, related_name="+", null=True, db_index=False
    )
    amends = models.PositiveBigIntegerField(
        null=True, help_text="For a later difference, the entry's number in the table's log."
    )

    class Meta:
        indexes = [
            models.Index(
                name="transfer_outside_shifts", fields=["gaming_day"], condition=Q(shift=None)
            ),
            models.Index(
                name="transfer_amending_slip",
                fields=["slip_number"],
                condition=Q(amends__isnull=False),
            ),
            models.Index(
                name="transfer_to_jackpots",
                fields=["gaming_day"],
                condition=Q(kind__in=["jackpot_contribution", "jackpot_seed"]),
            ),
            models.Index(name="transfer_by_round", fields=["tray", "round_number"]),
            models.Index(name="transfer_by_day", fields=["gaming_day", "tray"]),
            models.Index(
                name="transfer_outside_rounds", fields=["shift"], condition=Q(round_number=None)
            ),
        ]
        constraints = [
            models.CheckConstraint(name="transfer_is_positive", condition=Q(amount__gt=0)),
            models.CheckConstraint(
                name="transfer_has_two_sides", condition=~Q(source=F("destination"))
            ),
            models.UniqueConstraint(
                name="transfer_reversed_once", fields=["reverses"], condition=~Q(reverses=None)
            ),
            append_only("transfer"),
            frozen_with_day("transfer"),
            Trigger(
                name="transfer_moves_balances",
                event="AFTER INSERT",
                scope="REFERENCING NEW TABLE AS posted FOR EACH STATEMENT",
                body=_APPLY_TRANSFERS,
            ),
        ]

"""An alert is raised by the system and reviewed by a person. Both stay on record."""

from django.db import models
from django.db.models import Q

from accounting.triggers import write_once


class Alert(models.Model):
    class Kind(models.TextChoices):
        FLOOR_CALLED = "floor_called"
        LOW_TRAY = "low_tray"
        OPENER_DIFFERS = "opener_differs"
        CLOSER_DIFFERS = "closer_differs"
        LARGE_AWARD = "large_award"
        ROUND_STUCK = "round_stuck"
        ROUND_VOIDED = "round_voided"
        ROUND_CORRECTED = "round_corrected"
        BUY_IN_CORRECTED = "buy_in_corrected"
        PLAY_CUT = "play_cut"
        MISPAY = "mispay"
        SLIP_VOIDED = "slip_voided"
        PAPER_SLIP = "paper_slip"
        DROP_RECOUNTED = "drop_recounted"
        RULE_SET_OVERRIDE = "rule_set_override"
        EXCLUDED_PLAYER = "excluded_player"
        CASH_THRESHOLD = "cash_threshold"
        CASH_OUT_VOIDED = "cash_out_voided"
        SECRET_LOST = "secret_lost"
        CLOCK_JUMPED = "clock_jumped"
        STAMPS_OVERDUE = "stamps_overdue"
        ENTRY_AMENDED = "entry_amended"
        PLAY_CHANGED = "play_changed"
        PAPER_RECORD = "paper_record"
        SLIP_DISPUTED = "slip_disputed"
        RECEIVABLE_WRITTEN_OFF = "receivable_written_off"
        PLAYERS_PARTED = "players_parted"
        POSSIBLE_MATCH = "possible_match"
        UNDER_AGE = "under_age"
        LIST_CHANGED = "list_changed"
        WITHHOLDING = "withholding"
        IDENTITY_LACKING = "identity_lacking"
        SEATED_TWICE = "seated_twice"
        OVER_CREDIT_LINE = "over_credit_line"
        HAND_PAY_UNDONE = "hand_pay_undone"
        JACKPOT_CHANGED = "jackpot_changed"
        METER_ABOVE_BREAK_EVEN = "meter_above_break_even"
        WEBHOOK_FAILING = "webhook_failing"
        WEBHOOK_STOPPED = "webhook_stopped"
        NOTICE_FAILING = "notice_failing"

    kind = models.TextField(choices=Kind)
    gaming_day = models.DateField(db_index=True)
    raised_at = models.DateTimeField()
    detail = models.TextField(
        help_text="Names no player: more roles read alerts than may see names."
    )
    table = models.TextField(null=True)
    round_number = models.PositiveIntegerField(null=True)
    seat = models.PositiveSmallIntegerField(null=True)
    player_id = models.BigIntegerField(null=True)
    amount = models.BigIntegerField(null=True)
    signers = models.JSONField(null=True, help_text="Who made or co-signed what it reports.")
    reviewed_by = models.TextField(null=True)
    reviewed_at = models.DateTimeField(null=True)
    review_note = models.TextField(null=True)

    class Meta:
        indexes = [
            models.Index(name="alert_unreviewed", fields=["table"], condition=Q(reviewed_at=None))
        ]
        constraints = [*write_once("alert")]

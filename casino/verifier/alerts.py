"""Checking that each exception raised its alert, and was reviewed before the day closed."""

from typing import NamedTuple

from casino.audit.events import amendments, downtime, jackpots, paperwork, play
from casino.audit.events.declaring import EventData
from casino.audit.events.house import AlertReviewed
from casino.audit.events.receivables import ReceivableSettled
from casino.audit.events.seats import BuyInCorrected
from casino.audit.events.terms import AlertRaised
from casino.audit.hashing import CASINO_CHAIN, Entry
from casino.verifier.faults import require


class Due(NamedTuple):
    """An alert that an event calls for."""

    alert_kind: str
    is_of_its_day: bool = True
    """If false, the alert may belong to the earlier day that the event puts right."""


def alert_due(event: EventData) -> Due | None:
    match event:
        case play.RoundVoided(approved_by=str()):
            return Due("round_voided")
        case play.DecisionTakenBack(approved_by=str()) | play.LateWagersPlaced():
            return Due("play_changed")
        case paperwork.ShiftOpened() if event.difference:
            return Due("opener_differs")
        case paperwork.DropCounted(count="recount"):
            return Due("drop_recounted", is_of_its_day=False)
        case ReceivableSettled(how="written_off"):
            return Due("receivable_written_off")
        case amendments.Amended():
            return Due("entry_amended", is_of_its_day=False)
    return _ALWAYS.get(type(event))


_ALWAYS: dict[type[EventData], Due] = {
    play.PlayCut: Due("play_cut"),
    play.SecretLost: Due("secret_lost"),
    play.MispayRecorded: Due("mispay"),
    play.CorrectionRecorded: Due("round_corrected"),
    BuyInCorrected: Due("buy_in_corrected"),
    jackpots.HandPayTakenBack: Due("hand_pay_undone"),
    paperwork.SlipVoided: Due("slip_voided", is_of_its_day=False),
    paperwork.PaperSlipEntered: Due("paper_slip", is_of_its_day=False),
    downtime.PaperRecordEntered: Due("paper_record", is_of_its_day=False),
}


class Alerts:
    """Gathers alerts from every log and reviews from the casino's. `finish` matches them."""

    def __init__(self) -> None:
        self._raised: dict[int, tuple[str, str]] = {}
        """By alert number, the alert's kind and the log that raised it."""
        self._reviews: dict[int, tuple[Entry, AlertReviewed]] = {}
        self._signers: dict[int, set[str]] = {}
        self._of_the_day: list[int] = []

    def raised(self, entry: Entry, alert: AlertRaised) -> None:
        require(alert.alert not in self._raised, entry, "has the number of another alert")
        self._raised[alert.alert] = alert.alert_kind, entry["chain"]

    def is_an_exception(self, alert: int, signers: set[str], *, of_the_day: bool) -> None:
        self._signers[alert] = signers
        self._of_the_day += [alert] * of_the_day

    def reviewed(self, entry: Entry, review: AlertReviewed) -> None:
        require(review.alert not in self._reviews, entry, "reviews an alert twice")
        self._reviews[review.alert] = entry, review

    def finish(self, closing: Entry | None) -> None:
        for number, (entry, review) in self._reviews.items():
            kind, log = self._raised.get(number, (review.alert_kind, CASINO_CHAIN))
            fits = kind == review.alert_kind and log in (review.table, CASINO_CHAIN)
            require(fits, entry, "is wrong about the alert that it reviews")
            is_own = entry["actor"] in self._signers.get(number, ())
            require(review.own or not is_own, entry, "hides that its reviewer signed for it")
        if closing:
            self._require_reviews_before(closing)

    def _require_reviews_before(self, closing: Entry) -> None:
        for number in self._of_the_day:
            review = self._reviews.get(number)
            in_time = review and review[0]["number"] < closing["number"]
            require(in_time, closing, f"closes the day with alert {number} unreviewed")

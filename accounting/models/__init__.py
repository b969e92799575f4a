from accounting.models.adjustments import Adjustment
from accounting.models.chart import ChartLine
from accounting.models.days import ClosedDay, ClosingBalance, HouseTerms
from accounting.models.findings import Explanation, Finding, Reconciliation
from accounting.models.jackpots import Feed, HandPay, Jackpot
from accounting.models.ledger import Account, Transfer
from accounting.models.markers import CreditLine, Handover, Loan, Marker
from accounting.models.restatements import Restatement
from accounting.models.shifts import DropCount, Placement, Shift, ShiftName, Tray, TrayCount
from accounting.models.slips import Signature, Slip
from accounting.models.totals import StakeTotal, WinTotal

__all__ = [
    "Account",
    "Adjustment",
    "ChartLine",
    "ClosedDay",
    "ClosingBalance",
    "CreditLine",
    "DropCount",
    "Explanation",
    "Feed",
    "Finding",
    "HandPay",
    "Handover",
    "HouseTerms",
    "Jackpot",
    "Loan",
    "Marker",
    "Placement",
    "Reconciliation",
    "Restatement",
    "Shift",
    "ShiftName",
    "Signature",
    "Slip",
    "StakeTotal",
    "Transfer",
    "Tray",
    "TrayCount",
    "WinTotal",
]

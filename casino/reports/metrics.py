"""Prometheus metrics, read from PostgreSQL at each scrape.

Play pays nothing for them, and every process gives the same figures, also after a restart.
"""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.db import connection
from django.db.models import Count, Max, Min
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric

from accounting.models import Reconciliation
from accounting.reconciliation import findings
from casino.alerts.models import Alert
from casino.audit import stamps
from casino.tables.models import Round, Table

QUANTILES = [0.5, 0.95, 0.99, 1.0]
RECENT = timedelta(minutes=5)
RECENT_ROUNDS_A_TABLE = 200

_SETTLEMENT_DELAYS = """
    SELECT percentile_disc(%s::float[])
        WITHIN GROUP (ORDER BY extract(epoch FROM ended_at - ready_at)::float)
    FROM tables_table, LATERAL (
        SELECT status, ready_at, ended_at FROM tables_round
        WHERE table_id = code ORDER BY number DESC LIMIT %s
    ) latest
    WHERE latest.status = 'settled' AND ended_at > %s
"""


def measure(now: datetime) -> Iterator[Metric]:
    yield _rounds()
    yield _settlement_latency(now)
    unresolved = Round.objects.filter(ended_at=None, status=Round.Status.RESOLVING)
    oldest = unresolved.aggregate(at=Min("ready_at"))["at"] or now
    yield GaugeMetricFamily(
        "casino_oldest_unresolved_round_seconds",
        "How long the oldest resolving round has waited.",
        max(0, (now - oldest).total_seconds()),
    )
    yield GaugeMetricFamily(
        "casino_open_discrepancies",
        "Findings with no approved explanation.",
        findings.unexplained().count(),
    )
    yield _unreviewed_alerts()
    yield from _last_reconciliation()
    if stamps.is_configured():
        yield GaugeMetricFamily(
            "casino_oldest_unstamped_checkpoint_seconds",
            "How long the oldest checkpoint that no outside timestamp fixes has waited.",
            max(0, (now - (stamps.backlog().since or now)).total_seconds()),
        )


def _rounds() -> Metric:
    """The rounds ended at each table, read from its last round's number, as there are no gaps."""
    rounds = CounterMetricFamily("casino_rounds", "Rounds settled or void.", labels=["table"])
    latest = Table.objects.order_by("code").values_list("code", "round__number", "round__ended_at")
    for code, number, ended_at in latest:
        rounds.add_metric([code], number - (ended_at is None) if number else 0)
    return rounds


def _settlement_latency(now: datetime) -> Metric:
    latency = GaugeMetricFamily(
        "casino_settlement_latency_seconds",
        "From a round's last decision or card until its settlement began, in the last 5 minutes.",
        labels=["quantile"],
    )
    with connection.cursor() as cursor:
        cursor.execute(_SETTLEMENT_DELAYS, [QUANTILES, RECENT_ROUNDS_A_TABLE, now - RECENT])
        [delays] = cursor.fetchone()
    for quantile, seconds in zip(QUANTILES, delays or (), strict=False):
        latency.add_metric([f"{quantile:g}"], seconds)
    return latency


def _unreviewed_alerts() -> Metric:
    alerts = GaugeMetricFamily(
        "casino_unreviewed_alerts", "Alerts that nobody has reviewed.", labels=["kind"]
    )
    counts = dict(Alert.objects.filter(reviewed_at=None).values_list("kind").annotate(Count("pk")))
    for kind in Alert.Kind.values:
        alerts.add_metric([kind], counts.get(kind, 0))
    return alerts


def _last_reconciliation() -> Iterator[Metric]:
    """When a reconciliation last finished, which shows whether the hourly schedule is alive."""
    if last := Reconciliation.objects.aggregate(at=Max("finished_at"))["at"]:
        yield GaugeMetricFamily(
            "casino_last_reconciliation_timestamp_seconds",
            "When a reconciliation last finished.",
            last.timestamp(),
        )

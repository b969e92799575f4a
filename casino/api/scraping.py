"""`GET /metrics`, for Prometheus and its own token.

It is middleware so that it comes before the redirect to HTTPS: Prometheus may ask each process
on the inner network. With no token set, there is no such address.
"""

import os
import socket
from collections.abc import Iterable, Iterator
from http import HTTPStatus

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

from casino.api.lanes import LANES
from casino.api.problems import problem
from casino.api.request_log import Respond
from casino.reports.metrics import measure

PATH = "/metrics"


class _Casino(Collector):
    def collect(self) -> Iterable[Metric]:
        try:
            metrics = list(measure(timezone.now()))
        except (OperationalError, InterfaceError):
            metrics = []
        up = GaugeMetricFamily("casino_database_up", "1 if PostgreSQL answers.", bool(metrics))
        return [up, *metrics, *_of_lanes()]


def _of_lanes() -> Iterator[Metric]:
    """The lanes' metrics. Unlike the others, they cover only the process that answers."""
    process = f"{socket.gethostname()}:{os.getpid()}"
    for kind, name, meaning, field in (
        (GaugeMetricFamily, "threads", "Requests that it can run at once.", "threads"),
        (GaugeMetricFamily, "requests", "Requests running or waiting.", "in_hand"),
        (CounterMetricFamily, "served", "Requests run.", "served"),
        (CounterMetricFamily, "refused", "Requests refused for want of room.", "refused"),
        (CounterMetricFamily, "wait_seconds", "Time that those run had waited.", "seconds_waited"),
    ):
        metric = kind(f"casino_lane_{name}", meaning, labels=("lane", "process"))
        for lane in LANES:
            metric.add_metric((lane.name, process), getattr(lane, field))
        yield metric


def serve_metrics(respond: Respond) -> Respond:
    def or_metrics(request: HttpRequest) -> HttpResponseBase:
        if request.path != PATH or request.method != "GET" or not settings.CASINO_METRICS_TOKEN:
            return respond(request)
        given = request.META.get("HTTP_AUTHORIZATION", "")
        if not constant_time_compare(given, f"Bearer {settings.CASINO_METRICS_TOKEN}"):
            detail = "Send CASINO_METRICS_TOKEN as a bearer token."
            return problem(HTTPStatus.UNAUTHORIZED, "invalid_token", detail)
        return HttpResponse(
            generate_latest(_Casino()), CONTENT_TYPE_LATEST, headers={"Cache-Control": "no-store"}
        )

    return or_metrics

"""`GET /metrics`, for Prometheus and its own token.

It is middleware so that it comes before the redirect to HTTPS: Prometheus may ask each process
on the inner network. With no token set, there is no such address.
"""

from collections.abc import Iterable
from http import HTTPStatus

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.http.response import HttpResponseBase
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from prometheus_client.core import GaugeMetricFamily, Metric
from prometheus_client.registry import Collector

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
        return [up, *metrics]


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

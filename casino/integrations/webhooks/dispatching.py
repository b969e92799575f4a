"""Keeping every webhook's deliveries going.

The thread that calls this does all the database work and never waits for a receiver. Each webhook
has threads of its own, so one that hangs holds up no other, and a log has one run at a time.
"""

import logging
from collections import defaultdict
from concurrent.futures import Future, ThreadPoolExecutor, wait
from datetime import datetime

from casino.integrations import following, retrying
from casino.integrations.models import Setback, Webhook
from casino.integrations.webhooks import outcomes
from casino.integrations.webhooks.messages import messages_of, trial_message
from casino.integrations.webhooks.runs import Run

POSTS_AT_ONCE = 4
"""The most posts under way to one webhook. Each is from a different log."""

logger = logging.getLogger(__name__)


class Courier:
    """The runs that one webhook has under way."""

    def __init__(self, webhook_id: int) -> None:
        self._webhook_id = webhook_id
        self._threads = ThreadPoolExecutor(POSTS_AT_ONCE)
        self._test_thread = ThreadPoolExecutor(1)
        self.under_way: dict[str | None, tuple[Run, Future[None]]] = {}

    def collect(self, now: datetime) -> None:
        ended = [run for run, work in self.under_way.values() if work.done()]
        if ended:
            outcomes.record(self._webhook_id, ended, now)
        for run in ended:
            if fault := self.under_way.pop(run.chain)[1].exception():
                logger.error("A run of webhook %s broke off", self._webhook_id, exc_info=fault)

    def send_next(self, webhook: Webhook, resting: set[str], now: datetime) -> None:
        """Call off outdated runs, and start new ones, except for logs `resting` before a retry."""
        is_active = webhook.status == Webhook.Status.ACTIVE
        for run, _ in self.under_way.values():
            if run.webhook.revision != webhook.revision or (run.chain and not is_active):
                run.called_off.set()
        if webhook.test_waiting and None not in self.under_way:
            self._start(Run(webhook, None, [trial_message(webhook, now)]), self._test_thread)
        room = following.MOST_LOGS - len(self.under_way)
        if not is_active or room <= 0:
            return
        busy = resting.union(filter(None, self.under_way))
        for chain, events, through in following.read(
            webhook.reader, webhook.kinds, but=busy, most_logs=room
        ):
            self._start(
                Run(webhook, chain, list(messages_of(webhook, events)), through), self._threads
            )

    def call_off(self) -> None:
        for run, _ in self.under_way.values():
            run.called_off.set()

    def dismiss(self) -> None:
        self.call_off()
        for threads in (self._threads, self._test_thread):
            threads.shutdown(wait=False)

    def _start(self, run: Run, threads: ThreadPoolExecutor) -> None:
        if run.messages:
            work = threads.submit(run.perform)
        else:  # It only moves the bookmark past events that were not asked for.
            work = Future()
            work.set_result(None)
        self.under_way[run.chain] = run, work


class Dispatcher:
    def __init__(self) -> None:
        self._couriers: dict[int, Courier] = {}

    @property
    def is_idle(self) -> bool:
        return not self._couriers

    def tick(self, now: datetime) -> None:
        """Record the runs that have ended, and start the next. With no webhook it is one query."""
        self.collect(now)
        webhooks = Webhook.objects.in_bulk()
        for removed in self._couriers.keys() - webhooks.keys():
            self._couriers.pop(removed).dismiss()
        resting = _resting(now) if webhooks else {}
        for pk, webhook in webhooks.items():
            if pk not in self._couriers:
                self._couriers[pk] = Courier(pk)
            self._couriers[pk].send_next(webhook, resting.get(pk, set()), now)

    def collect(self, now: datetime) -> None:
        for courier in self._couriers.values():
            courier.collect(now)

    def call_off(self) -> None:
        """Posts that have begun are finished, and no more are made until the next tick."""
        for courier in self._couriers.values():
            courier.call_off()

    def abandon(self) -> None:
        """Call off all runs and disregard their progress, so that their events are sent again."""
        self.call_off()
        for courier in self._couriers.values():
            for run, _ in courier.under_way.values():
                run.counts = False

    def wait(self, seconds: float) -> bool:
        """Wait up to `seconds` for the runs under way to end. False if there are none."""
        under_way = [
            work for each in self._couriers.values() for _, work in each.under_way.values()
        ]
        wait(under_way, seconds)
        return bool(under_way)


def _resting(now: datetime) -> dict[int, set[str]]:
    logs = defaultdict(set)
    for webhook, chain, retry_at in Setback.objects.values_list("webhook", "chain", "retry_at"):
        if not retrying.is_due(retry_at, now):
            logs[webhook].add(chain)
    return logs

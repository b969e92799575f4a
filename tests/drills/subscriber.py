"""Another system, which follows the tables by webhook while faults strike."""

from collections import defaultdict

from casino.audit.models import Event
from tests.running_casino import wait_for

KINDS = (
    *("player_seated", "stack_topped_up", "tip_given", "marker_issued", "marker_paid"),
    *("round_opened", "wagers_placed", "round_dealt", "round_settled", "round_amended"),
)


class Subscriber:
    def __init__(self, manager, receiver):
        self.receiver, self._manager = receiver, manager
        self._before = set(self._logged().values_list("digest", flat=True))
        manager.post("webhooks", url=receiver.url, kinds=KINDS)

    @property
    def webhook(self):
        [only] = self._manager.get("webhooks")["results"]
        return only

    @property
    def messages(self):
        """Each once, in the order of first arrival, as a receiver that keeps the ids has them."""
        return {post.headers["webhook-id"]: post.message for post in list(self.receiver.taken)}

    def check(self):
        """It has every event of its kinds, in each table's order, and none that the logs lack."""
        wait_for(lambda: not self.webhook["behind"], seconds=60)
        logged, told = defaultdict(list), defaultdict(list)
        for chain, digest in self._logged().values_list("chain", "digest"):
            if digest not in self._before:
                logged[chain].append(digest)
        for message in self.messages.values():
            told[message["data"]["chain"]].append(message["data"]["digest"])
        assert told == logged

    def _logged(self):
        return Event.objects.filter(kind__in=KINDS).order_by("number")

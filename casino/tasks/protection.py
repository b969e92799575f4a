"""Keeping the watch close behind play, on a queue of its own so that no export delays a flag."""

from django.utils import timezone

from casino.core import pacing
from casino.protection import watching
from casino.tasks.app import every


@every(seconds=5)
def watch_play() -> None:
    with pacing.giving_way(locks_nothing_of_plays=True):
        watching.catch_up(timezone.now(), seconds=20)

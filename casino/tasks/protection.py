"""Keeping the watch close behind play, on a queue of its own so that no export delays a flag."""

from django.utils import timezone

from casino.protection import watching
from casino.tasks.app import every


@every(seconds=5)
def watch_play() -> None:
    watching.catch_up(timezone.now(), seconds=20)

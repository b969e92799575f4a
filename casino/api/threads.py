"""The threads that do all database work in an API process. Each keeps one connection."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import close_old_connections

THREADS = 8

Result = TypeVar("Result")

_pool = ThreadPoolExecutor(THREADS, thread_name_prefix="api")


async def in_thread(work: Callable[[], Result]) -> Result:
    def with_sound_connection() -> Result:
        close_old_connections()
        return work()

    return await asyncio.get_running_loop().run_in_executor(_pool, with_sound_connection)

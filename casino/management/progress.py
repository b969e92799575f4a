"""A progress bar on standard error, which leaves standard output to results."""

from collections.abc import Iterator
from contextlib import contextmanager

from rich import progress as bars
from rich.console import Console

from casino.core.progress import Progress


@contextmanager
def progress_bar(description: str) -> Iterator[Progress]:
    """Yield a function to call with the work done and the work in all."""
    with bars.Progress(console=Console(stderr=True), redirect_stdout=False) as bar:
        task = bar.add_task(description, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)

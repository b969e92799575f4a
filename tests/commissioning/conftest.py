import io
import re
from textwrap import dedent

import pytest
from django.core.management import CommandError, call_command

from casino.audit.models import Event


class Setup:
    """Runs `casino setup` on a text, in a folder of its own."""

    def __init__(self, folder):
        self.folder = folder

    def __call__(self, text, *options, stdout=None):
        """What it printed."""
        (self.folder / "casino.toml").write_text(dedent(text), "utf-8")
        stdout = stdout or io.StringIO()
        call_command("setup", "casino.toml", *options, stdout=stdout)
        return stdout.getvalue()

    def faults(self, text, *options):
        """Its lines of faults. It must have changed nothing."""
        before = Event.objects.count()
        with pytest.raises(CommandError) as refusal:
            self(text, *options)
        assert (refusal.value.returncode, Event.objects.count()) == (2, before)
        return str(refusal.value).splitlines()[1:]

    def finds_the_marked_faults(self, text, *options):
        """Each line that ends in `#! words` has a fault with those words. No other has one."""
        marked = [
            (f"casino.toml:{number}", words.strip())
            for number, line in enumerate(text.splitlines(), start=1)
            for words in line.split("#!")[1:]
        ]
        found = [fault.split(": ", 1) for fault in self.faults(text, *options)]
        assert [place for place, _ in found] == [place for place, _ in marked], found
        for (_, detail), (_, words) in zip(found, marked, strict=True):
            assert words in detail

    @staticmethod
    def secrets(output):
        """Passwords by username, and codes by terminal."""
        return dict(re.findall(r"(?m)^  (\S+) +(\w+-\w+-\w+) ", output))


@pytest.fixture
def set_up(database, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Setup(tmp_path)

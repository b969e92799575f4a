"""Reading what an action left behind in the database."""

from contextlib import contextmanager

from django.db import connection

from casino.audit.models import Event


def every_row():
    """The whole database as a set of `table (values)`, with bytes in hexadecimal."""
    tables = connection.introspection.table_names()
    with connection.cursor() as cursor:
        cursor.execute(" UNION ALL ".join(f"SELECT '{t} ' || {t}::text FROM {t}" for t in tables))
        return {row for (row,) in cursor}


@contextmanager
def changing_nothing():
    before = every_row()
    yield
    assert every_row() ^ before == set()


def events(kind):
    return list(Event.objects.filter(kind=kind).order_by("chain", "number"))


def cause(problem):
    return problem["status"], problem["code"], problem["field"]

"""The tests' own database: connecting to it, and going round its triggers as only its owner can."""

import environ
from django.db import connection, transaction

from casino.core import house
from games.registry import SHIPPED
from games.rule_files import shipped_rules


def connect_to(server):
    """Point Django at a private server, keeping the settings' session options."""
    found = environ.Env.db_url_config(server.url)
    connection.settings_dict["OPTIONS"].update(found.pop("OPTIONS", {}))
    connection.settings_dict.update(found)


def tamper(sql, parameters=None):
    """Run SQL with every trigger off, as a dishonest administrator would. Return the row count."""
    with transaction.atomic(), connection.cursor() as cursor:
        cursor.execute("SET LOCAL session_replication_role = replica")
        cursor.execute(sql, parameters)
        return cursor.rowcount


def rows_of(*tables):
    """For `put_back`."""
    with connection.cursor() as cursor:
        cursor.execute(
            f"SELECT {', '.join(f'(SELECT json_agg(t)::text FROM {each} t)' for each in tables)}"
        )
        return dict(zip(tables, cursor.fetchone(), strict=True))


def put_back(rows):
    insert = "INSERT INTO {0} SELECT * FROM json_populate_recordset(NULL::{0}, %s)"
    tamper("; ".join(map(insert.format, rows)), list(rows.values()))


def empty_database():
    """Leave only the migrations and the shipped rule sets."""
    kept = ("django_migrations", "rule_sets_ruleset")
    tables = [name for name in connection.introspection.table_names() if name not in kept]
    tamper("; ".join(f"DELETE FROM {name}" for name in tables))
    shipped = [shipped_rules(name).content_hash for name in SHIPPED]
    tamper("DELETE FROM rule_sets_ruleset WHERE content_hash <> ALL(%s)", [shipped])
    house.reread_calendar()

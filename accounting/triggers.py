"""PostgreSQL triggers, declared among a model's constraints and migrated with them."""

from typing import Any

from django.db import models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from accounting.locks import DAY_ZERO, Lock


class Trigger(models.BaseConstraint):
    """A PL/pgSQL `body` that runs on `event`. Only the table's owner can switch it off."""

    def __init__(self, *, name: str, event: str, body: str, scope: str = "FOR EACH ROW") -> None:
        super().__init__(name=name)
        self.event, self.body, self.scope = event, " ".join(body.split()), scope

    def create_sql(self, model: Any, schema_editor: Any) -> Any:
        # A fixed search path keeps a temporary table from standing in for a real one.
        return (
            f"CREATE FUNCTION {self.name}() RETURNS trigger LANGUAGE plpgsql "
            f"SET search_path = public, pg_temp AS $$ BEGIN {self.body} "
            "RETURN coalesce(NEW, OLD); END $$; "
            f"CREATE TRIGGER {self.name} {self.event} ON {model._meta.db_table} {self.scope} "
            f"EXECUTE FUNCTION {self.name}()"
        )

    def constraint_sql(self, model: Any, schema_editor: BaseDatabaseSchemaEditor | None) -> Any:
        # A trigger cannot be part of CREATE TABLE, so it follows that statement.
        if schema_editor is not None:
            schema_editor.deferred_sql.append(self.create_sql(model, schema_editor))

    def remove_sql(self, model: Any, schema_editor: Any) -> Any:
        return f"DROP FUNCTION {self.name}() CASCADE"

    def validate(self, *args: Any, **kwargs: Any) -> None:
        """Do nothing: only the database can run a trigger."""

    def deconstruct(self) -> Any:
        path, args, kwargs = super().deconstruct()
        return path, args, {**kwargs, "event": self.event, "body": self.body, "scope": self.scope}

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Trigger) and self.deconstruct() == other.deconstruct()


def refuse(message: str, when: str = "true") -> str:
    """PL/pgSQL that fails as a broken constraint does. `%` stands for the table's name."""
    table = ", TG_TABLE_NAME" if "%" in message else ""
    return (
        f"IF {when} THEN RAISE EXCEPTION '{message}'{table} "
        "USING ERRCODE = 'integrity_constraint_violation'; END IF;"
    )


def append_only(name: str) -> Trigger:
    return _forbid(f"{name}_append_only", "UPDATE OR DELETE OR TRUNCATE")


def never_removed(name: str) -> Trigger:
    return _forbid(f"{name}_never_removed", "DELETE OR TRUNCATE")


def write_once(name: str) -> list[Trigger]:
    """Triggers that forbid deleting a row, and let a column change only from null to a value."""
    changed = """EXISTS (
        SELECT FROM jsonb_each(to_jsonb(OLD)) was
        WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key
    )"""
    body = refuse("% is history: a recorded value cannot change", when=changed)
    return [
        never_removed(name),
        Trigger(name=f"{name}_write_once", event="BEFORE UPDATE", body=body),
    ]


def frozen_with_day(name: str) -> Trigger:
    """A trigger that refuses writes to a closed gaming day.

    Its shared lock makes a close wait for writers.
    """
    day = "least(OLD.gaming_day, NEW.gaming_day)"
    closed = f"EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= {day})"
    lock = f"{Lock.GAMING_DAY:d}, {day} - DATE '{DAY_ZERO}'"
    return Trigger(
        name=f"{name}_frozen_with_day",
        event="BEFORE INSERT OR UPDATE",
        body=f"PERFORM pg_advisory_xact_lock_shared({lock}); "
        + refuse("% cannot change on a closed gaming day", when=closed),
    )


def _forbid(name: str, operations: str) -> Trigger:
    return Trigger(
        name=name,
        event=f"BEFORE {operations}",
        scope="FOR EACH STATEMENT",
        body=refuse("% is history: it cannot be changed or removed"),
    )

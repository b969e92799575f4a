"""What the application's database role may do, read off each model's own triggers.

It owns nothing, so it cannot alter a table or switch a trigger off.
"""

from django.apps import apps
from django.db import connection, transaction
from django.db.models import Model
from psycopg.sql import SQL, Identifier

from games.refusals import Invalid

_CAN_ACT_AS_OWNER = (
    "SELECT pg_has_role(oid, current_user, 'MEMBER') FROM pg_roles WHERE rolname = %s"
)
_FROM_NOTHING = (
    "REVOKE ALL ON ALL TABLES IN SCHEMA public FROM {role}",
    # A trigger on a table of its own, even a temporary one, could pass for one of ours.
    "REVOKE ALL ON DATABASE {database} FROM PUBLIC, {role}",
    "REVOKE CREATE ON SCHEMA public FROM PUBLIC, {role}",
    "GRANT CONNECT ON DATABASE {database} TO {role}",
    "GRANT USAGE ON SCHEMA public TO {role}",
    # For backups.
    "GRANT SELECT ON django_migrations TO {role}",
    "GRANT SELECT ON ALL SEQUENCES IN SCHEMA public TO {role}",
)


@transaction.atomic
def grant_to(role: str) -> None:
    """Run as the owner, after every migration."""
    with connection.cursor() as cursor:
        cursor.execute(_CAN_ACT_AS_OWNER, [role])
        if cursor.fetchone() != (False,):
            raise Invalid(
                "unfit_role",
                f"The role {role} must exist, and be neither a superuser nor the tables' owner "
                "or a member of it. See deploy/roles.sql.",
            )
        names = {
            "role": Identifier(role),
            "database": Identifier(connection.connection.info.dbname),
        }
        for statement in _FROM_NOTHING:
            cursor.execute(SQL(statement).format(**names).as_string())
        for model in apps.get_models(include_auto_created=True):
            grant = SQL(f"GRANT {_privileges(model)} ON {model._meta.db_table} TO {{role}}")
            cursor.execute(grant.format(**names).as_string())


def _privileges(model: type[Model]) -> str:
    rules = [constraint.name for constraint in model._meta.constraints]
    if any(rule.endswith("_append_only") for rule in rules):
        # Locking a row takes UPDATE on one column. The trigger still refuses any change.
        return f'SELECT, INSERT, UPDATE ("{model._meta.concrete_fields[0].column}")'
    if any(rule.endswith("_never_removed") for rule in rules):
        return "SELECT, INSERT, UPDATE"
    return "SELECT, INSERT, UPDATE, DELETE"

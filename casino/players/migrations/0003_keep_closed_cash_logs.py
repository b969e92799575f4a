from django.conf import settings
from django.db import migrations

# Days that closed before their lines were kept are taken as they stand.
KEEP_CLOSED_DAYS = """
    INSERT INTO players_closedcashline
        (gaming_day, player_id, name, tables, cash_in, cash_out, flagged, identity_check_id)
    SELECT gaming_day, person, coalesce(player.name, player.description), tables, cash_in, cash_out,
        greatest(cash_in, cash_out) > %(above)s,
        (
            SELECT max(seen.id) FROM players_identitycheck seen
            JOIN players_player record ON record.id = seen.player_id
            WHERE seen.gaming_day = totals.gaming_day
                AND coalesce(record.merged_into_id, record.id) = person
        )
    FROM (
        SELECT gaming_day, coalesce(merged_into_id, player_id) AS person,
            coalesce(jsonb_agg(DISTINCT "table") FILTER (WHERE "table" IS NOT NULL), '[]') AS tables,
            coalesce(sum(amount) FILTER (WHERE direction = 'in'), 0) AS cash_in,
            coalesce(sum(amount) FILTER (WHERE direction = 'out'), 0) AS cash_out
        FROM players_cashentry JOIN players_player ON players_player.id = player_id
        WHERE voided_at IS NULL AND gaming_day <= (SELECT max(gaming_day) FROM accounting_closedday)
        GROUP BY 1, 2
    ) totals JOIN players_player player ON player.id = person
    WHERE greatest(cash_in, cash_out) >= least(%(above)s + 1, %(log_from)s)
"""


def keep_closed_days(apps, schema_editor):
    figures = {"above": settings.CASINO_CASH_REPORT_ABOVE, "log_from": settings.CASINO_CASH_LOG_FROM}
    with schema_editor.connection.cursor() as cursor:
        cursor.execute(KEEP_CLOSED_DAYS, figures)


class Migration(migrations.Migration):
    dependencies = [("players", "0002_closed_cash_lines"), ("accounting", "0001_initial")]

    operations = [migrations.RunPython(keep_closed_days, migrations.RunPython.noop)]

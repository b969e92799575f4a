from django.db import migrations

_ADD = """
    INSERT INTO accounting_account (tray_id, kind, seat, balance)
    SELECT tray.id, kind, 0, 0
    FROM accounting_tray tray, unnest(ARRAY['jackpot', 'jackpot_cost', 'awards_owed']) kind
    ORDER BY tray.id
    ON CONFLICT DO NOTHING
"""


class Migration(migrations.Migration):
    dependencies = [("accounting", "0008_jackpots")]
    operations = [migrations.RunSQL(_ADD, migrations.RunSQL.noop)]

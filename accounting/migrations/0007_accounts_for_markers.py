from django.db import migrations

_ADD = """
    INSERT INTO accounting_account (tray_id, kind, seat, balance)
    SELECT tray.id, kind, 0, 0
    FROM accounting_tray tray, unnest(ARRAY['rated_win', 'markers', 'cage_markers']) kind
    ORDER BY tray.id
    ON CONFLICT DO NOTHING
"""


class Migration(migrations.Migration):
    dependencies = [("accounting", "0006_whole_pit")]
    operations = [migrations.RunSQL(_ADD, migrations.RunSQL.noop)]

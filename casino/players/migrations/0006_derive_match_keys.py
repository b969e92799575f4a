from django.db import migrations

from casino.players.matching.keys import keys_of
from casino.players.matching.likeness import Person

BATCH_ROWS = 2_000


def derive(apps, schema_editor):
    for name in ("Player", "Exclusion"):
        model = apps.get_model("players", name)
        waiting = model.objects.filter(name__isnull=False, match_keys=None).order_by("pk")
        update = f"UPDATE {model._meta.db_table} SET match_keys = %s::int[] WHERE id = %s"
        last = 0
        while rows := list(waiting.filter(pk__gt=last).values_list("pk", "name", "date_of_birth")[:BATCH_ROWS]):
            keyed = [(keys_of(Person.of(*particulars)).stored, pk) for pk, *particulars in rows]
            with schema_editor.connection.cursor() as cursor:
                cursor.executemany(update, keyed)
            last = rows[-1][0]


class Migration(migrations.Migration):
    dependencies = [("players", "0005_screening")]

    operations = [migrations.RunPython(derive, migrations.RunPython.noop)]

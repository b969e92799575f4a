import accounting.triggers
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='StoredAnswer',
            fields=[
                ('pk', models.CompositePrimaryKey('username', 'key', blank=True, editable=False, primary_key=True, serialize=False)),
                ('username', models.TextField()),
                ('key', models.TextField()),
                ('fingerprint', models.TextField()),
                ('sealed', models.BinaryField(help_text='Encrypted, because an answer may show live cards.')),
                ('stored_at', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name='WrongPasswords',
            fields=[
                ('source', models.TextField(primary_key=True, serialize=False)),
                ('count', models.PositiveIntegerField(default=0)),
                ('since', models.DateTimeField(db_index=True)),
            ],
        ),
        migrations.CreateModel(
            name='Member',
            fields=[
                ('username', models.TextField(primary_key=True, serialize=False)),
                ('name', models.TextField()),
                ('role', models.TextField(choices=[('dealer', 'Dealer'), ('pit_boss', 'Pit Boss'), ('cashier', 'Cashier'), ('runner', 'Runner'), ('counter', 'Counter'), ('auditor', 'Auditor'), ('regulator', 'Regulator'), ('manager', 'Manager')])),
                ('password_hash', models.TextField()),
                ('active', models.BooleanField(default=True)),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='member_never_removed', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='Terminal',
            fields=[
                ('name', models.TextField(primary_key=True, serialize=False)),
                ('table_code', models.TextField()),
                ('key_digest', models.TextField(unique=True)),
                ('active', models.BooleanField(default=True)),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='terminal_never_removed', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='Token',
            fields=[
                ('digest', models.TextField(primary_key=True, serialize=False)),
                ('expires_at', models.DateTimeField()),
                ('member', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='tokens', to='staff.member')),
                ('terminal', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='tokens', to='staff.terminal')),
            ],
        ),
    ]

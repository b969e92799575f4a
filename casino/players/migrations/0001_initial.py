import accounting.triggers
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Exclusion',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.TextField(null=True)),
                ('date_of_birth', models.DateField(null=True)),
                ('card_number', models.TextField(null=True)),
                ('name_key', models.TextField(null=True)),
                ('card_key', models.TextField(null=True)),
                ('kind', models.TextField(choices=[('self_excluded', 'Self Excluded'), ('barred', 'Barred')])),
                ('starts_on', models.DateField(help_text='Null: at once.', null=True)),
                ('ends_on', models.DateField(help_text='The last day. Null: until lifted.', null=True)),
                ('note', models.TextField(null=True)),
                ('fingerprint', models.TextField(help_text="Of a list's row, so it is taken once.", null=True)),
                ('added_by', models.TextField()),
                ('added_at', models.DateTimeField()),
                ('lifted_by', models.TextField(null=True)),
                ('lifted_at', models.DateTimeField(null=True)),
                ('lift_reason', models.TextField(null=True)),
            ],
        ),
        migrations.CreateModel(
            name='Player',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('name', models.TextField(null=True)),
                ('date_of_birth', models.DateField(null=True)),
                ('card_number', models.TextField(null=True)),
                ('name_key', models.TextField(null=True)),
                ('card_key', models.TextField(null=True)),
                ('created_at', models.DateTimeField()),
                ('description', models.TextField(null=True)),
                ('search_text', models.TextField(help_text='The words of the name and description.', null=True)),
                ('merged_into', models.ForeignKey(help_text='Always a record that is not itself merged, so one step finds the person.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='players.player')),
            ],
        ),
        migrations.CreateModel(
            name='Namesake',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('reason', models.TextField()),
                ('cleared_by', models.TextField()),
                ('cleared_at', models.DateTimeField()),
                ('exclusion', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='players.exclusion')),
                ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='players.player')),
            ],
        ),
        migrations.CreateModel(
            name='IdentityCheck',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField(db_index=True)),
                ('document', models.TextField()),
                ('checked_by', models.TextField()),
                ('checked_at', models.DateTimeField()),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='players.player')),
            ],
        ),
        migrations.AddField(
            model_name='exclusion',
            name='player',
            field=models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='players.player'),
        ),
        migrations.CreateModel(
            name='CashEntry',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('direction', models.TextField(choices=[('in', 'In'), ('out', 'Out')])),
                ('amount', models.BigIntegerField()),
                ('gaming_day', models.DateField(db_index=True)),
                ('at', models.DateTimeField()),
                ('table', models.TextField(help_text='Null at the cage.', null=True)),
                ('recorded_by', models.TextField()),
                ('voided_by', models.TextField(null=True)),
                ('voided_at', models.DateTimeField(null=True)),
                ('void_reason', models.TextField(null=True)),
                ('player', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='players.player')),
            ],
        ),
        migrations.AddIndex(
            model_name='player',
            index=models.Index(condition=models.Q(('name_key__isnull', False)), fields=['name_key'], name='player_name_key'),
        ),
        migrations.AddIndex(
            model_name='player',
            index=models.Index(condition=models.Q(('date_of_birth__isnull', False)), fields=['date_of_birth'], name='player_date_of_birth'),
        ),
        migrations.AddIndex(
            model_name='player',
            index=models.Index(condition=models.Q(('merged_into', None), ('search_text__isnull', False)), fields=['id'], include=('search_text',), name='player_searchable'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='player_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.UniqueConstraint(fields=('card_key',), name='one_player_a_card'),
        ),
        migrations.AddConstraint(
            model_name='player',
            constraint=models.CheckConstraint(condition=models.Q(('merged_into', models.F('id')), _negated=True), name='not_merged_into_self'),
        ),
        migrations.AddConstraint(
            model_name='namesake',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='namesake_append_only', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='namesake',
            constraint=models.UniqueConstraint(fields=('exclusion', 'player'), name='cleared_once'),
        ),
        migrations.AddConstraint(
            model_name='identitycheck',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='identity_check_append_only', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddIndex(
            model_name='exclusion',
            index=models.Index(condition=models.Q(('name_key__isnull', False)), fields=['name_key'], name='exclusion_name_key'),
        ),
        migrations.AddIndex(
            model_name='exclusion',
            index=models.Index(condition=models.Q(('date_of_birth__isnull', False)), fields=['date_of_birth'], name='exclusion_date_of_birth'),
        ),
        migrations.AddIndex(
            model_name='exclusion',
            index=models.Index(fields=['card_key'], name='exclusion_card_key'),
        ),
        migrations.AddConstraint(
            model_name='exclusion',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='exclusion_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='exclusion',
            constraint=accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='exclusion_write_once', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='exclusion',
            constraint=models.UniqueConstraint(fields=('fingerprint',), name='listed_once'),
        ),
        migrations.AddConstraint(
            model_name='exclusion',
            constraint=models.CheckConstraint(condition=models.Q(('ends_on__gte', models.F('starts_on'))), name='exclusion_ends_after_start'),
        ),
        migrations.AddIndex(
            model_name='cashentry',
            index=models.Index(fields=['player', 'gaming_day'], name='cash_of_player'),
        ),
        migrations.AddConstraint(
            model_name='cashentry',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='cash_entry_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='cashentry',
            constraint=accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='cash_entry_write_once', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='cashentry',
            constraint=models.CheckConstraint(condition=models.Q(('amount__gt', 0)), name='cash_is_positive'),
        ),
    ]

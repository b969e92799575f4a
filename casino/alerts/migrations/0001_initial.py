import accounting.triggers
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Alert',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.TextField(choices=[('floor_called', 'Floor Called'), ('low_tray', 'Low Tray'), ('opener_differs', 'Opener Differs'), ('closer_differs', 'Closer Differs'), ('large_award', 'Large Award'), ('round_stuck', 'Round Stuck'), ('round_voided', 'Round Voided'), ('round_corrected', 'Round Corrected'), ('buy_in_corrected', 'Buy In Corrected'), ('play_cut', 'Play Cut'), ('mispay', 'Mispay'), ('slip_voided', 'Slip Voided'), ('paper_slip', 'Paper Slip'), ('drop_recounted', 'Drop Recounted'), ('rule_set_override', 'Rule Set Override'), ('excluded_player', 'Excluded Player'), ('cash_threshold', 'Cash Threshold')])),
                ('gaming_day', models.DateField(db_index=True)),
                ('raised_at', models.DateTimeField()),
                ('detail', models.TextField(help_text='Names no player: more roles read alerts than may see names.')),
                ('table', models.TextField(null=True)),
                ('round_number', models.PositiveIntegerField(null=True)),
                ('seat', models.PositiveSmallIntegerField(null=True)),
                ('player_id', models.BigIntegerField(null=True)),
                ('amount', models.BigIntegerField(null=True)),
                ('reviewed_by', models.TextField(null=True)),
                ('reviewed_at', models.DateTimeField(null=True)),
                ('review_note', models.TextField(null=True)),
            ],
            options={
                'indexes': [models.Index(condition=models.Q(('reviewed_at', None)), fields=['table'], name='alert_unreviewed')],
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='alert_never_removed', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='alert_write_once', scope='FOR EACH ROW')],
            },
        ),
    ]

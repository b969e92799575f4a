import accounting.triggers
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Chain',
            fields=[
                ('name', models.TextField(primary_key=True, serialize=False)),
                ('length', models.PositiveBigIntegerField(default=0)),
                ('head', models.TextField(default='0000000000000000000000000000000000000000000000000000000000000000')),
                ('gaming_day', models.DateField(help_text='Of the last event.', null=True)),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='chain_never_removed', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="IF pg_trigger_depth() < 2 THEN RAISE EXCEPTION 'a chain moves only by an event' USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='chain_follows_events', scope='FOR EACH ROW')],
            },
        ),
        migrations.CreateModel(
            name='Checkpoint',
            fields=[
                ('number', models.PositiveIntegerField(primary_key=True, serialize=False)),
                ('previous', models.TextField()),
                ('at', models.DateTimeField(db_index=True)),
                ('reason', models.TextField(choices=[('schedule', 'Schedule'), ('day_closed', 'Day Closed'), ('request', 'Request')])),
                ('closed_day', models.DateField(help_text='The day that it closes.', null=True, unique=True)),
                ('heads', models.JSONField()),
                ('heads_digest', models.TextField()),
                ('public_key', models.TextField()),
                ('signature', models.TextField()),
                ('digest', models.TextField()),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='checkpoint_append_only', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='Event',
            fields=[
                ('pk', models.CompositePrimaryKey('chain_id', 'number', blank=True, editable=False, primary_key=True, serialize=False)),
                ('number', models.PositiveBigIntegerField()),
                ('kind', models.TextField()),
                ('at', models.DateTimeField()),
                ('gaming_day', models.DateField(help_text='Never goes back, so a day is one stretch of a chain.')),
                ('actor', models.TextField()),
                ('terminal', models.TextField(null=True)),
                ('round_number', models.PositiveIntegerField(null=True)),
                ('data', models.JSONField()),
                ('previous', models.TextField()),
                ('digest', models.TextField()),
                ('chain', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='events', to='audit.chain')),
            ],
            options={
                'indexes': [models.Index(fields=['gaming_day', 'chain'], name='event_by_day'), models.Index(condition=models.Q(('round_number', None), _negated=True), fields=['chain', 'round_number'], name='event_by_round')],
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='event_append_only', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="UPDATE audit_chain SET length = NEW.number, head = NEW.digest, gaming_day = NEW.gaming_day WHERE name = NEW.chain_id AND length = NEW.number - 1 AND head = NEW.previous; IF NOT FOUND THEN RAISE EXCEPTION 'an event must follow the head of its chain' USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT', name='event_extends_chain', scope='FOR EACH ROW')],
            },
        ),
    ]

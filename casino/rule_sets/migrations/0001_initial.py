import accounting.triggers
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='RuleSet',
            fields=[
                ('content_hash', models.TextField(primary_key=True, serialize=False)),
                ('name', models.TextField()),
                ('version', models.PositiveIntegerField()),
                ('document', models.JSONField()),
                ('par_sheet', models.JSONField(null=True)),
                ('uploaded_by', models.TextField()),
                ('uploaded_at', models.DateTimeField()),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='rule_set_never_removed', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='rule_set_write_once', scope='FOR EACH ROW'), models.UniqueConstraint(fields=('name', 'version'), name='rule_set_version')],
            },
        ),
    ]

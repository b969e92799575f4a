import accounting.triggers
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounting', '0001_initial'),
        ('audit', '0001_initial'),
        ('players', '0001_initial'),
        ('rule_sets', '0001_initial'),
        ('staff', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Round',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('status', models.TextField(choices=[('betting', 'Betting'), ('deciding', 'Deciding'), ('showdown', 'Showdown'), ('resolving', 'Resolving'), ('settled', 'Settled'), ('void', 'Void')], default='betting')),
                ('gaming_day', models.DateField()),
                ('limits', models.JSONField()),
                ('dealer', models.TextField(help_text='Who dealt it.')),
                ('shuffle_version', models.TextField(null=True)),
                ('commitment', models.TextField(null=True)),
                ('client_seed', models.TextField(null=True)),
                ('seed', models.TextField(help_text='Set when the round ends.', null=True)),
                ('sealed', models.BinaryField(help_text='The seed or the entered cards, until then.', null=True)),
                ('cards', models.JSONField(help_text='Set when the round is settled.', null=True)),
                ('void', models.JSONField(help_text='Why, by whom, and what would have been paid.', null=True)),
                ('opened_at', models.DateTimeField()),
                ('dealt_at', models.DateTimeField(null=True)),
                ('decide_by', models.DateTimeField(null=True)),
                ('ready_at', models.DateTimeField(help_text='When it began resolving.', null=True)),
                ('ended_at', models.DateTimeField(null=True)),
                ('rule_set', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='rule_sets.ruleset')),
                ('shift', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='rounds', to='accounting.shift')),
            ],
        ),
        migrations.CreateModel(
            name='Hand',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat', models.PositiveSmallIntegerField()),
                ('ante', models.PositiveBigIntegerField()),
                ('queens_up', models.PositiveBigIntegerField()),
                ('play', models.PositiveBigIntegerField(help_text='Null until decided; 0 is a fold.', null=True)),
                ('by_timer', models.BooleanField(default=False)),
                ('round', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='hands', to='tables.round')),
            ],
            options={
                'ordering': ['seat'],
            },
        ),
        migrations.CreateModel(
            name='Wager',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('bet_type', models.TextField()),
                ('stake', models.PositiveBigIntegerField()),
                ('hand', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.DO_NOTHING, related_name='wagers', to='tables.hand')),
            ],
        ),
        migrations.CreateModel(
            name='Sitting',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('seat_number', models.PositiveSmallIntegerField()),
                ('sat_at', models.DateTimeField()),
                ('left_at', models.DateTimeField(null=True)),
                ('spared_minimums', models.JSONField(default=dict, help_text='Kept from before a raise.')),
                ('player', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='sittings', to='players.player')),
            ],
        ),
        migrations.AddField(
            model_name='hand',
            name='sitting',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='hands', to='tables.sitting'),
        ),
        migrations.CreateModel(
            name='Table',
            fields=[
                ('code', models.TextField(primary_key=True, serialize=False)),
                ('kind', models.TextField(choices=[('rng', 'Rng'), ('live', 'Live')])),
                ('status', models.TextField(choices=[('closed', 'Closed'), ('open', 'Open'), ('suspended', 'Suspended')], default='closed')),
                ('limits', models.JSONField(help_text='The fields of `games.bets.Limits`.')),
                ('decision_seconds', models.PositiveIntegerField(null=True)),
                ('hold_awards_above', models.PositiveBigIntegerField(null=True)),
                ('low_tray', models.PositiveBigIntegerField(null=True)),
                ('held_round', models.PositiveIntegerField(help_text='Its award awaits a supervisor.', null=True)),
                ('chain', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='table', to='audit.chain')),
                ('dealer', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='table', to='staff.member')),
                ('round', models.ForeignKey(db_index=False, help_text='The current or last one.', null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tables.round')),
                ('rule_set', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='rule_sets.ruleset')),
                ('shift', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.shift')),
                ('tray', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='table', to='accounting.tray')),
            ],
        ),
        migrations.AddField(
            model_name='sitting',
            name='table',
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='sittings', to='tables.table'),
        ),
        migrations.CreateModel(
            name='Seat',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveSmallIntegerField()),
                ('sitting', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tables.sitting')),
                ('table', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='seats', to='tables.table')),
            ],
            options={
                'ordering': ['number'],
            },
        ),
        migrations.AddField(
            model_name='round',
            name='table',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='rounds', to='tables.table'),
        ),
        migrations.CreateModel(
            name='Settlement',
            fields=[
                ('wager', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='settlement', serialize=False, to='tables.wager')),
                ('result', models.TextField()),
                ('net', models.BigIntegerField()),
                ('reason', models.TextField()),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='settlement_append_only', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.AddConstraint(
            model_name='wager',
            constraint=models.UniqueConstraint(fields=('hand', 'bet_type'), name='one_wager_a_bet_type'),
        ),
        migrations.AddConstraint(
            model_name='wager',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='wager_append_only', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='hand',
            constraint=models.UniqueConstraint(fields=('round', 'seat'), name='one_hand_a_seat'),
        ),
        migrations.AddConstraint(
            model_name='hand',
            constraint=accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM tables_round WHERE id IN (OLD.round_id, NEW.round_id) AND ended_at IS NOT NULL ) THEN RAISE EXCEPTION 'a round that has ended cannot change' USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE OR DELETE', name='hand_ends_with_round', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='table_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='table',
            constraint=models.CheckConstraint(condition=models.Q(models.Q(('shift', None), ('status', 'closed')), models.Q(models.Q(('status', 'closed'), _negated=True), models.Q(('shift', None), _negated=True)), _connector='OR'), name='open_table_has_shift'),
        ),
        migrations.AddConstraint(
            model_name='sitting',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='sitting_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='sitting',
            constraint=models.UniqueConstraint(condition=models.Q(('left_at', None)), fields=('table', 'seat_number'), name='one_player_a_seat'),
        ),
        migrations.AddConstraint(
            model_name='seat',
            constraint=models.UniqueConstraint(fields=('table', 'number'), name='seat_number'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(fields=('table', 'number'), name='round_number'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=models.UniqueConstraint(condition=models.Q(('ended_at', None)), fields=('table',), name='one_live_round'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='round_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='round_frozen_with_day', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='round',
            constraint=accounting.triggers.Trigger(body="IF OLD.ended_at IS NOT NULL THEN RAISE EXCEPTION 'a round that has ended cannot change' USING ERRCODE = 'integrity_constraint_violation'; END IF;IF (OLD.table_id, OLD.number, OLD.shift_id, OLD.gaming_day, OLD.rule_set_id, OLD.limits, OLD.shuffle_version, OLD.commitment) IS DISTINCT FROM (NEW.table_id, NEW.number, NEW.shift_id, NEW.gaming_day, NEW.rule_set_id, NEW.limits, NEW.shuffle_version, NEW.commitment) THEN RAISE EXCEPTION 'a round keeps the terms that it opened with' USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='round_is_final', scope='FOR EACH ROW'),
        ),
    ]

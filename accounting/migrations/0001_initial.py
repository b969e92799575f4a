import accounting.triggers
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Account',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.TextField(choices=[('tray', 'Tray'), ('drop', 'Drop'), ('escrow', 'Escrow'), ('stack', 'Stack'), ('tips', 'Tips'), ('cage', 'Cage'), ('outside', 'Outside'), ('over_short', 'Over Short'), ('receivable', 'Receivable'), ('write_off', 'Write Off')])),
                ('seat', models.PositiveSmallIntegerField(default=0, help_text='0 unless it is a stack.')),
                ('balance', models.BigIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Shift',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('number', models.PositiveIntegerField()),
                ('gaming_day', models.DateField(db_index=True)),
                ('opened_at', models.DateTimeField()),
                ('closed_at', models.DateTimeField(null=True)),
                ('drop', models.PositiveBigIntegerField(help_text='As the count room agreed it.', null=True)),
            ],
        ),
        migrations.CreateModel(
            name='ClosedDay',
            fields=[
                ('gaming_day', models.DateField(primary_key=True, serialize=False)),
                ('closed_by', models.TextField()),
                ('closed_at', models.DateTimeField()),
                ('tolerance', models.PositiveBigIntegerField(help_text='The variance allowed when it closed.')),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='closed_day_append_only', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='Finding',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('fingerprint', models.TextField(unique=True)),
                ('gaming_day', models.DateField(db_index=True)),
                ('kind', models.TextField()),
                ('table', models.TextField()),
                ('shift', models.PositiveIntegerField(null=True)),
                ('round_number', models.PositiveIntegerField(null=True)),
                ('seat', models.PositiveSmallIntegerField(null=True)),
                ('bet_type', models.TextField(null=True)),
                ('amount', models.BigIntegerField(help_text='What was found less what was expected.')),
                ('detail', models.TextField()),
                ('found_at', models.DateTimeField()),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='finding_append_only', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='Tray',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('code', models.TextField(unique=True)),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='tray_append_only', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='Transfer',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField()),
                ('at', models.DateTimeField()),
                ('kind', models.TextField(choices=[('opening_bank', 'Opening Bank'), ('fill', 'Fill'), ('credit', 'Credit'), ('count_difference', 'Count Difference'), ('drop_pulled', 'Drop Pulled'), ('cash_in', 'Cash In'), ('chips_sold', 'Chips Sold'), ('chips_brought', 'Chips Brought'), ('chips_taken', 'Chips Taken'), ('tip', 'Tip'), ('stake', 'Stake'), ('stake_returned', 'Stake Returned'), ('settlement', 'Settlement'), ('mispay', 'Mispay'), ('correction', 'Correction')])),
                ('amount', models.BigIntegerField()),
                ('round_number', models.PositiveIntegerField(null=True)),
                ('seat', models.PositiveSmallIntegerField(null=True)),
                ('bet_type', models.TextField(null=True)),
                ('slip_number', models.PositiveIntegerField(null=True)),
                ('destination', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.account')),
                ('reverses', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.transfer')),
                ('shift', models.ForeignKey(db_index=False, null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.shift')),
                ('source', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.account')),
                ('tray', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.tray')),
            ],
        ),
        migrations.CreateModel(
            name='Slip',
            fields=[
                ('number', models.PositiveIntegerField(primary_key=True, serialize=False)),
                ('kind', models.TextField(choices=[('fill', 'Fill'), ('credit', 'Credit')])),
                ('gaming_day', models.DateField(db_index=True)),
                ('chips', models.JSONField()),
                ('amount', models.PositiveBigIntegerField()),
                ('requested_by', models.TextField()),
                ('requested_at', models.DateTimeField()),
                ('completed_at', models.DateTimeField(null=True)),
                ('paper_reference', models.TextField(null=True)),
                ('paper_signed_at', models.DateTimeField(null=True)),
                ('voided_at', models.DateTimeField(null=True)),
                ('voided_by', models.TextField(null=True)),
                ('void_reason', models.TextField(null=True)),
                ('approved_by', models.TextField(help_text='Who co-signed the paper entry.', null=True)),
                ('void_approved_by', models.TextField(null=True)),
                ('shift', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='slips', to='accounting.shift')),
                ('transfer', models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.transfer')),
                ('tray', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='slips', to='accounting.tray')),
            ],
        ),
        migrations.AddField(
            model_name='shift',
            name='tray',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='shifts', to='accounting.tray'),
        ),
        migrations.CreateModel(
            name='Adjustment',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('kind', models.TextField(choices=[('mispay', 'Mispay'), ('correction', 'Correction')])),
                ('method', models.TextField(choices=[('chips', 'Chips'), ('receivable', 'Receivable'), ('write_off', 'Write Off')])),
                ('gaming_day', models.DateField(db_index=True, help_text='The open day that it is posted to.')),
                ('round_number', models.PositiveIntegerField()),
                ('round_gaming_day', models.DateField()),
                ('seat', models.PositiveSmallIntegerField()),
                ('bet_type', models.TextField()),
                ('net', models.BigIntegerField(help_text="The player's net on the bet from now on.")),
                ('win', models.BigIntegerField(help_text='What the house gains by it.')),
                ('reason', models.TextField()),
                ('made_by', models.TextField()),
                ('approved_by', models.TextField(null=True)),
                ('at', models.DateTimeField()),
                ('shift', models.ForeignKey(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.shift')),
                ('tray', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.tray')),
            ],
        ),
        migrations.AddField(
            model_name='account',
            name='tray',
            field=models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='accounts', to='accounting.tray'),
        ),
        migrations.CreateModel(
            name='TrayCount',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('chips', models.JSONField(help_text='How many chips of each denomination.')),
                ('amount', models.PositiveBigIntegerField()),
                ('dealer', models.TextField()),
                ('supervisor', models.TextField()),
                ('counted_at', models.DateTimeField()),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='tray_count_append_only', scope='FOR EACH STATEMENT'), models.CheckConstraint(condition=models.Q(('dealer', models.F('supervisor')), _negated=True), name='tray_count_two_signers')],
            },
        ),
        migrations.AddField(
            model_name='shift',
            name='closer',
            field=models.OneToOneField(null=True, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.traycount'),
        ),
        migrations.AddField(
            model_name='shift',
            name='opener',
            field=models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.traycount'),
        ),
        migrations.CreateModel(
            name='WinTotal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField(db_index=True)),
                ('dealer', models.TextField()),
                ('rule_set_hash', models.TextField()),
                ('bet_type', models.TextField()),
                ('rounds', models.BigIntegerField()),
                ('count', models.BigIntegerField()),
                ('wagered', models.BigIntegerField()),
                ('win', models.BigIntegerField()),
                ('shift', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.shift')),
            ],
        ),
        migrations.CreateModel(
            name='ClosingBalance',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('balance', models.BigIntegerField()),
                ('account', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.account')),
                ('day', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='balances', to='accounting.closedday')),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='closing_balance_append_only', scope='FOR EACH STATEMENT'), models.UniqueConstraint(fields=('day', 'account'), name='one_closing_balance')],
            },
        ),
        migrations.CreateModel(
            name='Explanation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('text', models.TextField()),
                ('explained_by', models.TextField()),
                ('explained_at', models.DateTimeField()),
                ('approved_by', models.TextField(null=True)),
                ('approved_at', models.DateTimeField(null=True)),
                ('finding', models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name='explanations', to='accounting.finding')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='explanation_never_removed', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='explanation_write_once', scope='FOR EACH ROW'), models.CheckConstraint(condition=models.Q(('approved_by', models.F('explained_by')), _negated=True), name='approved_by_another')],
            },
        ),
        migrations.CreateModel(
            name='Reconciliation',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField(db_index=True)),
                ('requested_by', models.TextField()),
                ('requested_at', models.DateTimeField()),
                ('finished_at', models.DateTimeField(null=True)),
                ('rounds', models.PositiveIntegerField(null=True)),
                ('books_digest', models.TextField(help_text='Shows whether the day has changed since.', null=True)),
                ('findings', models.ManyToManyField(related_name='seen_in', to='accounting.finding')),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='reconciliation_never_removed', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='reconciliation_write_once', scope='FOR EACH ROW')],
            },
        ),
        migrations.CreateModel(
            name='DropCount',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField()),
                ('kind', models.TextField(choices=[('first', 'First'), ('second', 'Second'), ('recount', 'Recount')])),
                ('amount', models.PositiveBigIntegerField()),
                ('counted_by', models.TextField()),
                ('counted_at', models.DateTimeField()),
                ('reason', models.TextField(null=True)),
                ('approved_by', models.TextField(null=True)),
                ('shift', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='drop_counts', to='accounting.shift')),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='drop_count_append_only', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='drop_count_frozen_with_day', scope='FOR EACH ROW'), models.UniqueConstraint(fields=('shift', 'kind'), name='one_drop_count_of_a_kind')],
            },
        ),
        migrations.CreateModel(
            name='Signature',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('capacity', models.TextField(choices=[('cashier', 'Cashier'), ('runner', 'Runner'), ('dealer', 'Dealer'), ('supervisor', 'Supervisor')])),
                ('signer', models.TextField()),
                ('signed_at', models.DateTimeField()),
                ('slip', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='signatures', to='accounting.slip')),
            ],
            options={
                'ordering': ['id'],
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='signature_append_only', scope='FOR EACH STATEMENT'), models.UniqueConstraint(fields=('slip', 'capacity'), name='one_signer_a_capacity'), models.UniqueConstraint(fields=('slip', 'signer'), name='four_different_signers')],
            },
        ),
        migrations.CreateModel(
            name='StakeTotal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField(db_index=True)),
                ('dealer', models.TextField()),
                ('rule_set_hash', models.TextField()),
                ('ante', models.BigIntegerField()),
                ('queens_up', models.BigIntegerField()),
                ('hands', models.BigIntegerField()),
                ('neighbour_antes', models.BigIntegerField(help_text='The Antes of the other seats in those rounds, which faced the same dealer hand.')),
                ('shift', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.shift')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('shift', 'dealer', 'rule_set_hash', 'ante', 'queens_up'), name='stake_total_key'), accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='stake_total_never_removed', scope='FOR EACH STATEMENT'), accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='stake_total_frozen_with_day', scope='FOR EACH ROW')],
            },
        ),
        migrations.AddIndex(
            model_name='transfer',
            index=models.Index(fields=['tray', 'round_number'], name='transfer_by_round'),
        ),
        migrations.AddIndex(
            model_name='transfer',
            index=models.Index(fields=['gaming_day', 'tray'], name='transfer_by_day'),
        ),
        migrations.AddIndex(
            model_name='transfer',
            index=models.Index(condition=models.Q(('round_number', None)), fields=['shift'], name='transfer_outside_rounds'),
        ),
        migrations.AddConstraint(
            model_name='transfer',
            constraint=models.CheckConstraint(condition=models.Q(('amount__gt', 0)), name='transfer_is_positive'),
        ),
        migrations.AddConstraint(
            model_name='transfer',
            constraint=models.CheckConstraint(condition=models.Q(('source', models.F('destination')), _negated=True), name='transfer_has_two_sides'),
        ),
        migrations.AddConstraint(
            model_name='transfer',
            constraint=models.UniqueConstraint(condition=models.Q(('reverses', None), _negated=True), fields=('reverses',), name='transfer_reversed_once'),
        ),
        migrations.AddConstraint(
            model_name='transfer',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='transfer_append_only', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='transfer',
            constraint=accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='transfer_frozen_with_day', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='transfer',
            constraint=accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM posted WHERE tray_id <> (SELECT tray_id FROM accounting_account WHERE id = source_id) OR tray_id <> (SELECT tray_id FROM accounting_account WHERE id = destination_id) ) THEN RAISE EXCEPTION 'a transfer stays within the accounts of its table' USING ERRCODE = 'integrity_constraint_violation'; END IF; UPDATE accounting_account SET balance = balance + ( SELECT sum(CASE accounting_account.id WHEN destination_id THEN amount ELSE -amount END) FROM posted WHERE accounting_account.id IN (source_id, destination_id) ) WHERE id = ANY (ARRAY(SELECT source_id FROM posted UNION SELECT destination_id FROM posted));", event='AFTER INSERT', name='transfer_moves_balances', scope='REFERENCING NEW TABLE AS posted FOR EACH STATEMENT'),
        ),
        migrations.AddIndex(
            model_name='slip',
            index=models.Index(condition=models.Q(('completed_at', None), ('voided_at', None)), fields=['tray'], name='slip_in_transit'),
        ),
        migrations.AddConstraint(
            model_name='slip',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='slip_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='slip',
            constraint=accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='slip_write_once', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='slip',
            constraint=accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='slip_frozen_with_day', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='slip',
            constraint=models.UniqueConstraint(condition=models.Q(('voided_at', None)), fields=('paper_reference',), name='paper_slip_entered_once'),
        ),
        migrations.AddConstraint(
            model_name='adjustment',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='adjustment_append_only', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='adjustment',
            constraint=accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='adjustment_frozen_with_day', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='adjustment',
            constraint=models.UniqueConstraint(fields=('tray', 'round_number', 'seat', 'bet_type', 'kind'), name='bet_adjusted_once'),
        ),
        migrations.AddConstraint(
            model_name='adjustment',
            constraint=models.CheckConstraint(condition=models.Q(('kind', 'mispay'), models.Q(('approved_by__isnull', False), models.Q(('approved_by', models.F('made_by')), _negated=True)), _connector='OR'), name='correction_has_second_person'),
        ),
        migrations.AddConstraint(
            model_name='account',
            constraint=models.UniqueConstraint(fields=('tray', 'kind', 'seat'), name='account_place'),
        ),
        migrations.AddConstraint(
            model_name='account',
            constraint=models.CheckConstraint(condition=models.Q(('balance__gte', 0), models.Q(('kind__in', ['stack', 'escrow', 'drop', 'tips']), _negated=True), _connector='OR'), name='account_not_overdrawn'),
        ),
        migrations.AddConstraint(
            model_name='account',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='account_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='account',
            constraint=accounting.triggers.Trigger(body="IF (TG_OP = 'UPDATE' OR NEW.balance <> 0) AND pg_trigger_depth() < 2 THEN RAISE EXCEPTION 'a balance changes only by a transfer' USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='account_follows_transfers', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='shift',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='shift_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='shift',
            constraint=accounting.triggers.Trigger(body="IF EXISTS ( SELECT FROM jsonb_each(to_jsonb(OLD)) was WHERE was.value <> 'null' AND was.value <> to_jsonb(NEW) -> was.key ) THEN RAISE EXCEPTION '% is history: a recorded value cannot change', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE', name='shift_write_once', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='shift',
            constraint=accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='shift_frozen_with_day', scope='FOR EACH ROW'),
        ),
        migrations.AddConstraint(
            model_name='shift',
            constraint=models.UniqueConstraint(fields=('tray', 'number'), name='shift_number'),
        ),
        migrations.AddConstraint(
            model_name='shift',
            constraint=models.UniqueConstraint(condition=models.Q(('closed_at', None)), fields=('tray',), name='one_open_shift'),
        ),
        migrations.AddConstraint(
            model_name='wintotal',
            constraint=models.UniqueConstraint(fields=('shift', 'dealer', 'rule_set_hash', 'bet_type'), name='win_total_key'),
        ),
        migrations.AddConstraint(
            model_name='wintotal',
            constraint=accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE DELETE OR TRUNCATE', name='win_total_never_removed', scope='FOR EACH STATEMENT'),
        ),
        migrations.AddConstraint(
            model_name='wintotal',
            constraint=accounting.triggers.Trigger(body="PERFORM pg_advisory_xact_lock_shared(1, least(OLD.gaming_day, NEW.gaming_day) - DATE '2000-01-01'); IF EXISTS (SELECT FROM accounting_closedday WHERE gaming_day >= least(OLD.gaming_day, NEW.gaming_day)) THEN RAISE EXCEPTION '% cannot change on a closed gaming day', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE INSERT OR UPDATE', name='win_total_frozen_with_day', scope='FOR EACH ROW'),
        ),
    ]

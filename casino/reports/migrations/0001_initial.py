import accounting.triggers
import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
        ('accounting', '0001_initial'),
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.CreateModel(
            name='Bookmark',
            fields=[
                ('table', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='bookmark', serialize=False, to='tables.table')),
                ('round_number', models.PositiveIntegerField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name='Verdict',
            fields=[
                ('shift', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='verdict', serialize=False, to='accounting.shift')),
                ('round_number', models.PositiveIntegerField(help_text='The last round that it covers.')),
                ('unlikely', models.JSONField(help_text='Bet types, or `total`, that are outside their range.')),
            ],
        ),
        migrations.CreateModel(
            name='Mistake',
            fields=[
                ('hand', models.OneToOneField(on_delete=django.db.models.deletion.PROTECT, primary_key=True, related_name='+', serialize=False, to='tables.hand')),
                ('gaming_day', models.DateField(db_index=True)),
                ('table', models.TextField()),
                ('best_play', models.PositiveBigIntegerField(help_text='0 is a fold.')),
                ('cost', models.DecimalField(decimal_places=6, default=0, max_digits=24)),
            ],
            options={
                'constraints': [accounting.triggers.Trigger(body="IF true THEN RAISE EXCEPTION '% is history: it cannot be changed or removed', TG_TABLE_NAME USING ERRCODE = 'integrity_constraint_violation'; END IF;", event='BEFORE UPDATE OR DELETE OR TRUNCATE', name='mistake_append_only', scope='FOR EACH STATEMENT')],
            },
        ),
        migrations.CreateModel(
            name='DealerTotal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('priced_hands', models.BigIntegerField(default=0)),
                ('mistakes', models.BigIntegerField(default=0)),
                ('player_error', models.DecimalField(decimal_places=6, default=0, max_digits=24)),
                ('gaming_day', models.DateField(db_index=True)),
                ('dealer', models.TextField()),
                ('milliseconds', models.BigIntegerField(default=0, help_text='Spent in settled rounds.')),
                ('ante_gain', models.BigIntegerField(default=0)),
                ('play_gain', models.BigIntegerField(default=0)),
                ('super_bonus_gain', models.BigIntegerField(default=0)),
                ('queens_up_gain', models.BigIntegerField(default=0)),
                ('shift', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='accounting.shift')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('shift', 'gaming_day', 'dealer'), name='dealer_total_key')],
            },
        ),
        migrations.CreateModel(
            name='SittingTotal',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('priced_hands', models.BigIntegerField(default=0)),
                ('mistakes', models.BigIntegerField(default=0)),
                ('player_error', models.DecimalField(decimal_places=6, default=0, max_digits=24)),
                ('gaming_day', models.DateField()),
                ('hands', models.BigIntegerField(default=0)),
                ('antes', models.BigIntegerField(default=0)),
                ('wagered', models.BigIntegerField(default=0)),
                ('win', models.BigIntegerField(default=0)),
                ('theoretical_win', models.DecimalField(decimal_places=6, default=0, max_digits=24)),
                ('sitting', models.ForeignKey(db_index=False, on_delete=django.db.models.deletion.PROTECT, related_name='+', to='tables.sitting')),
            ],
            options={
                'constraints': [models.UniqueConstraint(fields=('sitting', 'gaming_day'), name='sitting_total_key')],
            },
        ),
    ]

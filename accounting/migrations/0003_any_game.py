from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounting', '0002_house_terms_and_finding_subjects'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='staketotal',
            name='stake_total_key',
        ),
        migrations.AddField(
            model_name='staketotal',
            name='game',
            field=models.TextField(db_default='crazy4'),
        ),
        migrations.AddField(
            model_name='staketotal',
            name='other_stakes',
            field=models.JSONField(db_default={}),
        ),
        migrations.AddField(
            model_name='wintotal',
            name='game',
            field=models.TextField(db_default='crazy4'),
        ),
        migrations.AddConstraint(
            model_name='staketotal',
            constraint=models.UniqueConstraint(fields=('shift', 'dealer', 'rule_set_hash', 'ante', 'queens_up', 'other_stakes'), name='stake_total_key'),
        ),
    ]

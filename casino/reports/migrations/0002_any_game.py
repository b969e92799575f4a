from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounting', '0003_any_game'),
        ('reports', '0001_initial'),
    ]

    operations = [
        migrations.RemoveConstraint(
            model_name='dealertotal',
            name='dealer_total_key',
        ),
        migrations.AddField(
            model_name='dealertotal',
            name='game',
            field=models.TextField(db_default='crazy4'),
        ),
        migrations.AddField(
            model_name='dealertotal',
            name='other_gains',
            field=models.JSONField(null=True),
        ),
        migrations.AddConstraint(
            model_name='dealertotal',
            constraint=models.UniqueConstraint(fields=('shift', 'gaming_day', 'dealer', 'game'), name='dealer_total_key'),
        ),
    ]

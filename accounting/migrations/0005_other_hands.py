from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('accounting', '0004_amendments'),
    ]

    operations = [
        migrations.AddField(
            model_name='wintotal',
            name='other_hands',
            field=models.BigIntegerField(db_default=0, help_text='Summed over these bets: the other hands in the round, for envy.'),
        ),
    ]

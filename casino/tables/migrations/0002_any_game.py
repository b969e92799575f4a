from django.db import migrations, models


class Migration(migrations.Migration):

    dependencies = [
        ('tables', '0001_initial'),
    ]

    operations = [
        migrations.AddField(
            model_name='hand',
            name='other_stakes',
            field=models.JSONField(help_text='Read and set them all through `staked`.', null=True),
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Export',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('gaming_day', models.DateField()),
                ('since', models.PositiveIntegerField(help_text="A checkpoint's number.", null=True)),
                ('requested_by', models.TextField()),
                ('terminal', models.TextField(null=True)),
                ('requested_at', models.DateTimeField()),
                ('status', models.TextField(choices=[('waiting', 'Waiting'), ('running', 'Running'), ('ready', 'Ready'), ('failed', 'Failed'), ('expired', 'Expired')], default='waiting')),
                ('attempts', models.PositiveSmallIntegerField(default=0)),
                ('heard_at', models.DateTimeField(help_text="The worker's last sign of life.", null=True)),
                ('progress', models.FloatField(default=0)),
                ('finished_at', models.DateTimeField(null=True)),
                ('failure', models.TextField(null=True)),
                ('provisional', models.BooleanField(null=True)),
                ('rounds', models.PositiveIntegerField(null=True)),
                ('size', models.PositiveBigIntegerField(null=True)),
                ('manifest_sha256', models.TextField(null=True)),
            ],
        ),
    ]

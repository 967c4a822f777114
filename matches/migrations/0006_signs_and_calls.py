from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("matches", "0005_clocks_and_ratings")]

    operations = [
        migrations.AddField("match", "signs", models.BooleanField(default=False)),
        migrations.AddField("storedhand", "calls", models.JSONField(blank=True, default=list)),
    ]

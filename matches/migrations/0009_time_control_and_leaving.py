from django.db import migrations, models

TIME_CONTROLS = [("none", "None"), ("live", "Live"), ("patient", "Patient"), ("date", "By Date")]
LEAVINGS = [("resigned", "Resigned"), ("time", "Out Of Time"), ("erased", "Erased")]


class Migration(migrations.Migration):
    dependencies = [("matches", "0008_series_and_declined_rematches")]

    operations = [
        migrations.RemoveIndex("match", "match_against_time"),
        migrations.RenameField("match", "closes_at", "deadline"),
        migrations.RenameField("match", "listed", "since_profiles"),
        migrations.AddField("match", "among_strangers", models.BooleanField(default=False)),
        migrations.AddField("match", "on_profiles", models.BooleanField(default=True)),
        migrations.AddField(
            "match",
            "time_control",
            models.CharField(choices=TIME_CONTROLS, default="none", max_length=8),
        ),
        migrations.AddField(
            "seat", "left", models.CharField(blank=True, choices=LEAVINGS, max_length=8)
        ),
    ]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("live", "0003_public_tables_and_invitees")]

    operations = [migrations.AddField("invitation", "signs", models.BooleanField(default=False))]

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_portrait_numbers_and_coach")]

    operations = [
        migrations.AddField(
            model_name="user",
            name="renamed_at",
            field=models.DateTimeField(blank=True, null=True),
        ),
    ]

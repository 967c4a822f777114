from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_blocks"),
    ]

    operations = [
        migrations.AddField(
            model_name="player",
            name="back",
            field=models.CharField(
                choices=[
                    ("tiles", "Tiles"),
                    ("lattice", "Lattice"),
                    ("lemons", "Lemons"),
                    ("stars", "Stars"),
                ],
                default="tiles",
                max_length=8,
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="cloth",
            field=models.CharField(
                choices=[
                    ("green", "Green"),
                    ("blue", "Blue"),
                    ("wine", "Wine"),
                    ("slate", "Slate"),
                ],
                default="green",
                max_length=8,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="pack",
            field=models.CharField(
                choices=[
                    ("game", "Each game’s own"),
                    ("spanish", "Spanish"),
                    ("italian", "Napoletane"),
                    ("piacentine", "Piacentine"),
                    ("trevisane", "Trevisane"),
                    ("french", "French suits"),
                ],
                default="game",
                max_length=16,
            ),
        ),
        migrations.AlterField(
            model_name="player",
            name="portrait",
            field=models.CharField(
                choices=[
                    ("plain", "Unchosen"),
                    ("cap", "Cap"),
                    ("spectacles", "Spectacles"),
                    ("freckles", "Freckles"),
                    ("beret", "Beret"),
                    ("silver", "Silver hair"),
                    ("braids", "Braids"),
                    ("curls", "Curls"),
                    ("headscarf", "Headscarf"),
                    ("earrings", "Earrings"),
                    ("beard", "Beard"),
                    ("moustache", "Moustache"),
                    ("none", "None"),
                ],
                default="plain",
                max_length=16,
            ),
        ),
    ]

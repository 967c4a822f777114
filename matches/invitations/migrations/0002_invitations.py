import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("live", "0001_initial")]

    operations = [
        migrations.RemoveConstraint("place", "one_player_per_place"),
        migrations.RemoveConstraint("place", "one_place_per_player"),
        migrations.RenameModel("Table", "Invitation"),
        migrations.RenameModel("Place", "Reservation"),
        migrations.RenameField("reservation", "table", "invitation"),
        migrations.AddField(
            model_name="reservation",
            name="seen_at",
            field=models.DateTimeField(default=django.utils.timezone.now),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="host",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="invitations",
                to="accounts.player",
            ),
        ),
        migrations.AlterField(
            model_name="invitation",
            name="match",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="invitation",
                to="matches.match",
            ),
        ),
        migrations.AlterField(
            model_name="reservation",
            name="invitation",
            field=models.ForeignKey(
                db_index=False,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reservations",
                to="live.invitation",
            ),
        ),
        migrations.AlterField(
            model_name="reservation",
            name="player",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE,
                related_name="reservations",
                to="accounts.player",
            ),
        ),
        migrations.AddConstraint(
            model_name="reservation",
            constraint=models.UniqueConstraint(
                fields=("invitation", "number"), name="one_player_per_seat"
            ),
        ),
        migrations.AddConstraint(
            model_name="reservation",
            constraint=models.UniqueConstraint(
                fields=("invitation", "player"), name="one_seat_per_player"
            ),
        ),
    ]

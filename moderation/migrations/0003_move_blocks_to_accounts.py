from django.db import migrations

MOVE = """
    INSERT INTO accounts_block (blocker_id, blocked_id, name)
    SELECT blocker_id, blocked_id, name FROM moderation_block ORDER BY id
"""


class Migration(migrations.Migration):
    dependencies = [("accounts", "0009_blocks"), ("moderation", "0002_skeletons_in_either_case")]

    operations = [migrations.RunSQL(MOVE), migrations.DeleteModel("Block")]

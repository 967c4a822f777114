import json
import zlib
from typing import Any

from django.conf import settings
from django.core.signing import b64_decode
from django.db import migrations
from django.db.models.functions import Length

from accounts.sealing import seal
from accounts.sessions import row_key

BATCH = 500
ROW_KEY_LENGTH = 40  # A cookie is shorter.
# Steps that were half done, and hold keys. The first also has the server's environment.
DROPPED = ("account_reauthentication_state", "mfa.totp.secret", "_password_reset_key")


def read(signed: str) -> dict[str, Any]:
    """With no look at the signature, since `restore` runs this under another secret."""
    payload = signed.partition(":")[0]
    try:
        data = b64_decode(payload.removeprefix(".").encode())
        return dict(json.loads(zlib.decompress(data) if payload.startswith(".") else data))
    except (TypeError, ValueError, zlib.error):
        return {}


def seal_sessions(apps: Any, schema_editor: Any) -> None:
    sessions = apps.get_model("sessions.Session").objects
    plain = sessions.alias(length=Length("pk")).filter(length__lt=ROW_KEY_LENGTH).order_by("pk")
    last = ""
    while batch := list(plain.filter(pk__gt=last)[:BATCH]):
        last = batch[-1].pk
        sessions.filter(pk__in=[row.pk for row in batch]).delete()
        for row in batch:
            data = {
                key: value for key, value in read(row.session_data).items() if key not in DROPPED
            }
            row.pk, row.session_data = row_key(row.pk), seal(json.dumps(data).encode(), row.pk)
        sessions.bulk_create(batch)


def seal_second_factors(apps: Any, schema_editor: Any) -> None:
    for factor in apps.get_model("mfa.Authenticator").objects.all():
        for name in factor.data.keys() & {"secret", "seed"}:
            factor.data[name] = seal(factor.data[name].encode(), settings.SEALING_KEYS[0])
        factor.save()


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0005_user_renamed_at"),
        ("mfa", "0003_authenticator_type_uniq"),
        ("sessions", "0001_initial"),
    ]
    operations = [migrations.RunPython(seal_sessions), migrations.RunPython(seal_second_factors)]

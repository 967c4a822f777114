from django.apps import AppConfig


class InvitationsConfig(AppConfig):
    name = "matches.invitations"
    label = "live"  # Its tables, migrations and permissions are stored under this.

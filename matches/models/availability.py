"""When the site was up and when it was down, so that no outage is charged to a player."""

from django.db import models


class Uptime(models.Model):
    """A stretch of time in which visitors reached the site."""

    since = models.DateTimeField()
    until = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return f"up from {self.since} to {self.until}"


class Outage(models.Model):
    """A stretch of time in which the job that keeps time did not run."""

    since = models.DateTimeField(unique=True)
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"down from {self.since} to {self.until}"

from django.db import models


class JobRecord(models.Model):
    """How a Celery task last fared, for the staff's page."""

    task = models.CharField(max_length=100, primary_key=True)
    succeeded_at = models.DateTimeField(null=True)
    failed_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name = "job"

    def __str__(self) -> str:
        return self.task


class DayTotal(models.Model):
    """What was begun on one day. It names nobody, so erasing a player takes nothing from it."""

    date = models.DateField(primary_key=True)
    players = models.PositiveIntegerField(default=0)
    matches = models.PositiveIntegerField(default=0)
    sign_ups = models.PositiveIntegerField(default=0)
    attempts = models.PositiveIntegerField(default=0)

    class Meta:
        verbose_name = verbose_name_plural = "activity"
        default_permissions = ["view"]

    def __str__(self) -> str:
        return self.date.isoformat()


class Bookmark(models.Model):
    """How far the rows of one table have been added to the totals."""

    table = models.CharField(max_length=32, primary_key=True)
    last_id = models.BigIntegerField(default=0)
    reached = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.table} up to {self.last_id}"

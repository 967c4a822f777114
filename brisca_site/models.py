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

from django.db import models


class Reply(models.Model):
    """The computer's first answer to a position, which all matches that share the book get."""

    book = models.CharField(max_length=40)
    position = models.CharField(max_length=32)
    moves = models.CharField(max_length=64)

    class Meta:
        verbose_name_plural = "replies"
        constraints = [
            models.UniqueConstraint(fields=["book", "position"], name="one_reply_per_position")
        ]

    def __str__(self) -> str:
        return f"{self.book} {self.position}"

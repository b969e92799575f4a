"""A stored rule set. Until it has a par sheet, the row is the job that computes one."""

from django.db import models

from accounting.triggers import write_once


class RuleSet(models.Model):
    content_hash = models.TextField(primary_key=True)
    name = models.TextField()
    version = models.PositiveIntegerField()
    document = models.JSONField()
    par_sheet = models.JSONField(null=True)
    uploaded_by = models.TextField()
    uploaded_at = models.DateTimeField()

    class Meta:
        constraints = [
            *write_once("rule_set"),
            models.UniqueConstraint(name="rule_set_version", fields=["name", "version"]),
        ]

    @property
    def reference(self) -> str:
        return f"{self.name}@{self.version}"

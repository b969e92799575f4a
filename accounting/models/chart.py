"""The house's own chart of accounts, by which the journal is numbered."""

from django.db import models

from accounting.triggers import append_only


class ChartLine(models.Model):
    """An account's number in the general ledger. A later row replaces an earlier."""

    after_day = models.DateField(null=True, help_text="The last day that was closed, if any.")
    account = models.TextField()
    game = models.TextField(null=True, help_text="Null: any game.")
    pit = models.TextField(null=True, help_text="Null: any pit.")
    gl_number = models.TextField(null=True, help_text="Null removes the line.")
    gl_name = models.TextField(null=True)

    class Meta:
        constraints = [append_only("chart_line")]

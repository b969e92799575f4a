"""The Django project: tables, people and reports, with their API, pages and commands."""

from games.forwarding import forward

# Where each released name has gone.
forward(
    {
        "casino.backups": "casino.ops.backups",
        "casino.bench": "casino.ops.bench",
        "casino.demo": "casino.ops.demo",
        "casino.garbage": "casino.core.garbage",
        "casino.grants": "casino.ops.grants",
        "casino.house": "casino.core.house",
        "casino.keys": "casino.core.keys",
        "casino.local": "casino.ops.local",
        "casino.local.data_folder": "casino.core.data_folder",
        "casino.logs": "casino.core.logs",
        "casino.ops.local.data_folder": "casino.core.data_folder",
        "casino.outages": "casino.core.outages",
        "casino.refusals": "casino.core.refusals",
        "casino.reports.reconciling": "casino.reconciliation.reconciling",
        "casino.snapshots": "casino.core.snapshots",
        "casino.spreadsheets": "casino.core.spreadsheets",
        "casino.staff.passwords:TRIES_PER_ADDRESS": "casino.staff.lock_outs:TRIES_PER_ADDRESS",
    }
)

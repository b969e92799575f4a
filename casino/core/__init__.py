"""What every other part may use: the calendar, keys, refusals, logs, snapshots, spreadsheets."""

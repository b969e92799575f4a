"""Every list and report as a CSV file or a workbook."""

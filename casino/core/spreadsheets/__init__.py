"""Reading CSV and XLSX files as people save them, and writing ones that people open."""

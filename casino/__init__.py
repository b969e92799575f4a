"""The Django project: tables, people, reports and the doors to them."""

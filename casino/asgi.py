"""The application that an ASGI server runs."""

import os

import django
from django.urls import get_resolver
from django.utils.module_loading import import_string

from casino import keys
from casino.garbage import collect_less

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
django.setup()
keys.require_all()
# Loads every route now, so that the first request is as quick as the rest.
get_resolver().check()

# By name, because the handler's module needs Django to be set up first.
application = import_string("casino.api.watchdog.WatchedHandler")()
collect_less()

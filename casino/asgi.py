"""The application that an ASGI server runs."""

import os
import sys

import django
from django.urls import get_resolver
from django.utils.module_loading import import_string

from casino.core.garbage import collect_less

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "casino.settings")
django.setup()
# By name, because these modules need Django to be set up first.
import_string("casino.ops.start_up.require_fit_to_serve")()
# Loads every route now, so that the first request is as quick as the rest.
get_resolver().check()

application = import_string("casino.api.watchdog.WatchedHandler")()
collect_less()
# Play gives up the interpreter at each query, and waits this long to take it back from a report.
sys.setswitchinterval(0.0005)

"""Settings come from the environment, then from what `casino serve` left in its data folder.

Loading them never fails for a missing secret, so that a command such as `reconcile` needs only
a database. Servers check theirs at start-up (`casino.core.keys`).
"""

import os
from datetime import time
from fractions import Fraction
from typing import Any
from zoneinfo import ZoneInfo

import environ

from casino.core import data_folder, database_urls

DATA_DIR = data_folder.default_path()

env = environ.Env()
# A database named in the environment is another casino, with keys and a broker of its own.
_local = data_folder.read_environment(DATA_DIR)
_is_local = os.environ.get("DATABASE_URL") in (None, _local.get("DATABASE_URL"))
env.ENVIRON = CASINO_ENVIRONMENT = {**(_local if _is_local else {}), **os.environ}

# The house

CASINO_ZONE = ZoneInfo(env.str("CASINO_TIME_ZONE", "UTC"))
CASINO_DAY_CUTOFF = time.fromisoformat(env.str("CASINO_DAY_CUTOFF", "06:00"))
CASINO_SHIFTS = {
    name.strip(): time.fromisoformat(start.strip())
    for name, start in env.dict("CASINO_SHIFTS", default={}).items()
}
CASINO_CURRENCY = env.str("CASINO_CURRENCY", "USD")
CASINO_VARIANCE_TOLERANCE = env.int("CASINO_VARIANCE_TOLERANCE", 0)
CASINO_MINIMUM_RETURN = Fraction(env.str("CASINO_MINIMUM_RETURN", "0.85"))
CASINO_CASH_LOG_FROM = env.int("CASINO_CASH_LOG_FROM", 300_000)
CASINO_CASH_REPORT_ABOVE = env.int("CASINO_CASH_REPORT_ABOVE", 1_000_000)
CASINO_HAND_PAY_ABOVE = env.int("CASINO_HAND_PAY_ABOVE", None)
CASINO_TAX_REPORT_FROM = env.int("CASINO_TAX_REPORT_FROM", 200_000)
CASINO_TAX_REPORT_ODDS = env.int("CASINO_TAX_REPORT_ODDS", 300)
CASINO_LONGEST_CLOSURE_DAYS = env.int("CASINO_LONGEST_CLOSURE_DAYS", 35)
CASINO_REQUIRE_OTHER_REVIEWER = env.bool("CASINO_REQUIRE_OTHER_REVIEWER", False)
CASINO_REQUIRE_IDENTITY_CHECKS = env.bool("CASINO_REQUIRE_IDENTITY_CHECKS", False)
CASINO_FALSE_FLAG_ODDS = env.int("CASINO_FALSE_FLAG_ODDS", 10_000)
CASINO_REQUIRE_FULL_IDENTITY = env.bool("CASINO_REQUIRE_FULL_IDENTITY", False)
CASINO_EXCLUSIONS_END_ON_REQUEST = env.bool("CASINO_EXCLUSIONS_END_ON_REQUEST", False)
CASINO_MINIMUM_AGE = env.int("CASINO_MINIMUM_AGE", 18)
CASINO_TIMESTAMP_URL = env.str("CASINO_TIMESTAMP_URL", "")
CASINO_TIMESTAMP_CERTIFICATE = env.str("CASINO_TIMESTAMP_CERTIFICATE", "")
CASINO_DEMO = env.bool("CASINO_DEMO", False)
CASINO_PRODUCTION = env.bool("CASINO_PRODUCTION", False)

# Secrets and access

SECRET_KEY = CASINO_SECRET_KEY = env.str("CASINO_SECRET_KEY", "")
CASINO_SEAL_KEYS = env.list("CASINO_SEAL_KEY", default=[])
CASINO_SEAL_KEY_LOST = env.str("CASINO_SEAL_KEY_LOST", "")
CASINO_SIGNING_KEY = env.str("CASINO_SIGNING_KEY", "")
CASINO_METRICS_TOKEN = env.str("CASINO_METRICS_TOKEN", "")
CASINO_TOKEN_HOURS = env.int("CASINO_TOKEN_HOURS", 12)
CASINO_REQUIRE_TERMINAL = env.bool("CASINO_REQUIRE_TERMINAL", not CASINO_DEMO)
CASINO_PERSON_REQUESTS_A_MINUTE = env.int("CASINO_PERSON_REQUESTS_A_MINUTE", 0)
CASINO_KEY_REQUESTS_A_MINUTE = env.int("CASINO_KEY_REQUESTS_A_MINUTE", 1200)
CASINO_BEHIND_PROXY = env.bool("CASINO_BEHIND_PROXY", False)

PASSWORD_HASHERS = ["casino.staff.passwords.Argon2Hasher"]
AUTH_PASSWORD_VALIDATORS = [
    {
        "NAME": "django.contrib.auth.password_validation.MinimumLengthValidator",
        "OPTIONS": {"min_length": 10},
    },
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

ALLOWED_HOSTS = env.list("CASINO_ALLOWED_HOSTS", default=["127.0.0.1", "localhost", "[::1]"])
SECURE_SSL_REDIRECT = CSRF_COOKIE_SECURE = env.bool("CASINO_HTTPS", True)
SECURE_REDIRECT_EXEMPT = [r"^api/v1/health/"]
SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https") if CASINO_BEHIND_PROXY else None
SECURE_HSTS_SECONDS = 365 * 24 * 3600
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Where the server may send things

CASINO_WEBHOOK_HOSTS = env.list("CASINO_WEBHOOK_HOSTS", default=["127.0.0.1:*"] * CASINO_DEMO)
CASINO_NOTICE_CHANNELS = env.str("CASINO_NOTICE_CHANNELS", "").split()

# PostgreSQL and Redis

DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
CASINO_STANDBY_URL = env.str("CASINO_STANDBY_URL", "")

_session = (
    # The locks, and the promise of an acknowledgement, rest on these, whatever the server prefers.
    r"-c default_transaction_isolation=read\ committed -c synchronous_commit=on",
    # A frozen or cut-off process must not keep a table's lock.
    "-c lock_timeout=5s -c idle_in_transaction_session_timeout=10s",
    # The defaults suit a spinning disk, and scan a whole table for each batch of its rows.
    "-c random_page_cost=1.1",
    # Planning a prepared statement again, or compiling a report's, costs more than it wins.
    "-c plan_cache_mode=force_generic_plan -c jit=off",
)
_options = {
    "connect_timeout": 2,
    # The system's own timers take up to two hours to notice that a host has gone.
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    "prepare_threshold": 0,  # Applies only to `accounting.prepared`.
}


def _database(url: str, wanting: str) -> dict[str, Any]:
    # With no URL there is no database, which is enough for `makemigrations --check`.
    found = database_urls.settings_of(url, wanting=wanting) if url else {"OPTIONS": {}}
    session = " ".join([*_session, found["OPTIONS"].get("options", "")])
    options = {**_options, **found["OPTIONS"], "options": session}
    return {**found, "CONN_MAX_AGE": None, "CONN_HEALTH_CHECKS": True, "OPTIONS": options}


DATABASES = {"default": _database(DATABASE_URL, "read-write")}
# Not among `DATABASES`, which Django would check and migrate. See `casino.core.standby`.
STANDBY_DATABASE = _database(CASINO_STANDBY_URL, "standby") if CASINO_STANDBY_URL else None
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Django

INSTALLED_APPS = [
    "django.contrib.staticfiles",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "accounting",
    "casino",
    "casino.audit",
    "casino.staff",
    "casino.service_keys",
    "casino.alerts",
    "casino.rule_sets",
    "casino.players",
    "casino.tables",
    "casino.reports",
    "casino.reconciliation",
    "casino.protection",
    "casino.exports",
    "casino.integrations",
    "casino.api",
    "casino.web",
]
MIDDLEWARE = [
    "casino.api.request_log.log_requests",
    "casino.api.scraping.serve_metrics",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "casino.urls"
TEMPLATES = [{"BACKEND": "django.template.backends.django.DjangoTemplates", "APP_DIRS": True}]
TIME_ZONE = "UTC"
USE_I18N = False

# Static files are served from the packages as they are, so there is nothing to collect.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["casino.api.access.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["casino.api.access.HasRight"],
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "casino.api.problems.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Crazy 4 Casino",
    "DESCRIPTION": "Money is an integer of cents. Errors are RFC 9457 problems with a stable code.",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "POSTPROCESSING_HOOKS": [
        "casino.api.events.typed.add_event_shapes",
        "casino.api.for_generators.leave_defaults_to_the_server",
        "casino.api.for_generators.list_error_codes",
        "casino.api.for_generators.add_too_many_requests",
    ],
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

_secrets = [CASINO_SECRET_KEY, *CASINO_SEAL_KEYS, CASINO_SIGNING_KEY, CASINO_METRICS_TOKEN]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "casino.core.logs.json_formatter", "secrets": _secrets}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": env.str("CASINO_LOG_LEVEL", "WARNING").upper()},
    "loggers": {
        "django.request": {"level": "ERROR"},
        "celery.worker.strategy": {"level": "WARNING"},
    },
}

"""Settings for tests that run in this process. `conftest.py` supplies the database."""

import os
import tempfile

for name in list(os.environ):
    if name.startswith(("CASINO_", "DATABASE_URL", "REDIS_URL")):
        del os.environ[name]

_scratch = tempfile.TemporaryDirectory(prefix="casino-tests-")
os.environ.update(
    CASINO_DATA_DIR=f"{_scratch.name}/data",
    CASINO_CACHE_DIR=f"{_scratch.name}/cache",
    CASINO_SECRET_KEY="s" * 64,
    CASINO_SEAL_KEY="11" * 32,
    CASINO_SIGNING_KEY="22" * 32,
    CASINO_HTTPS="false",
    DATABASE_URL="postgres:///replaced-when-the-server-has-started",
)

from casino.settings import *  # noqa: E402, F403

PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

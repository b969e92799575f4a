"""The secrets and house settings of a local casino: kept, and never quietly replaced."""

import os
import secrets
from collections.abc import Mapping

from games.refusals import Invalid

KEYS = ("CASINO_SECRET_KEY", "CASINO_SEAL_KEY", "CASINO_SIGNING_KEY")
# With another calendar or currency, the same rows would mean something else.
HOUSE = ("CASINO_TIME_ZONE", "CASINO_DAY_CUTOFF", "CASINO_CURRENCY")
THRESHOLDS = (
    "CASINO_VARIANCE_TOLERANCE",
    "CASINO_MINIMUM_RETURN",
    "CASINO_CASH_LOG_FROM",
    "CASINO_CASH_REPORT_ABOVE",
    "CASINO_LONGEST_CLOSURE_DAYS",
    "CASINO_REQUIRE_OTHER_REVIEWER",
    "CASINO_REQUIRE_IDENTITY_CHECKS",
    "CASINO_REQUIRE_FULL_IDENTITY",
    "CASINO_EXCLUSIONS_END_ON_REQUEST",
    "CASINO_MINIMUM_AGE",
    "CASINO_FALSE_FLAG_ODDS",
    "CASINO_SHIFTS",
    "CASINO_HAND_PAY_ABOVE",
    "CASINO_TAX_REPORT_FROM",
    "CASINO_TAX_REPORT_ODDS",
    "CASINO_PERSON_REQUESTS_A_MINUTE",
    "CASINO_KEY_REQUESTS_A_MINUTE",
    "CASINO_TIMESTAMP_URL",
    "CASINO_TIMESTAMP_CERTIFICATE",
)


def settings_to_keep() -> dict[str, str]:
    """The house settings in the environment, to save for other commands and the next start."""
    return {name: os.environ[name] for name in (*HOUSE, *THRESHOLDS) if os.environ.get(name)}


def keys_to_keep(kept: Mapping[str, str], *, first_start: bool) -> dict[str, str]:
    """The kept settings, with any missing keys made on a first start.

    A key given in the environment is used from there and never written down.
    """
    missing = [name for name in KEYS if name not in kept and not os.environ.get(name)]
    if missing and not first_start:
        raise Invalid(
            "missing_key",
            f"This casino has run before, but {', '.join(missing)} is now neither in the "
            "environment nor in its data folder. Set it again, or restore environment.json.",
        )
    return {**kept, **{name: secrets.token_hex(32) for name in missing}}

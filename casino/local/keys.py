"""The secrets of a local casino: made once, and never quietly replaced."""

import os
import secrets
from collections.abc import Mapping

from games.refusals import Invalid

KEYS = ("CASINO_SECRET_KEY", "CASINO_SEAL_KEY", "CASINO_SIGNING_KEY")


def keys_to_keep(kept: Mapping[str, str], *, first_start: bool) -> dict[str, str]:
    """A key given in the environment is used from there and never written down."""
    missing = [name for name in KEYS if name not in kept and not os.environ.get(name)]
    if missing and not first_start:
        raise Invalid(
            "missing_key",
            f"This casino has run before, but {', '.join(missing)} is now neither in the "
            "environment nor in its data folder. Set it again, or restore environment.json.",
        )
    return {**kept, **{name: secrets.token_hex(32) for name in missing}}

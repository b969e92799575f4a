"""What a server checks before it takes any work: that its settings fit the database."""

import logging
import threading
from collections.abc import Iterator
from datetime import UTC, datetime

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import InterfaceError, OperationalError, ProgrammingError, connection
from django.utils import timezone

from casino.audit import checkpoints, house_terms
from casino.audit.actors import COMMAND_LINE
from casino.audit.events.house import SealKeyLost
from casino.audit.hashing import CASINO_CHAIN
from casino.audit.log import record_for_casino
from casino.audit.models import Event
from casino.audit.sealing import opens
from casino.core import keys
from casino.integrations.notices import channels
from casino.integrations.webhooks import addresses, signing
from casino.players import papers
from casino.staff.models import StoredAnswer
from casino.tables.models import Round
from games.protection.allowance import LEAST_ODDS, MOST_ODDS
from games.refusals import Conflict

_LONG_AGO = datetime.min.replace(tzinfo=UTC)

_postponed = threading.Event()

logger = logging.getLogger(__name__)


def require_fit_to_serve() -> None:
    """Check the keys and settings before a process starts work.

    If the database does not answer, it still starts, and the readiness probe checks later.
    """
    keys.require_all()
    _require_usable_odds()
    addresses.listed_hosts()
    channels.addresses()
    try:
        require_match_with_database(timezone.now())
    except (OperationalError, InterfaceError):
        logger.warning("The database does not answer, so the settings are not yet checked")
        _postponed.set()
    except ProgrammingError:
        raise ImproperlyConfigured("The database is not migrated. Run: casino prepare") from None
    finally:
        connection.close()


def _require_usable_odds() -> None:
    if not LEAST_ODDS <= settings.CASINO_FALSE_FLAG_ODDS <= MOST_ODDS:
        raise ImproperlyConfigured(
            f"CASINO_FALSE_FLAG_ODDS must be from {LEAST_ODDS} to {MOST_ODDS}."
        )


def make_postponed_checks(now: datetime) -> None:
    if _postponed.is_set():
        try:
            require_match_with_database(now)
        except ImproperlyConfigured as error:
            logger.error("%s", error)
            detail = "This server's settings do not fit its database. Its log says how."
            raise Conflict("settings_mismatch", detail) from None
        _postponed.clear()


def require_match_with_database(now: datetime) -> None:
    house_terms.require_as_recorded()
    if settings.CASINO_SEAL_KEYS:
        _require_seals_to_open(now)


def require_fit_to_back_up(now: datetime) -> None:
    """Refuse to back up with keys older than the running casino's. This changes nothing."""
    house_terms.require_as_recorded()
    if shut := list(_unopened(now)):
        stale = f"CASINO_SEAL_KEY does not open {_listed(shut)}"
    elif checkpoints.key_is_retired():
        stale = "CASINO_SIGNING_KEY has been replaced by another"
    else:
        return
    raise ImproperlyConfigured(
        f"{stale}, so a backup would hold the wrong key. "
        "Set the key that the casino is running with, and back up again."
    )


def _listed(shut: list[str]) -> str:
    return f"{', '.join(shut[:5])}{' and more' * (len(shut) > 5)}"


def _require_seals_to_open(now: datetime) -> None:
    shut = list(_unopened(now))
    if not shut:
        return
    # A date, so that a setting which is left in place does not excuse the next wrong key.
    today = now.astimezone(UTC).date().isoformat()
    if today != settings.CASINO_SEAL_KEY_LOST:
        raise ImproperlyConfigured(
            f"CASINO_SEAL_KEY does not open {_listed(shut)}. "
            "Put back the key that was in use, alone or after a comma. If it is lost for good, "
            f"start once with CASINO_SEAL_KEY_LOST={today} and void the live rounds."
        )
    record_for_casino(SealKeyLost(unopened=len(shut)), by=COMMAND_LINE, now=now)


def _unopened(now: datetime) -> Iterator[str]:
    """Name the sealed data that is still needed and that no key opens, unless declared lost."""
    live = Round.objects.filter(ended_at=None, sealed__isnull=False).order_by("table_id")
    shut = [
        (str(each), each.opened_at)
        for each in live
        if not opens(each.sealed or b"", owner=str(each))
    ]
    # Keys follow each other in time, so the oldest answer and the newest stand for all.
    kept = StoredAnswer.objects.filter(stored_at__gt=now - StoredAnswer.KEPT_FOR)
    for answer in (kept.order_by("stored_at").first(), kept.order_by("stored_at").last()):
        if answer and not opens(answer.sealed, owner=answer.owner):
            shut.append(("the answers kept for retries", answer.stored_at))
    shut += papers.unopened()
    shut += signing.unopened()
    if shut:
        given_up = _last_loss()
        yield from dict.fromkeys(name for name, sealed_at in shut if sealed_at > given_up)


def _last_loss() -> datetime:
    losses = Event.objects.filter(chain=CASINO_CHAIN, kind=SealKeyLost.kind).order_by("number")
    return losses.values_list("at", flat=True).last() or _LONG_AGO

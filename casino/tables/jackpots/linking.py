"""Which tables play for which jackpot."""

from fractions import Fraction

from accounting.models import Feed, Jackpot
from casino.alerts.models import Alert
from casino.audit.events.jackpots import JackpotLinked
from casino.core.refusals import Forbidden
from casino.rule_sets.catalogue import rules_by_hash
from casino.rule_sets.guard import jackpot_objections
from casino.tables.jackpots.meters import LockedJackpot, find_jackpot
from casino.tables.models import Table
from casino.tables.signers import Signers
from casino.tables.state import LockedTable
from games.bets import require_whole_chips
from games.game import Rules
from games.jackpot_odds import BASIS_POINTS, jackpot_odds
from games.limits import SMALLEST_CHIP
from games.meter import Terms
from games.refusals import Conflict


def link(
    locked: LockedTable,
    name: str | None,
    rules: Rules,
    *,
    overridden: bool = False,
    signers: Signers | None = None,
) -> None:
    """Link the table to a jackpot from its next round, under `rules`. None unlinks it."""
    table, name = locked.table, name and find_jackpot(name, "jackpot").name
    both = sorted(filter(None, {table.jackpot, name}))
    jackpots = {each: LockedJackpot(each, locked.by, locked.now, "jackpot") for each in both}
    if name:
        _admit(jackpots[name], locked, rules, overridden=overridden)
    if name != table.jackpot:
        approved_by = signers.overseer() if signers else None
        if table.jackpot and not approved_by:
            _require_not_stranded(jackpots[table.jackpot], table.code)
        table.jackpot = name
        locked.save("jackpot")
        locked.record(JackpotLinked(jackpot=name, approved_by=approved_by))


def require_stake_in_chips(locked: LockedTable) -> None:
    if locked.table.jackpot and (bet := locked.rules.progressive):
        require_whole_chips(bet.stake, locked.table.limits[SMALLEST_CHIP], "limits.smallest_chip")


def rules_linked_to(name: str) -> list[Rules]:
    hashes = Table.objects.filter(jackpot=name).values_list("rule_set", flat=True).distinct()
    return [rules_by_hash(each) for each in hashes]


def cost_to_the_house(rules: Rules, terms: Terms) -> tuple[int, int]:
    """The house's seed for an average reset after the reserve, and the total contribution rate."""
    stake, chances = jackpot_odds(rules).meter_odds
    reserve, full_hit = (
        Fraction(terms.reserve_basis_points, BASIS_POINTS),
        dict(chances).get(Fraction(1)),
    )
    saved = round(stake * reserve / full_hit) if full_hit else 0
    rate = terms.contribution_basis_points + terms.reserve_basis_points
    return max(0, terms.reset - saved), rate


def require_fair(rules: Rules, terms: Terms, *, overridden: bool) -> list[str]:
    """Refuse terms that fail the jackpot's checks, unless overridden. Return the objections."""
    reset, rate = cost_to_the_house(rules, terms)
    objections = jackpot_objections(rules, reset=reset, contribution_basis_points=rate)
    if objections and not overridden:
        detail = f"{' '.join(objections)} A manager may override with a reason."
        raise Conflict("jackpot_refused", detail, "jackpot")
    return objections


def _admit(jackpot: LockedJackpot, locked: LockedTable, rules: Rules, *, overridden: bool) -> None:
    """Let a table join a jackpot only if its stake buys the same chances as at the others."""
    row, odds = jackpot.row, jackpot_odds(rules).meter_odds
    others = Table.objects.filter(jackpot=row.name).exclude(code=locked.table.code)
    if row.rule_set_hash and (jackpot.has_been_fed or others.exists()):
        if odds != jackpot_odds(theirs := rules_by_hash(row.rule_set_hash)).meter_odds:
            raise Conflict(
                "odds_differ",
                f"{rules.name} has another stake or other odds of the meter than {theirs.name}, "
                f"under which jackpot {row.name} is played.",
                "jackpot",
            )
    else:
        Jackpot.objects.filter(name=row.name).update(rule_set_hash=rules.content_hash)
    if objections := require_fair(rules, row.terms, overridden=overridden):
        detail = f"{locked.by.username} overrode the guard. {' '.join(objections)}"
        locked.alert(Alert.Kind.RULE_SET_OVERRIDE, detail, signers=[locked.by.username])
    Feed.objects.get_or_create(jackpot=row, table=locked.table.code)


def _require_not_stranded(jackpot: LockedJackpot, code: str) -> None:
    others = Table.objects.filter(jackpot=jackpot.row.name).exclude(code=code)
    if jackpot.meter.players_units and not others.exists():
        raise Forbidden(
            "cosigner_required",
            f"This is the last table at which players can win their money in jackpot "
            f"{jackpot.row.name}. Another supervisor or an auditor must co-sign.",
            "cosigner",
        )

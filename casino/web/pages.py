"""Every page: its address, its script, and the right that the API will ask for."""

from typing import NamedTuple

from casino.staff.rights import Right, Role
from games.registry import BETS, GAMES


class Page(NamedTuple):
    path: str
    title: str
    script: str
    """Its module under `static/web/js`."""
    right: Right
    menu: str | None = None
    """The heading that it is listed under. Other pages are reached by links."""
    home_of: tuple[Role, ...] = ()
    template: str = "web/desk.html"


PIT, PLAYERS, AUDIT, CAGE, MANAGEMENT = "Pit", "Players", "Audit", "Cage", "Management"
SURVEILLANCE = "Surveillance"

PAGES = (
    Page(
        "dealer",
        "Dealer terminal",
        "dealer/terminal",
        Right.DEAL,
        home_of=(Role.DEALER,),
        template="web/terminal.html",
    ),
    Page(
        "surveillance",
        "Cases",
        "surveillance/cases",
        Right.VIEW_CASES,
        SURVEILLANCE,
        (Role.SURVEILLANCE,),
    ),
    Page(
        "surveillance/case",
        "Case",
        "surveillance/case",
        Right.VIEW_CASES,
        template="web/surveillance.html",
    ),
    Page("pit", "Pit board", "pit/board", Right.VIEW_FLOOR, PIT, (Role.PIT_BOSS,)),
    Page("pit/ratings", "Ratings", "ratings/sheet", Right.SUPERVISE, PIT),
    Page("pit/table", "Table", "pit/table", Right.VIEW_FLOOR),
    Page("pit/jackpots", "Jackpots", "jackpots/list", Right.VIEW_FLOOR, PIT),
    Page("pit/results", "Results", "pit/results", Right.VIEW_REPORTS, PIT),
    Page("pit/to-date", "Results to date", "pit/to-date", Right.VIEW_REPORTS, PIT),
    Page("pit/pace", "Pace", "pit/pace", Right.VIEW_REPORTS, PIT),
    Page("pit/mistakes", "Mistakes", "pit/mistakes", Right.VIEW_REPORTS, PIT),
    Page("pit/winners", "Winners", "surveillance/winners", Right.VIEW_REPORTS, PIT),
    Page("pit/pairs", "Dealers by player", "surveillance/pairs", Right.VIEW_REPORTS, PIT),
    Page("pit/advice", "Advice", "pit/advice", Right.VIEW_REPORTS, PIT),
    Page("pit/rounds", "Round recall", "pit/recall", Right.VIEW_FLOOR, PIT),
    Page("pit/round", "Round", "pit/round", Right.VIEW_FLOOR),
    Page("pit/entries", "Entries", "amend/entries", Right.VIEW_FLOOR, PIT),
    Page("pit/paper-record", "Paper record", "amend/blank-record", Right.VIEW_FLOOR),
    Page("players", "Players", "players/lookup", Right.VIEW_PLAYERS, PLAYERS),
    Page("players/player", "Player", "players/player", Right.VIEW_CASH_LOG),
    Page("players/exclusions", "Exclusions", "players/exclusions", Right.VIEW_EXCLUSIONS, PLAYERS),
    Page("players/matches", "Possible matches", "players/matches", Right.VIEW_PLAYERS, PLAYERS),
    Page("players/cash", "Cash log", "players/cash-log", Right.VIEW_CASH_LOG, PLAYERS),
    Page(
        "players/worksheet", "Cash worksheet", "players/worksheet", Right.VIEW_IDENTITIES, PLAYERS
    ),
    Page("audit", "Gaming day", "audit/day", Right.VIEW_REPORTS, AUDIT, (Role.AUDITOR,)),
    Page("audit/master-game", "Master game report", "audit/master-game", Right.VIEW_REPORTS, AUDIT),
    Page("audit/ledger", "Ledger", "audit/ledger", Right.VIEW_REPORTS, AUDIT),
    Page("audit/exceptions", "Exceptions", "audit/exceptions", Right.VIEW_REPORTS, AUDIT),
    Page("audit/log", "Event log", "audit/log", Right.VIEW_AUDIT, AUDIT, (Role.REGULATOR,)),
    Page("audit/evidence", "Evidence", "audit/evidence", Right.VIEW_AUDIT, AUDIT),
    Page(
        "cage",
        "Fills and credits",
        "audit/cage",
        Right.VIEW_SLIPS,
        CAGE,
        (Role.CASHIER, Role.RUNNER),
    ),
    Page("cage/slip", "Slip", "audit/slip", Right.VIEW_SLIPS),
    Page("cage/markers", "Markers", "markers/list", Right.VIEW_MARKERS, CAGE),
    Page("cage/marker", "Marker", "markers/marker", Right.VIEW_MARKERS),
    Page("cage/hand-pays", "Hand pays", "jackpots/hand-pays", Right.VIEW_HAND_PAYS, CAGE),
    Page("cage/hand-pay", "Hand pay", "jackpots/hand-pay", Right.VIEW_HAND_PAYS),
    Page("cage/receivables", "Receivables", "audit/receivables", Right.VIEW_RECEIVABLES, CAGE),
    Page(
        "count-room", "Count room", "audit/count-room", Right.VIEW_DROP_BOXES, CAGE, (Role.COUNTER,)
    ),
    Page("manage/staff", "Staff", "manage/staff", Right.VIEW_STAFF, MANAGEMENT, (Role.MANAGER,)),
    Page("manage/terminals", "Terminals", "manage/terminals", Right.VIEW_STAFF, MANAGEMENT),
    Page("manage/keys", "Service keys", "manage/service-keys", Right.VIEW_AUDIT, MANAGEMENT),
    Page("manage/webhooks", "Webhooks", "manage/webhooks", Right.MANAGE_HOUSE, MANAGEMENT),
    Page("manage/webhook", "Webhook", "manage/webhook", Right.MANAGE_HOUSE),
    Page("manage/notices", "Notices", "manage/notices", Right.MANAGE_HOUSE, MANAGEMENT),
    Page("manage/rule-sets", "Rule sets", "manage/rule-sets", Right.VIEW_RULE_SETS, MANAGEMENT),
    Page(
        "manage/rated-games", "Rated games", "manage/rated-games", Right.VIEW_RULE_SETS, MANAGEMENT
    ),
    Page("manage/chart", "Chart of accounts", "manage/chart", Right.VIEW_REPORTS, MANAGEMENT),
    Page("manage/house", "House", "manage/house", Right.MANAGE_HOUSE, MANAGEMENT),
    Page("manage/par-sheet", "Par sheet", "manage/par-sheet", Right.VIEW_RULE_SETS),
)

HOMES = {role.value: f"/{page.path}" for page in PAGES for role in page.home_of}

LABELS = {
    "games": {key: game.label for key, game in GAMES.items()},
    "bets": {key: bet.label for key, bet in BETS.items()},
}
"""Names of games and bets, for records that hold a key and no rule set, such as the ledger's."""

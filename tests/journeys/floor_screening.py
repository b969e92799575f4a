"""Lists, possible matches, withholding and identity, for the random floor."""

from tests.journeys.floor_writes import hundreds, write
from tests.players.patrons import PAPERS

WHY = {"reason": "Looked into."}


def new_family_name(floor):
    return "".join(floor.chance.choices("bcdfgklmnprstv", k=12))


@write(1)
def query_a_match_and_withhold(floor):
    boss, cashier, family = floor.boss, floor.pit.cashier, new_family_name(floor)
    listed = f"Name,Born\nRobert {family},1971-03-24\n"
    floor.attempt(boss, "POST exclusions/columns", {}, listed)
    floor.attempt(boss, "POST exclusions/import", {}, listed)
    player = boss.post("players", name=f"Bob {family}", date_of_birth="1971-03-24")["id"]
    (match,) = boss.get("possible-matches", player=player)["results"]
    path, at = "POST possible-matches/{match}", {"match": match["id"]}
    floor.attempt(boss, f"{path}/clear", at, **WHY)
    at = {"match": floor.attempt(boss, f"{path}/reopen", at, **WHY)["id"]}
    floor.attempt(boss, f"{path}/confirm", at, **WHY)
    amount = hundreds(floor, 1, 12_000)
    kept = floor.attempt(cashier, "POST withholdings", {}, player=player, amount=amount)
    floor.attempt(boss, "POST withholdings/{kept}/void", {"kept": kept["id"]}, **WHY)
    taken = {"taken": boss.get("exclusion-imports", limit=1)["results"][0]["id"]}
    floor.attempt(floor.pit.manager, "POST exclusion-imports/{taken}/undo", taken, frees=1, **WHY)


@write(1)
def identify_and_withdraw(floor):
    at, papers = {"player": floor.any_player()}, floor.chance.choice([PAPERS, {"refused": True}])
    path = "POST players/{player}/identity-checks"
    if line := floor.attempt(floor.boss, path, at, **papers, gaming_day=floor.any_day()):
        check = {"check": line["identity_check"]}
        floor.attempt(floor.boss, "POST identity-checks/{check}/withdraw", check, **WHY)

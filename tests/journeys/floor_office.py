"""Random writes by supervisors and managers: table terms, players, staff and the calendar."""

import json
from datetime import date, timedelta

from tests.journeys.floor_play import play_on
from tests.journeys.floor_writes import hundreds, write
from tests.pit import LIMITS, PASSWORD, Person

NAMES = ("Ada Quill", "Bo Larsen", "Cy Okoro", "Di Marsh")


@write(2)
def supervise(floor):
    table, chance = floor.any_table(), floor.chance
    at, path = {"table": table.code}, "tables/{table}"
    limits = {"ante_min": chance.choice([500, 1000]), "ante_max": chance.choice([5000, 10_000])}
    terms = {"limits": limits, "spare_seated": chance.random() < 0.5}
    floor.attempt(floor.boss, f"PATCH {path}", at, **terms, rule_set=floor.any_rule_set(table))
    floor.attempt(floor.boss, f"POST {path}/dealer", at, dealer=table.dealer.username)
    floor.attempt(table.dealer, f"POST {path}/call-floor", at)
    floor.attempt(floor.boss, f"POST {path}/suspend", at)
    floor.attempt(floor.boss, f"POST {path}/resume", at)


@write(3)
def serve_players(floor):
    pit, chance = floor.pit, floor.chance
    at, path = {"player": floor.any_player()}, "players/{player}"
    name = chance.choice(NAMES)
    floor.attempt(floor.boss, "POST players", {}, name=name)
    paid = floor.attempt(pit.cashier, "POST cash-outs", {}, **at, amount=hundreds(floor, 1, 12_000))
    floor.cash_outs.append(paid["entry"]["id"])
    pick = chance.randrange(4)
    if pick == 0:
        entry = {"entry": chance.choice(floor.cash_outs)}
        floor.attempt(floor.boss, "POST cash-outs/{entry}/void", entry, reason="Mistyped")
    elif pick == 1:
        floor.attempt(floor.boss, f"POST {path}/merge", at, into=floor.any_player())
    elif pick == 2:
        floor.attempt(floor.boss, f"PATCH {path}", at, name=name)
    else:
        papers = {"document": "Passport", "gaming_day": floor.any_day()}
        floor.attempt(floor.boss, f"POST {path}/identity-checks", at, **papers)


@write(1)
def exclude_and_free(floor):
    manager, name = floor.pit.manager, f"Listed {floor.new_name()}"
    added = floor.attempt(
        floor.boss, "POST exclusions", {}, player=floor.any_player(), kind="barred"
    )
    play_on(floor)
    at = {"exclusion": added["id"]}
    floor.attempt(manager, "POST exclusions/{exclusion}/lift", at, reason="Served")
    floor.attempt(floor.boss, "POST exclusions/import", {}, f"name\n{name}\n")
    at = {"exclusion": floor.boss.get("exclusions", limit=1)["results"][0]["id"]}
    player = floor.boss.post("players", name=name)["id"]
    floor.attempt(manager, "POST exclusions/{exclusion}/namesakes", at, player=player, reason="Not")


@write(1)
def manage(floor):
    pit, name = floor.pit, floor.new_name()
    at, own = {"username": name, "name": name}, {"username": name, "password": PASSWORD}

    def as_manager(route, **body):
        return floor.attempt(pit.manager, route, at, **body)

    def signed_in():
        return Person(name, floor.attempt(Person(name, None), "POST sessions", {}, **own)["token"])

    as_manager("POST staff", **own, name=name, role="runner")
    as_manager("PATCH staff/{username}", role="counter")
    floor.attempt(signed_in(), "DELETE session", {})
    floor.attempt(signed_in(), "POST session/password", {}, **own, new_password="another long one")
    as_manager("PATCH staff/{username}", password=PASSWORD, must_change_password=True)
    floor.attempt(Person(name, None), "POST sessions", {}, **own, new_password="one more long one")
    as_manager("DELETE staff/{username}/sessions")
    for _ in range(5):
        floor.attempt(Person(name, None), "POST sessions", {}, **own)
    as_manager("POST lock-outs/lift", source=f"name:{name}")
    as_manager("POST terminals", name=name, table="RNG")
    as_manager("POST terminals/{name}/key")
    code = as_manager("POST terminals/{name}/code")["code"]
    floor.attempt(Person(name, None), "POST terminal-keys", {}, code=code)
    as_manager("PATCH terminals/{name}", active=False)
    as_manager("POST tables", code=name.upper(), limits=LIMITS)
    document = pit.manager.get("rule-sets/standard")["document"] | {"name": "house"}
    floor.attempt(pit.manager, "POST rule-sets", {}, json.dumps(document))


@write(1)
def change_the_calendar(floor):
    day = date.fromisoformat(floor.pit.today) + timedelta(days=floor.chance.randint(0, 2))
    terms = {
        "time_zone": floor.chance.choice(["UTC", "America/New_York", "Europe/Paris"]),
        "day_cutoff": floor.chance.choice(["04:00", "06:00"]),
    }
    floor.attempt(
        floor.pit.manager, "POST house/calendar", {}, from_day=str(day), reason="Rule", **terms
    )

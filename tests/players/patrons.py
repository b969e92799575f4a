"""Short ways to say what happens to a player."""

from urllib.parse import urlencode

ZOE = {"name": "Zoë Marchetti", "date_of_birth": "1984-07-19", "card_number": "004417"}


PAPERS = {
    "document": "Driving licence",
    "document_issuer": "Nevada",
    "document_number": "1400773456",
    "address": "12 Alder Way, Reno, NV 89501",
    "tax_number": "900-70-4312",
}


def enrol(pit, **details):
    return pit.pit_boss.post("players", **(details or ZOE))["id"]


def exclude(pit, player, **terms):
    return pit.pit_boss.post("exclusions", player=player, **{"kind": "self_excluded", **terms})


def is_excluded(pit, player):
    return pit.pit_boss.get(f"players/{player}")["excluded"]


def alerts(pit, kind):
    """Unreviewed, oldest first."""
    return [each for each in pit.pit_boss.get("alerts")["results"] if each["kind"] == kind][::-1]


def refused_a_seat(table, **who):
    return table.dealer.refused("POST", f"{table.path}/seats/6/sit", buy_in=10_000, **who)


def top_up(table, seat, **amounts):
    return table.dealer.post(f"{table.path}/seats/{seat}/top-up", **amounts)


def take_in(person, content, **options):
    """Import a list, given as text or bytes."""
    content = content.encode() if isinstance(content, str) else content
    return person.post(f"exclusions/import?{urlencode(options)}", content)


def undecided(pit):
    return pit.pit_boss.get("possible-matches", undecided=True)["results"]

"""Playing many live rounds quickly, through the tables' own services."""

from random import Random

from casino.audit.actors import Actor
from casino.protection.models import Case, Kind
from casino.tables import betting, dealing, settling, showdown
from casino.tables.hidden_cards import DEALER
from casino.tables.state import at_table
from games.bets import PLAY
from tests.games.protection import people


def staged_case(player, now):
    """One with no evidence, for tests that need only something to act on."""
    return Case.objects.create(
        kind=Kind.HOLE_CARDS, player=player, opened_at=now, concerns=[], after=0
    )


def play(table, strategies, rounds, *, seed=1, rules=people.CRAZY_4, **options):
    """`strategies` are by seat. `options` are those of `people.rounds`."""
    played = people.rounds(rules, list(strategies.items()), Random(seed), **options)
    for _ in range(rounds):
        hands = next(played)
        table.pit.wait(minutes=1)
        with at_table(table.code, by=Actor(table.dealer.username), now=table.pit.now) as locked:
            table.number = number = betting.open_round(locked).number
            bets = {hand.name: rules.stakes({**hand.stakes, PLAY: 0}) for hand in hands}
            betting.place_bets(locked, number, bets)
            dealing.deal(locked, number)
            decisions = [dealing.Decision(hand.name, hand.stakes.get(PLAY, 0)) for hand in hands]
            dealing.decide(locked, number, decisions)
            shown = {hand.name: hand.cards for hand in hands if hand.cards}
            showdown.enter_cards(locked, number, {DEALER: hands[0].dealer, **shown})
        settling.settle(table.code, number, table.pit.now)


def cases(pit, **query):
    return pit.surveillance.get("surveillance/cases", **query)["results"]


def read(pit, case):
    return pit.surveillance.get(f"surveillance/cases/{case['id']}")


def amend(table, kind, should_be, *, nth=0, cosigner=None, **where):
    """The `nth` event of that kind, among those whose fields are as in `where`."""
    log = table.pit.auditor.get(f"{table.path}/log", limit=1000)["results"]
    found = [e for e in log if e["kind"] == kind and where.items() <= (e | e["data"]).items()]
    return table.pit.pit_boss.post(
        f"{table.path}/amendments",
        event=found[nth]["number"],
        should_be=should_be,
        reason="Keyed wrongly",
        cosigner=(cosigner or table.dealer).signature,
    )

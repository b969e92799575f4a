"""Nobody learns the dealer's cards or the seed early, and anybody can check them afterwards."""

import base64
import hashlib
import hmac
import json
import logging
from itertools import count

from casino.audit import rng
from casino.audit.models import Event
from casino.tables.sweeping import WORKER_GRACE, sweep
from tests.commands.offline import casino
from tests.evidence import every_row
from tests.pit import DEALER_STRAIGHT, FLUSH, Person
from tests.tables.crashes import next_settlement_crashes


def published_shuffle(seed, table, number, client_seed):
    """Written from the published steps, with nothing of the product's."""
    stream = (
        byte
        for block in count()
        for byte in hmac.digest(
            seed, f"crazy4-shuffle-v1|{table}|{number}|{client_seed}|{block}".encode(), "sha256"
        )
    )
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    for i in range(51, 0, -1):
        j = next(byte for byte in stream if byte < 256 - 256 % (i + 1)) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def test_anyone_can_recompute_a_round_from_what_the_api_shows(pit, table, tmp_path):
    table.sit(6, 2, 3, 5)
    commitment = table.open_round()["shuffle"]["commitment"]
    table.bet(6, 2, 5)
    table.dealer.post(f"{table.round_path}/deal", client_seed="lucky")
    table.decide({2: 1000, 5: 0, 6: 1000})

    shown = pit.regulator.get(table.round_path)
    seed = bytes.fromhex(shown["shuffle"]["seed"])
    assert (len(seed), hashlib.sha256(seed).hexdigest()) == (32, commitment)
    deck = published_shuffle(seed, shown["table"], shown["number"], shown["shuffle"]["client_seed"])
    assert [hand["seat"] for hand in shown["hands"]] == [2, 5, 6]
    assert [card for each in (*shown["hands"], shown["dealer"]) for card in each["cards"]] == (
        deck[:20]
    )

    with (tmp_path / "hands.jsonl").open("w") as file:
        for hand in shown["hands"]:
            stakes = {name: bet["stake"] for name, bet in hand["bets"].items()}
            del stakes["super_bonus"]
            cards = {"player": hand["cards"], "dealer": shown["dealer"]["cards"]}
            print(json.dumps({"play": 0, **stakes, **cards}), file=file)
    offline = casino("settle", "--rules", shown["rule_set"], file.name).out.splitlines()
    assert [json.loads(line)["bets"] for line in offline] == [h["bets"] for h in shown["hands"]]


def test_every_action_is_a_link_in_the_tables_chain_with_who_where_and_when(pit, table):
    table.sit(1)
    table.play()
    chain = list(Event.objects.filter(chain="C4-01").order_by("number"))
    head = "0" * 64
    for number, event in enumerate(chain, start=1):
        assert (event.number, event.previous) == (number, head)
        written = json.dumps(event.entry(), sort_keys=True, separators=(",", ":"))
        head = hashlib.sha256(written.encode()).hexdigest()
    assert (table.state()["last_event"], chain[-1].digest) == (len(chain), head)
    dealer = ("dealer-c4-01", "dealer-c4-01-screen", pit.now)
    assert [(each.kind, each.actor, each.terminal, each.at) for each in chain[-6:]] == [
        ("player_seated", *dealer),
        ("round_opened", *dealer),
        ("wagers_placed", *dealer),
        ("round_dealt", *dealer),
        ("decisions_made", *dealer),
        ("round_settled", "system:resolver", None, pit.now),
    ]


class Eavesdropper:
    """Hears every answer, log line, task and database row."""

    def __init__(self, pit, caplog):
        self.pit, self.caplog, self.answers = pit, caplog, []
        self.tasks = pit.hold_tasks()
        caplog.set_level(logging.DEBUG)
        send = Person.send

        def send_and_listen(person, *arguments, **fields):
            response = send(person, *arguments, **fields)
            self.answers.append((person.username, response.content.decode()))
            return response

        pit.monkeypatch.setattr(Person, "send", send_and_listen)

    def look_around(self, table):
        for person in (table.dealer, self.pit.manager, self.pit.auditor, self.pit.regulator):
            for path in (table.path, f"{table.path}/rounds", table.round_path):
                person.get(path)
            person.get(f"{table.path}/log")
        self.pit.manager.get(f"{table.round_path}/recall")
        for path in ("tables", "floor", "floor-log", "casino-log", "alerts", "transfers"):
            self.pit.manager.get(path)

    def overheard(self, secrets, *, but_for=None):
        answers = [text for username, text in self.answers if username != but_for]
        heard = "\n".join([*answers, *every_row(), self.caplog.text, repr(self.tasks)])
        return [secret for secret in secrets if secret in heard or secret.encode().hex() in heard]


def quoted(cards):
    return [f'"{card}"' for card in cards]


def test_the_seed_and_the_dealers_cards_show_nowhere_until_the_round_ends(pit, table, caplog):
    table.sit(1, 2)
    seed = hashlib.sha256(b"unlike any other value").digest()
    pit.monkeypatch.setattr(rng, "draw_seed", lambda: seed)
    deck = published_shuffle(seed, table.code, 1, "")
    secrets = [seed.hex(), *quoted(deck[10:15])]
    hands = quoted(deck[:10])
    spy = Eavesdropper(pit, caplog)

    def fail_to_settle():
        pit.now += WORKER_GRACE
        with next_settlement_crashes():
            sweep(lambda: pit.now)

    for step in (
        table.open_round,
        table.bet,
        lambda: table.dealer.post(f"{table.round_path}/deal"),
        lambda: table.decide({1: 1000, 2: 0}),
        fail_to_settle,
    ):
        step()
        spy.look_around(table)
        assert spy.overheard([*secrets, base64.b64encode(seed).decode()]) == []
        assert spy.overheard(hands, but_for=table.dealer.username) == []
    assert "SystemError" in caplog.text
    assert spy.overheard(hands) == hands

    spy.tasks.pop()()
    assert spy.overheard(secrets) == secrets


def test_real_cards_stay_sealed_until_the_round_ends(pit, live_table, caplog):
    live_table.sit(1)
    spy = Eavesdropper(pit, caplog)
    live_table.play_cards({1: FLUSH})
    spy.look_around(live_table)
    secrets = quoted(DEALER_STRAIGHT.split())
    assert spy.overheard(secrets) == []
    assert spy.overheard(quoted(FLUSH.split()), but_for=live_table.dealer.username) == []

    spy.tasks.pop()()
    assert spy.overheard(secrets) == secrets

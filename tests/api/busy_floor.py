"""A casino with one of everything, so that a generated request finds something to act on."""

import re
from contextlib import contextmanager
from pathlib import Path

from django.db import connection, transaction

from casino.staff.rights import Role
from games.rules import PAIR_OF_ACES
from tests import books
from tests.integrations.delivering import NEVER_POSTED_TO, allow_loopback
from tests.jackpots.playing import hit, linked_table, open_jackpot
from tests.pit import FLUSH, Person, chips
from tests.protection.floor import staged_case

# Which table is in the right phase for a path's last word. Any other path goes to C4-01.
TABLE_FOR = {
    "BETTING": ("wagers", "repeat-wagers", "deal", "{seat}"),
    "DECIDING": ("decisions", "void", "{table}", "{number}"),
    "SHOWDOWN": ("cards",),
    "IDLE": ("cancel", "resume"),
    "EMPTY": ("close",),
    "CLOSED": ("open", "drop-counts", "recount"),
}


def written_rights():
    """The letters of those who may call each route, by `METHOD path`."""
    lines = Path(__file__).with_name("rights.txt").read_text().splitlines()
    rows = [line.split(maxsplit=1) for line in lines if line and not line.startswith("#")]
    return {route: set(letters) - {"."} for letters, route in rows}


@contextmanager
def undone():
    """Whatever a request does, the next finds the floor as it was."""
    with transaction.atomic():
        yield
        connection.check_constraints()
        transaction.set_rollback(True)


class BusyFloor:
    def __init__(self, pit):
        self.pit = pit
        past = pit.open_table("PAST")
        past.sit(1)
        past.play()
        past.close()
        self.ids = {"day": pit.today, "reference": "standard", "shift": 1, "seat": 1}
        pit.close_day(pit.today)
        self.tables = {
            "C4-01": pit.open_table("C4-01", kind="live", hold_awards_above=1000),
            **{
                code: pit.open_table(code, kind="live" if code == "SHOWDOWN" else "rng")
                for code in TABLE_FOR
            },
        }
        self._play()
        self.tables["RATED"] = pit.open_rated("RATED", pit="North")
        self.tables["RATED"].sit(1)
        self._do_paperwork()
        self._screen()
        self._connect()
        self.outsider = pit.hire("outsider", Role.DEALER, "PAST")
        pit.pit_boss.post("tables/PAST/dealer", dealer="outsider")
        pit.hire("robin", Role.DEALER, "PAST")
        self.terminal_code = pit.manager.post("terminals/robin-screen/code")["code"]

    def _play(self):
        settled, betting, deciding, showdown, idle, _, closed = self.tables.values()
        named = self.pit.pit_boss.post("players", name="Ada Quill", card_number="4417002931")
        self.ids["player"] = named["id"]
        settled.sit(1, buy_in=1_200_000, player=named["id"])
        books.lend(settled, 1, 50_000, line=100_000)
        settled.play_cards({1: FLUSH})
        mispaid = [{"seat": 1, "bet_type": "ante", "net": 1500}]
        settled.dealer.post(f"{settled.round_path}/payments", payments=mispaid)
        books.correct(settled, 1, "play", 0, "receivable")
        for table in (betting, deciding, showdown, closed):
            self.ids["into"] = table.sit(1, 2)[0]["player"]
        betting.play()
        betting.open_round()
        betting.bet(1)
        deciding.rig_next_round(lambda held, _: held[1] >= PAIR_OF_ACES, (1, 2))
        deciding.deal()
        showdown.deal()
        showdown.decide({1: 3000, 2: 0})
        idle.open_round()
        self.pit.pit_boss.post(f"{idle.path}/suspend")
        closed.play()
        for seat in (1, 2):
            closed.dealer.post(f"{closed.path}/seats/{seat}/leave")
        closed.count_tray("close", 1_000_000)
        self.pit.pit_boss.post(f"{closed.path}/dealer", dealer=closed.dealer.username)
        open_jackpot(self.pit)
        open_jackpot(self.pit, "spare")
        hit(linked_table(self.pit, "JACKPOT"))
        short = self.pit.open_table("SHORT")
        short.close(short=500)

    def _do_paperwork(self):
        pit, boss = self.pit, self.pit.pit_boss
        named = boss.post("players", name="Bo Larsen", date_of_birth="1970-01-31")["id"]
        self.ids |= {
            "number": boss.post("tables/C4-01/slips", kind="fill", chips=chips(50_000))["number"],
            "entry": pit.cashier.post("cash-outs", player=named, amount=500)["entry"]["id"],
            "exclusion": boss.post("exclusions", player=named, kind="barred")["id"],
            "finding": pit.reconcile()[0]["id"],
            "run": boss.get("reconciliations")["results"][0]["id"],
            "alert": boss.get("alerts")["results"][0]["id"],
            "export": pit.auditor.post("exports", gaming_day=self.ids["day"])["id"],
            "service_key": pit.manager.post("service-keys", name="bi", rights=["view_floor"])[
                "name"
            ],
            "game": "craps",
            "jackpot": "main",
            "case": staged_case(named, pit.now).pk,
            "username": "robin",
            "name": "robin-screen",
        }

    def _screen(self):
        boss = self.pit.pit_boss
        boss.post("exclusions/import", b"Name,Born\nRobert Vesk,1971-03-24\n")
        alike = boss.post("players", name="Bob Vesk", date_of_birth="1971-03-24")["id"]
        checked = boss.post(f"players/{alike}/identity-checks", document="Passport")
        self.ids |= {
            "taken": boss.get("exclusion-imports")["results"][0]["id"],
            "match": boss.get("possible-matches")["results"][0]["id"],
            "kept": boss.post("withholdings", player=alike, amount=500)["id"],
            "check": checked["identity_check"],
        }

    def _connect(self):
        allow_loopback(self.pit)
        added = self.pit.manager.post("webhooks", url=NEVER_POSTED_TO, kinds=["tip_given"])
        self.ids |= {"webhook": added["id"], "channel": "pit"}

    def table_for(self, template):
        last = template.split("/")[-1] if template.startswith("tables/") else None
        if last == "rating":
            return self.tables["RATED"]
        return self.tables[next((c for c, words in TABLE_FOR.items() if last in words), "C4-01")]

    def path_ids(self, template):
        """A path argument that the floor has no record for fails here, by name."""
        table = self.table_for(template)
        ids = self.ids | {"table": table.code}
        if "/rounds/" in template:
            ids["number"] = table.number
        if template.startswith("receivables/"):
            ids["number"] = self.pit.cashier.get("receivables")["results"][0]["id"]
        if template.endswith("/sit"):
            ids["seat"] = 2
        return {name: ids[name] for name in re.findall(r"{(\w+)}", template)}

    def real_values(self, template, caller):
        """By field. Few generated names exist, and no generated password is right."""
        pit, table = self.pit, self.table_for(template)
        second = pit.pit_boss if caller is table.dealer else table.dealer
        if template.startswith("jackpots/") or template.endswith("recount"):
            second = pit.auditor
        elif template.endswith("transfer"):
            second = pit.pit_boss if caller is pit.cashier else pit.cashier
        crew = {"cashier": "cashier", "runner": "runner", "supervisor": "pit_boss"}
        return {
            "cosigner": second.signature,
            "signers": crew | {"dealer": table.dealer.username},
            **dict.fromkeys(("signed_at", "counted_at", "at"), pit.now.isoformat()),
            "table": table.code,
            "gaming_day": pit.today,
            "rule_set": "standard",
            "cards": FLUSH,
            "player": self.ids["player"],
            "into": "spare" if template.startswith("jackpots/") else self.ids["into"],
            "pit": "North",
            "account": "house_win",
            **({"url": NEVER_POSTED_TO, "kinds": ["tip_given"]} if "webhooks" in template else {}),
            "amount": 5000,
            "reason": "Approved" if template.startswith(("jackpots/", "hand-pays/")) else None,
            **({"dealer": "robin"} if template.endswith("dealer") else {}),
            **({"code": self.terminal_code} if template == "terminal-keys" else {}),
            **(caller.signature if template.startswith("session") else {}),
        }

    def people(self, template):
        """By their letters in rights.txt."""
        pit = self.pit
        return {
            "*": Person("nobody", None),
            "D": self.table_for(template).dealer,
            "d": self.outsider,
            "P": pit.pit_boss,
            "C": pit.cashier,
            "R": pit.runner,
            "N": pit.counter,
            "A": pit.auditor,
            "G": pit.regulator,
            "M": pit.manager,
            "S": pit.surveillance,
        }

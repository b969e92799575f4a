"""Makes this release's fixtures: pytest tests/compatibility/remake.py

Run it once for a release, after setting its version. A release's folder stays as it is, for good.
"""

import json
import lzma
import re
import shutil
from importlib.metadata import version
from io import BytesIO

from django.conf import settings

from casino.audit import checkpoints
from casino.ops.backups.dumps import dump
from casino.ops.local.keys import KEYS
from casino.staff.models import StoredAnswer
from tests.compatibility import promises
from tests.deploy.elsewhere import command
from tests.pit import FLUSH, PAIR_OF_EIGHTS

# Comments name the server's build, and older versions of psql and PostgreSQL reject the rest.
NOT_PORTABLE = re.compile(
    rb"^(--( .*)?|\\(un)?restrict .*|SET transaction_timeout .*)\n", re.MULTILINE
)


def test_make_the_fixtures_of_this_release(database, pit, table, live_table, tmp_path):
    release = promises.new_release(version("crazy4-casino"))
    # Made elsewhere and moved, so that a failure leaves no half of a release.
    (folder := tmp_path / "release").mkdir()
    closed_day = pit.today
    table.sit(1, 2, 3)
    for _ in range(5):
        table.play()
    table.deal()
    pit.pit_boss.post(
        f"{table.round_path}/void", reason="exposed_card", cosigner=table.dealer.signature
    )
    table.dealer.post(f"{table.path}/seats/1/tip", amount=500)
    corrected = {"buy_in": 90_000, "chips": 0, "reason": "Mistyped"}
    table.dealer.post(
        f"{table.path}/seats/2/correct-buy-in", **corrected, cosigner=pit.pit_boss.signature
    )
    table.slip("fill", 100_000)
    table.slip("credit", 50_000)
    table.close(short=2_500)
    live_table.sit(1, 2)
    live_table.play_cards({1: FLUSH, 2: PAIR_OF_EIGHTS})
    live_table.close()
    pit.close_day(closed_day)
    command("export", "--day", closed_day, "--out", folder / "bundle.zip")

    table.count_tray("open")
    StoredAnswer.objects.all().delete()  # Encrypted, they would not compress.
    table.sit(1, key="sent-before-the-upgrade")
    table.deal()
    dump(database.url, dumped := BytesIO(), form="plain")
    portable = NOT_PORTABLE.sub(b"", dumped.getvalue())
    (folder / "database.sql.xz").write_bytes(lzma.compress(portable))

    table.decide({1: 1000})
    finished = table.dealer.get(table.round_path)
    assert finished["status"] == "settled"
    facts = {
        "keys": {name: settings.CASINO_ENVIRONMENT[name] for name in KEYS},
        "public_key": checkpoints.public_key(),
        "tokens": {"dealer": table.dealer.token, "auditor": pit.auditor.token},
        "now": pit.now.isoformat(),
        "closed_day": closed_day,
        "win": pit.auditor.get("reports/house-win", to=closed_day, **{"from": closed_day})["win"],
        "live_round": table.round_path,
        "its_net": finished["hands"][0]["net"],
    }
    (folder / "facts.json").write_text(json.dumps(facts, indent=2) + "\n")
    promises.record(folder)
    shutil.move(folder, release)

"""Play one round at the demo casino and check its shuffle, with the standard library alone.

usage: python docs/example_client.py path/to/demo.json
"""

import hashlib
import hmac
import json
import secrets
import sys
import time
import uuid
from itertools import count
from pathlib import Path
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen


def call(url: str, token: str, body: dict[str, Any] | None = None) -> Any:
    """GET, or POST if there is a body. A retry, after a 503 or a timeout, keeps its key."""
    headers = {
        "Authorization": f"Bearer {token}",
        "Content-Type": "application/json",
        "Idempotency-Key": str(uuid.uuid4()),
    }
    content = None if body is None else json.dumps(body).encode()
    tries = count(1)
    while True:
        try:
            with urlopen(Request(url, content, headers)) as response:
                return json.load(response)
        except HTTPError as error:
            if error.code != 503 or next(tries) == 10:
                sys.exit("{code}: {detail}".format_map(json.load(error)))
            time.sleep(int(error.headers.get("Retry-After", 1)))


def shuffled_deck(seed: bytes, label: str) -> list[str]:
    blocks = (hmac.digest(seed, f"{label}|{block}".encode(), "sha256") for block in count())
    stream = (byte for block in blocks for byte in block)
    deck = [rank + suit for rank in "23456789TJQKA" for suit in "cdhs"]
    for i in range(51, 0, -1):
        j = next(byte for byte in stream if byte < 256 - 256 % (i + 1)) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck


def was_fair(settled: dict[str, Any], commitment: str, client_seed: str) -> bool:
    """Whether the cards follow from our seed and the one promised before any bet."""
    seed = bytes.fromhex(settled["shuffle"]["seed"])
    label = f"crazy4-shuffle-v1|{settled['table']}|{settled['number']}|{client_seed}"
    dealt = [card for hand in (*settled["hands"], settled["dealer"]) for card in hand["cards"]]
    promised = hashlib.sha256(seed).hexdigest() == commitment
    return promised and shuffled_deck(seed, label)[: len(dealt)] == dealt


def main(demo: dict[str, Any]) -> None:
    api, dealer = f"{demo['url']}/api/v1", demo["tokens"]["dealer"]
    table = f"{api}/tables/{demo['tables']['rng']}"
    seats = [seat["seat"] for seat in call(table, dealer)["seats"] if seat["stack"] is None]
    for seat in seats:
        call(f"{table}/seats/{seat}/sit", dealer, {"buy_in": 50000})

    opened = call(f"{table}/rounds", dealer, {})
    client_seed = secrets.token_hex(16)  # Only now that the commitment is in hand.
    round_ = f"{table}/rounds/{opened['number']}"
    bets = [{"seat": seat, "ante": 1000, "super_bonus": 1000, "queens_up": 500} for seat in seats]
    call(f"{round_}/wagers", dealer, {"wagers": bets})
    call(f"{round_}/deal", dealer, {"client_seed": client_seed})
    plays = [{"seat": seat, "action": "play", "amount": 1000} for seat in seats]
    call(f"{round_}/decisions", dealer, {"decisions": plays})
    settled = call(f"{round_}?wait=10", dealer)

    print("Dealer ", *settled["dealer"]["cards"], settled["dealer"]["category"])
    for hand in settled["hands"]:
        print(f"Seat {hand['seat']} ", *hand["cards"], f"{hand['category']:<16}{hand['net']:+}")
        call(f"{table}/seats/{hand['seat']}/leave", dealer, {})

    if not was_fair(settled, opened["shuffle"]["commitment"], client_seed):
        sys.exit("The cards do not follow from the committed seed.")
    print("The cards follow from the committed seed.")

    report = call(f"{api}/reports/house-win", demo["tokens"]["pit_boss"])
    print("House win today:", *(f"{bet} {line['win']:+}" for bet, line in report["bets"].items()))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(json.loads(Path(sys.argv[1]).read_text()))

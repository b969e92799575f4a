"""Recomputing a round from its events alone. Free of Django, for the offline verifier."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypedDict

from casino.audit.hashing import Entry
from games.cards import card_names, require_one_deck
from games.crazy4.hands import strength
from games.game import Deal, Rules
from games.refusals import Refusal
from games.released.bets import (
    Outcomes,
    Stakes,
    deal_from,
    parse_hand,
    require_legal_play,
    resolve_round,
)
from games.shuffle import SHUFFLE_VERSION, commitment_to, shuffle

ENDINGS = ("round_settled", "round_voided")
ROUND_EVENTS = frozenset(
    {
        "round_opened",
        "wagers_placed",
        "round_dealt",
        "decisions_made",
        "cards_entered",
        "play_cut",
        "secret_lost",
        *ENDINGS,
    }
)
"""The events of play. Others that name a round, such as a correction, come after it."""


class ShownCards(TypedDict):
    """A deal as it is logged and stored. JSON's keys are text, so the seats are too."""

    dealer: list[str]
    hands: dict[str, list[str]]


class Replay(NamedTuple):
    rule_set_hash: str
    commitment: str | None
    seed: str | None
    cards: ShownCards | None
    """None for a void round, which has no outcomes either."""
    outcomes: dict[int, Outcomes]


class BadLog(Exception):
    """The events do not tell the story of a fair round."""


def show(deal: Deal) -> ShownCards:
    hands = {str(seat): card_names(cards) for seat, cards in deal.hands.items()}
    return {"dealer": card_names(deal.dealer), "hands": hands}


def read_shown(cards: ShownCards) -> Deal:
    hands = {int(seat): parse_hand(names) for seat, names in cards["hands"].items()}
    return Deal(parse_hand(cards["dealer"]), hands)


def nets_of(outcomes: Mapping[int, Outcomes]) -> dict[str, dict[str, int]]:
    return {
        str(seat): {str(bet): outcome.net for bet, outcome in hand.items()}
        for seat, hand in outcomes.items()
    }


def replay(entries: Sequence[Entry], rules_by_hash: Callable[[str], Rules]) -> Replay:
    """Take an ended round's events in order. Any after its ending are passed over."""
    try:
        return _replay(entries, rules_by_hash)
    except Refusal as refusal:
        raise BadLog(refusal.detail) from refusal
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError) as error:
        raise BadLog(f"An event is missing or malformed ({error!r}).") from error


def _replay(entries: Sequence[Entry], rules_by_hash: Callable[[str], Rules]) -> Replay:
    kinds = [entry["kind"] for entry in entries]
    if kinds[:1] != ["round_opened"] or kinds.count("round_opened") > 1:
        raise BadLog("The round's one commitment does not come before its bets.")
    endings = [place for place, kind in enumerate(kinds) if kind in ENDINGS]
    if len(endings) != 1:
        raise BadLog(f"The round ends {len(endings)} times.")
    opened, ended = entries[0]["data"], entries[endings[0]]["data"]
    commitment, seed = opened["commitment"], ended["seed"]
    is_void = kinds[endings[0]] == "round_voided"
    if "secret_lost" in kinds:
        if not is_void or seed is not None or ended["entries"] or ended["would_be"]:
            raise BadLog("The round's secret is said to be lost, yet its ending shows it.")
    elif commitment is not None and (
        seed is None or commitment_to(bytes.fromhex(seed)) != commitment
    ):
        raise BadLog("The revealed seed does not match the commitment.")
    _require_one_kind_of_deck(entries[: endings[0] + 1])
    if is_void:
        return Replay(opened["rule_set_hash"], commitment, seed, None, {})

    stakes, client_seed = _follow_bets(entries[1 : endings[0]])
    if commitment is None:
        deal = _entered_deal(ended["cards"])
        _require_entered(entries, ended)
    elif opened["shuffle_version"] != SHUFFLE_VERSION:
        raise BadLog(f"The shuffle {opened['shuffle_version']!r} is unknown.")
    else:
        table, number = entries[0]["chain"], entries[0]["round"] or 0
        deal = deal_from(shuffle(bytes.fromhex(seed), table, number, client_seed), stakes)
        if show(deal) != ended["cards"]:
            raise BadLog("The logged cards are not the ones that the seed deals.")

    rules, chip = rules_by_hash(opened["rule_set_hash"]), opened["limits"]["smallest_chip"]
    for seat, staked in stakes.items():
        if staked.play not in (0, staked.ante):
            require_legal_play(rules, staked.ante, staked.play, strength(deal.hands[seat]), chip)
    outcomes = resolve_round(rules, deal, stakes, chip)
    if nets_of(outcomes) != ended["nets"]:
        raise BadLog("The logged payouts are not the ones that the cards earn.")
    return Replay(opened["rule_set_hash"], commitment, seed, ended["cards"], outcomes)


def _follow_bets(entries: Sequence[Entry]) -> tuple[dict[int, Stakes], str]:
    """Each seat's final stakes, and the client seed."""
    stakes: dict[int, Stakes] = {}
    plays: dict[int, int] = {}
    dealt: dict[str, Any] | None = None
    for entry in entries:
        kind, data = entry["kind"], entry["data"]
        if (kind in ("wagers_placed", "round_dealt")) != (dealt is None):
            raise BadLog(f"Event {entry['number']} ({kind}) is on the wrong side of the deal.")
        if kind == "wagers_placed":
            stakes |= {
                each["seat"]: Stakes(each["ante"], each["queens_up"]) for each in data["wagers"]
            }
        elif kind == "round_dealt":
            dealt = data
        elif kind == "decisions_made":
            for decision in data["decisions"]:
                if decision["seat"] in plays:
                    raise BadLog(f"Seat {decision['seat']} decides twice.")
                plays[decision["seat"]] = decision["amount"]
        elif kind == "play_cut":
            plays[data["seat"]] = stakes[data["seat"]].ante
    seats = sorted(seat for seat, staked in stakes.items() if staked.ante)
    if dealt is None or not seats == dealt["seats"] == sorted(plays):
        raise BadLog("The seats that bet, were dealt and decided are not the same.")
    final = {seat: Stakes(stakes[seat].ante, stakes[seat].queens_up, plays[seat]) for seat in seats}
    return final, dealt["client_seed"] or ""


def _require_one_kind_of_deck(entries: Sequence[Entry]) -> None:
    """A shuffled round must not pass for one of real cards, which no seed vouches for."""
    marks = ("commitment", "shuffle_version", "client_seed", "seed")
    of_shuffle = any(entry["data"].get(name) is not None for entry in entries for name in marks)
    of_shuffle |= any(entry["data"].get("by_timer") for entry in entries)
    of_real_cards = any(entry["kind"] == "cards_entered" for entry in entries)
    if of_real_cards if entries[0]["data"]["commitment"] else of_shuffle:
        raise BadLog("The round has marks both of the server's shuffle and of real cards.")


def _require_entered(entries: Sequence[Entry], settled: Mapping[str, Any]) -> None:
    """Real cards are those that somebody entered last, and each entry has its event."""
    announced = Counter(
        seat
        for entry in entries
        if entry["kind"] == "cards_entered"
        for seat in (*entry["data"]["seats"], *[0] * entry["data"]["dealer"])
    )
    latest = {str(each["seat"]): each["cards"] for each in settled["entries"]}
    cards = settled["cards"]
    if latest != {"0": cards["dealer"], **cards["hands"]} or announced != Counter(
        each["seat"] for each in settled["entries"]
    ):
        raise BadLog("The round has no commitment, and its cards are not the ones entered.")


def _entered_deal(cards: ShownCards) -> Deal:
    deal = read_shown(cards)
    require_one_deck(
        {"the dealer": deal.dealer, **{f"seat {seat}": hand for seat, hand in deal.hands.items()}}
    )
    return deal

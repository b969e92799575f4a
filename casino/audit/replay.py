"""Recomputing a round from its events alone. Free of Django, for the offline verifier."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from casino.audit.events import KINDS, read_event
from casino.audit.events.play import (
    CardsEntered,
    DecisionsMade,
    DecisionTakenBack,
    InPlay,
    LateWagersPlaced,
    Nets,
    PlayCut,
    RoundDealt,
    RoundEnded,
    RoundOpened,
    RoundSettled,
    RoundVoided,
    SecretLost,
    ShownCards,
    WagersPlaced,
)
from casino.audit.hashing import Entry
from games.bets import ANTE, PLAY
from games.cards import card_names, require_one_deck
from games.game import Deal, Rules, Stakes
from games.limits import SMALLEST_CHIP
from games.refusals import Refusal
from games.resolution import Outcomes
from games.shuffle import SHUFFLE_VERSION, commitment_to, shuffle

ROUND_EVENTS = frozenset(kind for kind, each in KINDS.items() if issubclass(each, InPlay))
"""The kinds that a replay reads. Others that name a round, such as corrections, follow its end."""
ENDINGS = frozenset(kind for kind, each in KINDS.items() if issubclass(each, RoundEnded))


class Step(NamedTuple):
    """One of a round's events, with its data read."""

    entry: Entry
    event: InPlay


class Replay(NamedTuple):
    opened: RoundOpened
    dealt: RoundDealt | None
    ended: RoundEnded
    outcomes: dict[int, Outcomes]
    """Empty for a void round."""


class BadLog(Exception):
    """The events do not tell the story of a fair round."""


def show(deal: Deal) -> ShownCards:
    hands = {str(seat): card_names(cards) for seat, cards in deal.hands.items()}
    return {"dealer": card_names(deal.dealer), "hands": hands}


def read_shown(cards: ShownCards, rules: Rules) -> Deal:
    hands = {int(seat): rules.parse_hand(names) for seat, names in cards["hands"].items()}
    return Deal(rules.parse_hand(cards["dealer"]), hands)


def nets_of(outcomes: Mapping[int, Outcomes]) -> Nets:
    return {
        str(seat): {bet: outcome.net for bet, outcome in hand.items()}
        for seat, hand in outcomes.items()
    }


def steps_of(entries: Sequence[Entry]) -> list[Step]:
    try:
        read = [(entry, read_event(entry)) for entry in entries]
    except ValueError:
        raise BadLog("An event is missing a field, or is malformed.") from None
    return [Step(entry, event) for entry, event in read if isinstance(event, InPlay)]


def replay(steps: Sequence[Step], rules_by_hash: Callable[[str], Rules]) -> Replay:
    """Replay an ended round from its events, or raise `BadLog`. Later events are ignored."""
    try:
        return _replay(steps, rules_by_hash)
    except Refusal as refusal:
        raise BadLog(refusal.detail) from refusal
    except (LookupError, ValueError, ArithmeticError) as error:
        raise BadLog(f"An event is missing or malformed ({error!r}).") from error


def _replay(steps: Sequence[Step], rules_by_hash: Callable[[str], Rules]) -> Replay:
    events = [step.event for step in steps]
    openings = [each for each in events if isinstance(each, RoundOpened)]
    if len(openings) != 1 or events[0] is not openings[0]:
        raise BadLog("The round's one commitment does not come before its bets.")
    endings = [each for each in events if isinstance(each, RoundEnded)]
    if len(endings) != 1:
        raise BadLog(f"The round ends {len(endings)} times.")
    [opened], [ended] = openings, endings
    between = steps[1 : [each is ended for each in events].index(True)]
    dealt = next((each for _, each in between if isinstance(each, RoundDealt)), None)
    _require_seed_or_its_loss(opened, between, ended)
    _require_one_kind_of_deck(opened, between, ended)
    if not isinstance(ended, RoundSettled):
        return Replay(opened, dealt, ended, {})

    rules, chip = rules_by_hash(opened.rule_set_hash), opened.limits[SMALLEST_CHIP]
    stakes = _final_stakes(between, rules)
    late = {
        seat for _, each in between if isinstance(each, LateWagersPlaced) for seat in each.by_seat
    }
    if dealt is None or set(dealt.seats) - late != stakes.keys() - late:
        raise BadLog("The seats that bet, were dealt and decided are not the same.")
    if opened.commitment is None:
        deal = _entered_deal(between, ended, rules)
    elif opened.shuffle_version != SHUFFLE_VERSION:
        raise BadLog(f"The shuffle {opened.shuffle_version!r} is unknown.")
    else:
        first, seed = steps[0].entry, bytes.fromhex(ended.seed or "")
        deck = shuffle(seed, first["chain"], first["round"] or 0, dealt.client_seed or "")
        deal = rules.deal(deck, stakes)
        if show(deal) != ended.cards:
            raise BadLog("The logged cards are not the ones that the seed deals.")
    for seat, staked in stakes.items():
        if staked.get(PLAY, 0) not in (0, staked[ANTE]):
            rules.require_legal_play(staked[ANTE], staked[PLAY], deal.hands[seat], chip)
    outcomes = rules.resolve(deal, stakes, chip)
    if nets_of(outcomes) != ended.nets:
        raise BadLog("The logged payouts are not the ones that the cards earn.")
    return Replay(opened, dealt, ended, outcomes)


def _require_seed_or_its_loss(
    opened: RoundOpened, between: Sequence[Step], ended: RoundEnded
) -> None:
    if any(isinstance(each, SecretLost) for _, each in between):
        if not isinstance(ended, RoundVoided) or ended.seed or ended.entries or ended.would_be:
            raise BadLog("The round's secret is said to be lost, yet its ending shows it.")
    elif opened.commitment is not None and (
        ended.seed is None or commitment_to(bytes.fromhex(ended.seed)) != opened.commitment
    ):
        raise BadLog("The revealed seed does not match the commitment.")


def _require_one_kind_of_deck(
    opened: RoundOpened, between: Sequence[Step], ended: RoundEnded
) -> None:
    """A shuffled round must not pass for one of real cards, which no seed vouches for."""
    of_shuffle = any(each is not None for each in (opened.shuffle_version, ended.seed))
    of_real_cards = False
    for _, event in between:
        of_shuffle |= isinstance(event, RoundDealt) and event.client_seed is not None
        of_shuffle |= isinstance(event, DecisionsMade) and event.by_timer
        of_real_cards |= isinstance(event, CardsEntered | DecisionTakenBack | LateWagersPlaced)
    if of_shuffle if opened.commitment is None else of_real_cards:
        raise BadLog("The round has marks both of the server's shuffle and of real cards.")


def _final_stakes(between: Sequence[Step], rules: Rules) -> dict[int, Stakes]:
    """Each seat's stakes after all changes, decisions and cuts, in seat order."""
    wagers: dict[int, dict[str, int]] = {}
    plays: dict[int, int] = {}
    is_dealt = False
    for entry, event in between:
        if (event.kind in (WagersPlaced.kind, RoundDealt.kind)) == is_dealt:
            place = f"Event {entry['number']} ({event.kind})"
            raise BadLog(f"{place} is on the wrong side of the deal.")
        if isinstance(event, WagersPlaced):
            wagers |= event.by_seat
            plays = {seat: play for seat, play in plays.items() if seat not in event.by_seat}
        elif isinstance(event, DecisionTakenBack):
            if plays.pop(event.seat) != event.returned:
                raise BadLog(f"Seat {event.seat} takes back another Play bet than it made.")
        elif isinstance(event, RoundDealt):
            is_dealt = True
        elif isinstance(event, DecisionsMade):
            for decision in event.decisions:
                if decision["seat"] in plays:
                    raise BadLog(f"Seat {decision['seat']} decides twice.")
                plays[decision["seat"]] = decision["amount"]
        elif isinstance(event, PlayCut):
            plays[event.seat] -= event.returned
    made = {seat: wager for seat, wager in sorted(wagers.items()) if any(wager.values())}
    if made.keys() != plays.keys():
        raise BadLog("The seats that bet, were dealt and decided are not the same.")
    stakes = {seat: rules.stakes(wager | {PLAY: plays[seat]}) for seat, wager in made.items()}
    for seat, wager in made.items():
        if any(stakes[seat].get(bet, 0) != stake for bet, stake in wager.items()):
            raise BadLog(f"Seat {seat}'s bets are not ones that its rule set takes.")
    return dict(stakes)


def _entered_deal(between: Sequence[Step], settled: RoundSettled, rules: Rules) -> Deal:
    """A live round's cards, checked: all differ, match the last entries, and were announced."""
    deal = read_shown(settled.cards, rules)
    require_one_deck(
        {"the dealer": deal.dealer, **{f"seat {seat}": hand for seat, hand in deal.hands.items()}}
    )
    announced: Counter[int] = Counter()
    for _, event in between:
        if isinstance(event, CardsEntered):
            announced.update([*event.seats, 0] if event.dealer else event.seats)
    latest = {str(each["seat"]): each["cards"] for each in settled.entries}
    is_announced = announced == Counter(each["seat"] for each in settled.entries)
    if not is_announced or latest != {"0": settled.cards["dealer"], **settled.cards["hands"]}:
        raise BadLog("The round has no commitment, and its cards are not the ones entered.")
    return deal

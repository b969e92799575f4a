"""A case in plain words, for someone who must decide whether to act on it."""

from casino.protection.inquiries import Favours
from casino.protection.models import Case, Kind
from casino.protection.stories import Story
from games.protection.allowance import DEALERS_ALLOWANCE
from games.protection.evidence import in_figures

_NO_PROOF = (
    "Guilt. A flag is no proof, and its odds are not the chance that all is well: with many "
    "players and tables, a false one comes up now and then. Watch the video before anyone acts."
)
_DOES_NOT_SHOW = {
    Kind.HOLE_CARDS: (
        "How the cards were known, or that the dealer knew of it. A dealer who lifts the cards too "
        "high, marked cards and a signal from a friend all look alike.",
        "That anything unlawful was done. In many places a player may use a card that is exposed.",
        "That the record is true. Decisions keyed after the dealer's cards were shown, false cards "
        "and an unshuffled deck look like this too.",
        "What the player saw of other hands. The odds allow for all those on record, but only "
        "roughly for folded ones that were never entered.",
    ),
    Kind.KEYED_HANDS: (
        "Whether the cards were keyed falsely, stacked by the dealer or switched by the player. "
        "Compare the cards here with those on the video.",
        "That both of the two knew of it.",
    ),
    Kind.FAVOURS: (
        "Intent. Unusual bets that are hard to pay, or one mistake repeated for several rounds and "
        "then amended, look like this too.",
        "Mispays that nobody entered. Only the video has those.",
    ),
    Kind.DECK: (
        "Who is at fault, or that anyone gained. A broken shuffler, a card on the floor and cards "
        "keyed from the round before look like this too. Count the deck down first.",
    ),
}


def finding(story: Story, level: float) -> list[str]:
    """Sentences that say what the evidence suggests, or none if it never reaches the level."""
    inquiry, reached = story.inquiry, story.reached(level)
    if reached is None:
        return []
    who = "the deck" if inquiry.kind == Kind.DECK else "the player"
    under = f", with {inquiry.dealer} dealing," if inquiry.dealer else ""
    return [
        f"It looks as if{under} {who} {story.suspicion}.",
        f"The evidence starts at 1, and a flag takes {in_figures(level)}. It reached that after "
        f"{reached.hands:,} hands, and has been as high as {in_figures(story.peak)}.",
    ]


def what_it_shows(case: Case, story: Story, level: float, odds: int) -> list[str]:
    if found := finding(story, level):
        return [*found, _why_it_counts(story), _how_rare(story.inquiry.kind, odds)]
    return [
        f"Nothing, as the hands now stand. The evidence peaks at {in_figures(story.peak)}, and a "
        f"flag takes {in_figures(level)}.",
        "Since the case was opened, hands have been amended or found to be someone else's, or what "
        "they are measured against has changed. The Exceptions page says who changed what.",
        f"When it was opened, it said: {case.first_showed}",
    ]


def what_it_does_not_show(kind: str) -> list[str]:
    return [*_DOES_NOT_SHOW[Kind(kind)], _NO_PROOF]


def _why_it_counts(story: Story) -> str:
    inquiry = story.inquiry
    if isinstance(inquiry, Favours):
        run = story.run()
        return (
            f"{sum(hand.favoured for hand in run):,} of {len(run):,} hands brought a favour. "
            f"Honest mistakes are taken to bring one in {round(1 / inquiry.honest_rate())} "
            "at most, going by how this dealer treats others. That is a benchmark, and no law of "
            "chance."
        )
    return {
        Kind.HOLE_CARDS: "What counts is how the decisions fit the dealer's hidden cards. Good "
        "cards, large wins, skill and bad play are no evidence in themselves.",
        Kind.KEYED_HANDS: "What counts is the cards that were keyed, against their exact odds. The "
        "level allows for all the other pairs that these two are in.",
        Kind.DECK: "What counts is which cards were keyed, in any order. It allows for folded "
        "hands that nobody saw.",
    }[inquiry.kind]


def _how_rare(kind: Kind, odds: int) -> str:
    if kind == Kind.DECK:
        return f"A table with sound decks is flagged in at most one month in {odds:,}."
    given = "If the benchmark holds" if kind == Kind.FAVOURS else "Whatever their skill or luck"
    player = f"{given}, at most one honest player in {odds:,} is ever flagged"
    dealers = odds // DEALERS_ALLOWANCE
    if kind == Kind.HOLE_CARDS or dealers < 2:
        return f"{player}."
    return f"{player}, and one honest dealer in {dealers:,}."

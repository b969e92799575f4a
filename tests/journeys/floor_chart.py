"""The chart of accounts on the random floor. No change to it may move a closed day's journal."""

from tests.journeys.floor_writes import write


@write(1)
def map_an_account(floor):
    pick = floor.chance.choice
    floor.attempt(
        floor.pit.manager,
        "POST chart-of-accounts",
        {},
        account=pick(["tray", "cage", "house_win"]),
        game=pick([None, None, "three_card", "blackjack"]),
        pit=pick([None, None, "A"]),
        gl_number=pick(["0100", "0200", "0300", None]),
    )

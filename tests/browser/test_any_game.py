import re
from pathlib import Path

import casino.web
from games.bets import ANTE, PLAY
from games.registry import BETS

WEB = Path(casino.web.__file__).parent


def test_no_page_names_a_bet_that_only_some_games_have():
    named = re.compile("|".join(key.replace("_", ".?") for key in BETS.keys() - {ANTE, PLAY}), re.I)
    sources = [path for kind in ("js", "css", "html", "py") for path in WEB.rglob(f"*.{kind}")]

    assert sources
    assert [path.name for path in sources if named.search(path.read_text())] == []

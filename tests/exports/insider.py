"""Someone with the signing key, who changes one field of one event and covers their tracks."""

import re
from collections import defaultdict
from io import BytesIO

from casino.audit import checkpoints
from casino.audit.events import KINDS
from casino.audit.hashing import timestamp
from casino.core import keys
from casino.ops.local.programs import CHECKOUT
from casino.verifier.faults import MALFORMED, Fault
from casino.verifier.rounds import RuleSetRow
from casino.verifier.verifying import verify
from games.rule_files import rules_from_document
from tests.exports.alterations import ENVELOPE, Alterations
from tests.exports.forgery import Forgery
from tests.exports.rebuilding import rebuild, seal_again

ANY, IN_A_VOID_ROUND = "any event", "void "


class Insider:
    def __init__(self, bundle, began):
        self.honest = Forgery(bundle)
        self.day = self.honest.manifest["gaming_day"]
        self._key = keys.signing_key()
        self._trusted = [each.public_key for each in checkpoints.public_keys()]
        self._rule_sets = {
            row["hash"]: RuleSetRow(rules_from_document(row["document"]), row["edges"])
            for row in self.honest["rule-sets"]
        }
        self.events = [each for each in self.honest["events"] if self._is_its_own(each, began)]
        self._alterations = Alterations(self.events)
        self._void = {_round_of(each) for each in self.events if each["kind"] == "round_voided"}

    def _is_its_own(self, event, began):
        """The day before is counted and closed in this one's logs, and judged in its own bundle."""
        if event["kind"] in ("shift_opened", "chips_arranged"):
            return event["gaming_day"] == self.day
        return event["at"] >= timestamp(began)

    def fields(self):
        """By kind and field, the events that may have it. A void round's are kinds apart."""
        found = defaultdict(list)
        for event in self.events:
            is_void = _round_of(event) in self._void and event["kind"] != "round_voided"
            for name in KINDS[event["kind"]].model_fields:
                found[IN_A_VOID_ROUND * is_void + event["kind"], name].append(event)
        return found

    def gets_away_with(self, name, events):
        """The first change to the field that still verifies, or None."""
        for event in events:
            told = event if name in ENVELOPE else event["data"]
            for value in self._alterations.of(name, told.get(name)):
                change = {name: value} if told is event else {"data": told | {name: value}}
                if not self.complaint(event, **change):
                    return f"{event['chain']} {event['number']}: {told.get(name)} to {value}"
        return None

    def complaint(self, event, /, **changes):
        """What the verifier says once the event is changed. Empty if it passes."""
        forged = self.honest.copy()
        forged["events"][self.honest["events"].index(event)] = event | changes
        return self.complaint_of(forged, first=event["chain"], seals=event["kind"] != "day_closed")

    def complaint_of(self, forged, *, first=None, seals=True):
        """Of a copy of the honest bundle whose events were changed. Empty if it passes."""
        try:
            rebuild(forged, self._rule_sets, first=first)
        except (Fault, *MALFORMED) as fault:
            return str(fault)
        if seals:
            seal_again(forged)
        forged.relink(self._key)
        found = verify(forged.save(BytesIO(), signed_with=self._key), self._trusted)
        unknown = ["unknown kind"] * found.checked["unknown_events"]
        return " ".join(map(str, [*found.faults, *found.unsupported, *unknown]))


def listed_in_the_manual():
    """The kinds and fields that it says only people can vouch for."""
    text = (CHECKOUT / "docs/proof.md").read_text().partition("\n| What | Fields |")[2]
    return {
        (kind, name)
        for kinds, names in re.findall(r"`([\w, ]+): ([\w ]+)`", text)
        for kind in kinds.split(", ")
        for name in names.split()
    }


def hold_the_manual_to_the_verifier(insider, *, events_each):
    """No field passes unlisted, in that many events of its kind, and none is listed for nothing."""
    fields, listed = insider.fields(), listed_in_the_manual()
    everywhere = {name for kind, name in listed if kind == ANY}

    def events_with(kind, name):
        if kind != ANY:
            return fields.get((kind, name), [])
        return [each for each in insider.events[::-1] if name in each or name in each["data"]]

    unlisted = {
        (kind, name): change
        for (kind, name), events in fields.items()
        if (kind, name) not in listed and name not in everywhere
        if (change := insider.gets_away_with(name, events[:events_each]))
    }
    needless = [
        (kind, name)
        for kind, name in sorted(listed)
        if not insider.gets_away_with(name, events_with(kind, name))
    ]
    assert (unlisted, needless) == ({}, []), f"Unlisted: {unlisted}. Needless: {needless}"


def _round_of(event):
    return event["chain"], event["round"]

"""What earlier releases stored, in today's terms."""

from charpie.engine import Stored, Upgrades, graded
from charpie.games.openrange.rules import Rules


class OpenrangeUpgrades(Upgrades[Rules]):
    def character(self, rules: Rules, character: Stored, format: int) -> None:
        state = character["state"]
        # Format 1 counted Last Chance doses, and not the time that they cover.
        if (doses := state.pop("last_chances", 0)) and not state.get("last_chances_cover"):
            state["last_chances_cover"] = doses * int(rules.last_chance.lasts)
        # Until format 3, doses of remedies were in the state.
        supplies = [
            {"name": graded(each["remedy"], each.get("boxes", 0)), "count": each.get("count", 1)}
            for each in state.pop("doses", ())
        ]
        if supplies:
            character["pack"] = {"supplies": sorted(supplies, key=lambda each: each["name"])}

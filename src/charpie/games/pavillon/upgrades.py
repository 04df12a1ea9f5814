"""What earlier releases stored, in today's terms."""

from charpie.engine import Stored, Upgrades
from charpie.games.pavillon.rules import Rules
from charpie.games.pavillon.state import GRAVE


class PavillonUpgrades(Upgrades[Rules]):
    def character(self, rules: Rules, character: Stored, format: int) -> None:
        for wound in character["state"].get("wounds", ()):
            # Format 1 did not keep the level that a sequela was rolled for.
            if wound.pop("sequela_rolled", False):
                wound["sequela_level"] = max(wound.get("sequela_level", 0), GRAVE)

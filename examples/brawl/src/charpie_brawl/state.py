"""What is known of a brawler, and the types of `rules.toml`."""

from typing import Annotated

from msgspec import Meta

from charpie.dice import Dice
from charpie.engine import Context, Duration, Effect, Frozen, RuleSet

MOST_VIGOUR = 100
MOST_MEDICINE = 5


class Sheet(Frozen):
    vigour: Annotated[int, Meta(ge=1, le=MOST_VIGOUR)]
    medicine: Annotated[int, Meta(ge=0, le=MOST_MEDICINE)]


class Brawler(Frozen):
    sheet: Sheet
    wounds: int = 0  # hit points lost
    mending: int = 0  # seconds spent on regaining the next one
    dazed: int = 0  # seconds left
    tended: bool = False  # since the last blow
    dead: bool = False
    gm_effects: tuple[Effect, ...] = ()

    @property
    def hp(self) -> int:
        return self.sheet.vigour - self.wounds


class Rules(RuleSet):
    ordinary: Sheet
    daze_from: Annotated[int, Meta(ge=1, le=MOST_VIGOUR)]
    daze_time: Duration
    daze_penalty: Annotated[int, Meta(ge=-10, le=0)]
    bandage_needs: Annotated[int, Meta(ge=2, le=20)]
    bandage_heals: Dice
    healing_time: Duration


Ctx = Context[Brawler, Rules]

help-hit =
    An attack that lands; the target resists with Body + armour.
    The DV includes net hits. Armour is ballistic unless "impact"; "modifier" adds resistance dice.
    For a grenade, name several targets: each has its own roll.
help-damage = Marks boxes, with no resistance roll.
help-drain =
    Drain of a spell, resisted with Willpower + Logic, or Charisma for a shaman.
    "modifier" is the N of (F/2)+N, and "bonus" adds resistance dice.
    For a drain that does not come from Force (Heal, conjuring), give its "value": it is all normal.
help-fatigue =
    The cost of acting in several passes, at the end of a turn.
    In a fight, that of attacks falls by itself. What you type stands for that turn's.
    Count the passes that held a physical action: a shot does, a Perception test does not.
    "edge": one of them was bought. Astral projection and full VR cost nothing.
help-breathe =
    Spends the turn resting, in the middle of a fight, without moving the clock.
    The recovery test comes when the turn ends. Acting or being wounded before then loses that rest.
help-cold =
    Freezing surroundings, resisted with Body + half the Impact armour.
    These boxes heal only with "warm". With "spell", it is an ordinary physical attack.
help-treat =
    First aid: Logic + First Aid, worst boxes first.
    Each hit above 2 heals a box, up to the skill. Once for a set of wounds, and before any magic.
help-stabilise =
    Stops someone bleeding out.
    Logic + First Aid or Medicine, threshold 2; each failure costs the next attempt 2 dice.
help-medicine =
    Medical care: each hit on Logic + Medicine adds a die to recovery tests.
    It lasts until the patient is well. After a new wound, another test can replace it.
help-heal =
    A Heal spell: each hit on Magic + Spellcasting clears a physical box, up to its Force.
    The caster then resists a drain of the patient's physical boxes − 2. Force is their Magic unless you give it.
    Once for a set of wounds, and never on drain. With no caster, give the hits.
help-test =
    Rolls a pool of d6, less the wound penalty.
    For a score that is not on the sheet, give its number of dice.

## Rulings

rule-ordinary = The sheet of a character given only a name: an average human, without armour or training.
rule-armour-temporary = An attack whose DV is no higher than the armour deals temporary damage. When off it deals stun, as in the core book.
rule-armour-track = The monitor that takes the temporary boxes of a physical attack stopped by armour.
rule-blunt-temporary = Staves, clubs and bone lacing deal their physical damage as temporary; or bone lacing alone does.
rule-cold-temporary = Freezing surroundings deal temporary physical boxes, which heal only in the warm. When off, cold is normal physical damage.
rule-fatigue-temporary = In a turn, each pass with a physical action costs a temporary stun box, except the first.
rule-drain-temporary = A spell's drain modifier, plus or minus, gives its number of temporary boxes. When off, drain is as in the core book.
rule-drain-resist = Which boxes the hits against drain remove first. The text does not say.
rule-drain-minimum = The kind of the one box that any drain costs at least, before resistance. The text leaves it to the GM.
rule-drain-full-force = Drain starts from the whole Force instead of half of it.
rule-temporary-kills = Temporary physical boxes count towards bleeding and death. When off they only knock out.
rule-recovery-order = At rest, all stun heals before any physical box; or else all temporary boxes before any normal one.
rule-temporary-recovery = Rest for each recovery test on temporary boxes: a turn for stun, an hour for physical.
rule-normal-recovery = Rest for each recovery test on normal boxes (core book).
rule-wounds-slow-recovery = The wound penalty applies to recovery tests. The text gives those pools without it.
rule-monitor-base = Boxes of a monitor, before half of Body or Willpower, rounded up (core book).
rule-grunts-die = A physical blow that fills a grunt's monitor kills when its boxes exceed Body. Not checked against the core book. When off, a grunt is only knocked out.
rule-penalty-step = Boxes of one monitor that cost a die.
rule-hit-from = A d6 is a hit from this face up (core book).
rule-turn = The length of a combat turn (core book). That of recovery tests is set apart.
rule-death = Death comes when overflow passes Body, or when it reaches it. Summaries of the core book disagree.
rule-bleeding = The dying take a box every Body turns, or every turn. Summaries of the core book disagree.
rule-stabilise-threshold = Hits needed to stabilise (core book).
rule-stabilise-retry = Dice lost for each failed attempt to stabilise (core book).
rule-first-aid-threshold = First aid heals a box for each hit above this number (core book).
rule-first-aid-window = How long first aid is possible after the latest wound. One summary of the core book gives 12 h; later printings may give 1 h.
rule-glitch-damage = Boxes added by a critical glitch in recovery (core book) or in first aid (fifth edition).
rule-heal-drain = The Heal spell can treat the drain taken from now on. Editions 3 and 5 forbid it; not verified for the fourth.

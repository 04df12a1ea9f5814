## Weapons

figure-does-not-fit =
    "{ $name }" does not go with { $kind ->
        [direct] a direct spell, whose damage is its Force and which ignores armour
        [indirect] an indirect spell, which is physical and whose damage is its Force
        [blast] a blast
        [melee] a melee weapon
       *[gun] a weapon that is no spell
    }.
option-does-not-fit = "{ $name }" does not apply to { $weapon }.
label-modes = Firing modes
label-rc = Recoil compensation
label-heavy = Heavy weapon (double recoil)
label-shotgun = Shotgun (double recoil in a burst)
label-extra-drain = Extra dice against drain
label-blast = Blast: DV lost a metre
label-thrown = Thrown (never reloaded)
label-area = Area spell
term-halved = half
label-arm-spell = Combat spell
label-arm-drain = Drain: the N of (F/2)+N
label-mana = Mana spell (against Willpower)

## Bursts and cover

burst-name =
    { $burst ->
        [short] a short burst
        [long] a long burst
        [full] a full burst
       *[single] a single shot
    }
fires-burst =
    { $by } fires { burst-name }{ $wide ->
        [yes] , wide,
       *[no] {""}
    } at { $who } ({ $weapon }).
public-fires-burst = { fires-burst }
lacks-mode = { $weapon } has no firing mode for { burst-name }.
wide-needs-burst = Only a burst can be wide. Which one: short, long or full?
recoil =
    Recoil: { $recoil }{ $doubled ->
        [yes] , doubled for this weapon
       *[no] {""}
    }.
term-recoil = recoil
term-rounds = rounds
term-first-round = the first
term-compensation = compensation
term-burst = burst
term-wide-burst = wide burst
term-cover = cover
label-wide = Wide burst
label-cover = Target's cover
rule-bursts = The rounds of each burst. Every round after the first adds 1 to the DV of a narrow burst, or takes a die from the defence against a wide one (summaries of the core book).
rule-cover = Defence dice for partial and for good cover. These mirror the attacker's penalties in the first printing; those of the Anniversary printing were not checked.

## Blasts

blast =
    { $who } is { $metres } m from { $by }'s blast ({ $weapon }){ $reached ->
        [yes] .
       *[no] , and out of its reach.
    }
public-blast = { blast }
one-distance-each = Give one distance for each target, in the same order. Targets: { $targets }; distances: { $given }.
term-distance = distance
label-distances = Metres from the blast

## Edge

no-edge = { $who }'s sheet has no Edge.
edge-lifts-force = With Edge, Force { $force } does not limit the hits.
label-edge = Spend Edge
label-add-edge = Edge
label-sheet-edge = Edge
label-defence-edge = The target spends Edge
rule-edge-lifts-force = When Edge is spent on a spell, Force does not limit its hits. Not checked against the core book.
title-rule-edge-lifts-force = Edge and a spell's Force

## Spells

casts = { $by } casts { $weapon } at { $who }.
public-casts = { casts }
spell-force = Force { $force }.
spell-resisted = { $by }'s spell does nothing to { $who }.
public-spell-resisted = { spell-resisted }
no-magic = { $who } has no Magic. It is given on their sheet.
no-counterspelling = { $who }'s sheet has no Counterspelling.
roll-spell = Spellcasting
roll-spell-defence = Against the spell
term-spellcasting = Spellcasting
term-counterspelling = Counterspelling
label-attack-counterspelling = Counterspelling by
casts-heal = { $by } casts Heal on { $who }.
public-casts-heal = { casts-heal }
heal-is-sustained = { $by } sustains the spell for { DURATION($time) }.
heal-needs-caster = Who casts Heal? Name the caster (by=WHO), or give the spell's hits.
heal-hits-are-final = The hits that you give are the spell's result: Edge and a modifier have no roll to change.
lacks-heal = { $who }'s sheet says that they do not know the Heal spell.
label-lacks-heal = Does not know Heal
rule-heal-drain-from = Heal's drain starts from all the patient's physical boxes, or from those that it heals. Not checked against the core book.
rule-heal-drain-modifier = What is added to those boxes to give Heal's drain (Chummer's list of spells).
title-rule-heal-drain-from = Base of Heal's drain
title-rule-heal-drain-modifier = Heal's drain modifier

## Grunts

grunt-stun = Of which { $boxes }

## The attack's form

unsaid-attack-burst = Single shot
unsaid-attack-force = Magic
unsaid-attack-cover = None

## Actions and full defence

no-action-left = { $who } has no action left for that in this pass, which holds two simple actions (a shot, a short or long burst) or one complex (a full burst, a spell, a blow). Go on to the next go.
once-a-pass =
    { $long ->
        [yes] { $who } can fire only one long burst in a pass; a short one may go with it.
       *[no] { $who }'s single-shot weapon fires only once in a pass.
    }
term-earlier-rounds = earlier in this pass
help-defend =
    Goes on full defence: Dodge is added to every defence until they act again.
    It takes their go, or their next one if this is not theirs. An attack's "full-defence" does the same as the blow comes.
title-defend = Full defence
defend-needs-fight = Full defence lasts only in a fight. Outside one, add "full-defence" to the attack.
already-on-full-defence = { $who } is already on full defence.
full-defence-begins =
    { $who } goes on full defence, which takes { $owed ->
        [yes] their next go
       *[no] this go
    }.
public-full-defence-begins = { full-defence-begins }
action-went-on-defence = { $who } has spent this action on full defence, and acts again in the go after it.
go-goes-on-defence = This go of { $who }'s went on full defence: no attack and no care, only a move or a free action.
go-went-on-defence = { $who }'s go went on full defence.
on-full-defence =
    Full defence{ $owed ->
        [yes] : next go is spent
       *[no] {""}
    }
full-defence-why = Dodge is added to every defence until their next action.

## Ways to fight, in a forecast

way-one-shot = one shot a pass
way-two-shots = two shots a pass
way-short-bursts = short bursts
way-wide-bursts = wide short bursts
way-short-and-long-bursts = a short burst, then a long one
way-full-burst = full bursts
way-spell = Force equal to Magic
way-overcast-spell = Force at twice Magic
way-light-spell = Force at half Magic
way-plain-defence = plain defence
way-full-defence = full defence

game-title = The forum game

## Names

conditions-stunned = Stunned
conditions-blind = Blind
conditions-deep-wound = Deep Wound
conditions-burning = Burning
conditions-poisoned = Poisoned
conditions-weak = Weak
conditions-frozen = Frozen
conditions-hatred = Hatred
conditions-immobilised = Immobilised
conditions-ko = KO
conditions-sick = Sick
conditions-wet = Wet
conditions-mute = Mute
conditions-paralysed = Paralysed
conditions-fear = Fear
conditions-rage = Rage
conditions-deaf = Deaf
conditions-terror = Terror
fo-element-fire = Fire
fo-element-water = Water
fo-element-ice = Ice
fo-element-electric = Electricity
fo-delivery-melee = melee weapons
fo-delivery-ranged = ranged weapons
fo-delivery-missile = magic missiles
fo-delivery-accident = accidents
fo-deed-attack = attack
fo-deed-aim = aim
fo-deed-spell = cast a spell
fo-deed-item = use an item
fo-deed-martial-art = use an active martial art
fo-deed-passive-art = use a passive martial art
fo-deed-move = move
fo-deed-speak = speak
fo-deed-any = act
fo-cure-potion = healing potion
fo-cure-spell = healing spell
fo-cure-bandage = bandage
fo-cure-healer = healer
fo-cure-douce-lune = Douce Lune
fo-cure-antidote = antidote
fo-cure-medicine = medicine
fo-cure-drying = drying
fo-cure-rest = the roll after a rest
fo-cure-blow = a blow
fo-cure-fight-end = the fight's end
fo-revival-potion = a Potion de Vie
fo-revival-spell = the spell Remise sur Pieds
fo-revival-temple = a temple's care, for an offering
fo-revival-hospital = a hospital's care
fo-revival-kit = a repair kit

## Fields

field-pv = PV
field-conditions = Conditions
field-penalty = Attack penalty
field-constitution = Constitution
field-intelligence = Intelligence
field-force = Strength
field-dexterite = Dexterity
field-magie = Magic
field-creation = Creation

## Terms of a sum

term-constitution = Constitution
term-intelligence = Intelligence
term-force = Strength
term-dexterite = Dexterity
term-magie = Magic
term-creation = Creation
term-stunned = Stunned
term-blind = Blind
term-deep-wound = Deep Wound
term-burning = Burning
term-poisoned = Poisoned
term-weak = Weak
term-frozen = Frozen
term-hatred = Hatred
term-immobilised = Immobilised
term-sick = Sick
term-wet = Wet
term-mute = Mute
term-paralysed = Paralysed
term-fear = Fear
term-rage = Rage
term-deaf = Deaf
term-terror = Terror
term-damage = damage
term-bonus = bonus
term-value = score
term-difficulty = difficulty
term-sleep = sleep
term-rations = rations
term-bedroll = bedroll
term-watch = watch
term-tent = tent
term-bed = bed
term-inn = inn
term-weather = weather
term-hostile = hostile place
term-condition = condition

## Rolls

roll-save = Resist the condition
roll-dread = Penalty of the fright
roll-harm = This turn's damage
roll-harm-burning = Fire damage
roll-harm-deep-wound = Damage from the wound
roll-harm-poisoned = Poison damage
roll-harm-sick = Damage from the disease
roll-going-out = The fire goes out
roll-bleeding = Constitution against the wound
roll-poison = Withstand the poison
roll-disease = Withstand the disease
roll-condition = Withstand the condition this turn
roll-escape = Break free
roll-rest = Roll after the rest
roll-repair = Repair
roll-test = Test
roll-insight = Find the weak points
roll-failure = Risk of failing (Deep Wound)
roll-blind-chance = Chance of hitting blind
roll-blind-attack = Hit blind
roll-sneak-blind = Chance of a sneak attack (blind target)
roll-sneak-deaf = Chance of a sneak attack (deaf target)
fo-tested =
    { $what } ({ $who }): d100 { $rolled } against { $needed }, { $passed ->
        [yes] passed
       *[no] failed
    }.
fo-chanced =
    { $what }: d100 { $rolled } against { $chance }%, { $passed ->
        [yes] yes
       *[no] no
    }.

## Damage

fo-takes = { $who } takes { $points } damage.
fo-takes-element = { $who } takes { $points } damage ({ $element }).
fo-damage-working = Working: { $steps } → { $net }
fo-factor = × { $factor } ({ $cause })
fo-less-armour = − { $armour } (armour)
fo-ice-stops = The ice stops the blow: { $who } takes nothing.
fo-falls-ko =
    { $automaton ->
        [yes] { $who } collapses, KO.
       *[no] { $who } is knocked out.
    }

## Healing

fo-regains = { $who } regains { $points } PV.
fo-capped = Not { $offered }: the most is { $most } PV.
fo-already-whole = { $who } is already at full PV.
fo-gets-up = { $who } is no longer KO.
fo-revived-by = { $who } is given { $means }.
fo-healing-spent = The healing lifts the weakness instead of restoring { $points } PV.
fo-not-organic = { $who } is an automaton: healing does nothing for it, it takes a repair.
fo-ko-cannot-heal = { $who } is KO, and healing needs at least 1 PV: revive them first.
fo-not-ko = { $who } is not KO.
fo-needs-kit = { $who } is a KO automaton: revive it first with a repair kit.
fo-not-automaton = { $who } is not an automaton: heal them, or revive them without a kit.
fo-needs-robots = A repair takes the Robots skill, which { $by } lacks.
fo-takes-the-turn = It takes { $who }'s action for the turn.
fo-screws-spent = { $who } spends a handful of nuts and screws.
fo-repair-fails = The repair of { $who } fails.

## Conditions

fo-afflicted = { $who } gains the condition { $condition }.
fo-afflicted-for =
    { $who } gains the condition { $condition } for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }.
fo-ends =
    { $who } loses the { $count ->
        [one] condition
       *[other] conditions
    } { $conditions }.
fo-resists = { $who } resists the condition { $condition }.
fo-immune = The condition { $condition } has no hold on an automaton like { $who }.
fo-terror-prevails = { $who } is already under Terror, which is stronger than Fear.
fo-does-not-ignite = { $who } does not catch fire, thanks to the water or the ice.
fo-sacrifices = { $who } sacrifices { $points } PV, half of { $whole }.
fo-flees = { $who }, a wild creature, flees. If cornered, its attack rolls are at −{ $dread }%.
fo-cannot-flee = { $who } cannot flee: −{ $dread }% on attack rolls.
fo-flees-or-stays = { $who } flees far away, or stays with −{ $dread }% on attack rolls.
fo-suffers = { $who } takes { $points } damage ({ $condition }).
fo-spared = { $who } holds out this turn ({ $condition }).
fo-takes-effect =
    The condition { $condition } acts on { $who } this turn{ $described ->
        [yes] .
       *[no] : the GM says how.
    }
fo-damage-is-for-ailments = Only a poison or a disease is given damage each turn.
fo-weapon-is-for-hatred = Only Hatred has a choice between Strength and Dexterity.
fo-no-save-to-modify = There is no saving roll to modify here: leave the modifier out.
fo-ko-has-no-turns = KO is not counted in turns: it lasts until the character is revived.
fo-cure-what = Name the condition (blind), the remedy (douce-lune, antidote, medicine, drying, bandage), or both.
fo-nothing-to-cure = { $who } has no condition that this remedy ({ $remedy }) cures.
fo-not-afflicted = { $who } does not have the condition { $condition }.
fo-wrong-remedy = This remedy ({ $remedy }) does not cure the condition { $condition }.
fo-locked = { $who } cannot end their own { $condition }.

## Actions

fo-ko-cannot-act = { $who } is KO, and can neither act nor move.
fo-barred = { $who } cannot { $deed }: { $conditions }.
fo-must-flee = { $who } is a frightened wild creature: it flees, unless it is cornered.
fo-out-of-reach = The ice shields { $other } from this attack. Fire, an enchanted weapon or an area spell would get through.
fo-deed-has-no-target = This action has no target.
fo-needs-target = The element and the delivery only matter against someone: name the target.
fo-may = { $who } may { $deed }.
fo-fails-outright = The deep wound gets the better of { $who }: automatic failure.
fo-goes-astray = { $who }'s attack goes astray; the GM says whether it strikes an ally.
fo-blind-gm-decides = { $who } attacks blind: the GM says who is hit.
fo-would-thaw = If the attack lands, it will melt the ice round { $other }, and do no damage.
fo-deals = Damage dealt by { $who }: { $factors }.
fo-would-take = Damage taken by { $other }: { $factors }.
fo-attack-roll = { $who }'s attack roll: { $needed }.
fo-sneak-attack = { $who }'s attack on { $other } becomes a sneak attack (Attaque Sournoise).
verdict-automatic-failure = automatic failure
verdict-astray = goes astray
verdict-sneak-attack = sneak attack
fo-test-passed = { $who } passes the roll.
fo-test-failed = { $who } fails the roll.
fo-test-needs-score = Name the characteristic to roll (force, magie…). A plain test takes a number in its place.
fo-not-an-attack-score = An attack roll uses Strength, Dexterity or Magic.
fo-discerns = { $who } sees through an enemy: the GM reveals its weak points.
fo-discerns-nothing = { $who } finds no weak point.

## Rest

fo-no-rest-in-fight = Nobody rests during a fight: end it first.
fo-no-rest-amid-enemies = Nobody rests with enemies present or amid an uproar. An enemy in the area only makes the place hostile.
fo-one-lodging = A tent does not stack with a bed or an inn: keep one lodging.
fo-elementalist-needs-weather = Being an elementalist only cancels bad weather: give both, or neither.
fo-lies-down = At rest { $who } is easy prey.
fo-rest-lines = { $who }'s rest ({ $hours } h): { $lines }.
fo-too-many-rations = Rations counted: { $most }, the most for one rest.
fo-weather-waived = The weather does not trouble an elementalist of its element.
fo-not-a-night = A bed or an inn only counts from { DURATION($night) }.
fo-rude-awakening = Rude awakening: { $halved } ÷ 2 = { $half }.
fo-rest-cures-not = Despite the rest, { $who } keeps: { $conditions }.
fo-automaton-rests = Rest does nothing for { $who }, an automaton.
fo-ko-rests = { $who } stays KO, and regains nothing.
fo-rest-too-short = Less than an hour of rest gives { $who } nothing.
fo-sustains = { $who } sustains a spell: { $spell }.
fo-dispelled =
    { $count ->
        [one] A spell of { $who }'s ends
       *[other] Spells of { $who }'s end
    }: { $spells }.
fo-too-many-spells = { $who } already sustains { $limit } spells: dispel one.
fo-no-spells = { $who } sustains no spell.
fo-no-such-spell = { $who } only sustains: { $spells }.

## The card

fo-points = { $pv }/{ $most } PV
fo-for-turns =
    { $condition } ({ $turns } { $turns ->
        [one] turn
       *[other] turns
    })
fo-with-dread = { $condition } −{ $dread }%
fo-with-damage = { $condition } { $dice }
fo-score = { $score } { $value }
fo-then = { $first }; { $then }
fo-is-ko =
    no action, no movement; could be taken hostage; ended by: { $automaton ->
        [yes] a repair kit
       *[no] Potion de Vie, Remise sur Pieds, a temple, a hospital
    }
fo-is-blind = own attacks may go astray
fo-is-deaf = hears nothing
fo-is-open = { $chance }% chance that an incoming attack is a sneak attack
fo-is-failing = { $chance }% chance that a combat action fails
fo-is-going-out = { $chance }% chance of going out next turn
fo-is-doused = Wet or Frozen puts it out
fo-is-weak = characteristics ÷ { $divisor }
fo-is-shielded = the ice stops: { $ways }
fo-is-changed = { $score } { SIGNED($change) }%
fo-is-struggling = a Constitution roll each turn to break free
fo-is-afraid = flees, or attacks at −{ $dread }%
fo-is-dealing = damage dealt × { $factor }
fo-is-taking = damage taken × { $factor }
fo-is-taking-element = damage taken ({ $element }) × { $factor }
fo-is-inert = no action, no movement
fo-is-barred = cannot { $deeds }
fo-is-cured-by = ended by: { $cures }
fo-is-spared = no effect this turn
fo-is-harmed = damage each turn: { $dice }
fo-is-harmed-unless = damage each turn: { $dice }, unless a { $score } roll is passed
fo-is-tested = acts each turn, unless a { $score } roll is passed
fo-is-sustained = a lasting spell, which ends when a rest begins
fo-todo-ko =
    KO, and needs { $automaton ->
        [yes] a repair kit
       *[no] a Potion de Vie, Remise sur Pieds, a temple or a hospital
    }
fo-todo-each-turn = { $condition }, to be played each turn
fo-todo-once-up = { $condition }, which does no damage during the KO
fo-todo-no-end = { $condition }, with no set duration

## The GM's word

fo-set-turns = Give the condition and its turns together. To add or remove one, inflict it with no save, or cure it.
fo-set-dead = The dead have no PV and no condition: bring them back to life first.
fo-above-total = { $who } has at most { $most } PV. That total is changed on their sheet.
fo-condition-in-use = { $who } has the condition “{ $condition }”, which these rules lack: cure it first, or declare it.
fo-bad-name = “{ $text }” cannot name a condition or an element: a letter, then letters, digits, spaces, hyphens or apostrophes, 40 at most.
fo-name-taken = “{ $text }” is already a word of the game: give your condition or element another name.

## The turn's action, and what covers what

fo-turn-spent-repairing = { $who } has spent this turn on a repair, and cannot act until the next.
fo-no-time-to-repair = { $who } has already acted this turn, and a repair takes the whole turn.
fo-is-covered = no effect while the Terror lasts
fo-inn-has-a-bed = The inn's bonus includes the bed's.

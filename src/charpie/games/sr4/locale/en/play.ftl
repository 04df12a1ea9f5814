game-title = Shadowrun 4, with temporary damage

## Wounds

marks-stun = { $boxes } stun
marks-stun-temp = { $boxes } temporary stun
marks-physical = { $boxes } physical
marks-physical-temp = { $boxes } temporary physical
marks-grunt =
    { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }
takes = { $who } takes { $boxes }.
takes-nothing = { $who } takes nothing.
stun-overflows = The stun monitor overflows: { $boxes }.
falls = { $who } falls unconscious.
wakes = { $who } comes round.
grunt-has-no-temporary = A grunt has no temporary boxes: these are normal.
grunt-has-one-monitor = A grunt has one monitor, with no temporary boxes: give only physical boxes.
grunt-is-out =
    The monitor is full: { $dead ->
        [yes] a physical blow of more than Body { $body } kills.
       *[no] only a physical blow above Body { $body } would kill.
    }

## Attacks

roll-dv = Damage value
roll-resist = Damage resistance
armour-modified = Modified armour: { $armour }
armour-holds = DV { $dv } ≤ armour { $armour }: the armour holds.
armour-fails = DV { $dv } > armour { $armour }: the blow goes through.
blunt-is-temporary = A blunt weapon: the damage is temporary.
half-impact = Against cold, Impact armour { $impact } counts as { $armour }.
resisted = Boxes: { $boxes }

## Drain and fatigue

roll-drain = Drain resistance
drain-temporary-part =
    { $temporary ->
        [0] {""}
       *[other] , of which { $temporary } temporary
    }
drain-boxes = Drain: { $code }{ drain-temporary-part }.
drain-softened = Drain: { $code }{ drain-temporary-part } (modifier −{ $modifier }).
drain-at-least-one = Drain is at least one box.
overcast = Force { $force } > Magic { $magic }: the drain is physical.
drain-needs-force = Which drain? Give the spell's Force and modifier, or the drain's value if it does not come from Force.
force-too-high = Force { $force } is more than twice { $who }'s Magic of { $magic }. Magic is changed on their sheet.
fatigue-falls = { $who } attacked in { $passes } passes, and tires.
fatigue-boxes = Fatigue: { $boxes }
too-many-passes =
    { $who }'s sheet gives only { $passes } { $passes ->
        [one] pass
       *[other] passes
    }{ $edge ->
        [yes] , and the one bought with Edge
       *[no] {""}
    }.
no-fatigue-here = { $who } does not tire: the ruling on temporary fatigue is off.
no-fatigue-for-grunts = { $who } does not tire: grunts are exempt.
no-fatigue-out-of-body = { $who } does not tire: their body is not moving.

## Dying

starts-dying = { $who } is dying: the physical monitor is full, and the bleeding starts.
bleeds = { $who } is bleeding out: a box every { DURATION($interval) }.
stops-bleeding = { $who } is no longer bleeding.
overflow-kills = Overflow: { $overflow }, where { $most } is the most one survives.
dies = { $who } dies.
roll-stabilise = Stabilising
is-stabilised = { $who } is stabilised.
still-bleeds = { $who } is still bleeding. Next attempt: −{ $dice } dice.
not-dying = { $who } is not dying.
todo-dying = dying; stabilising takes { $threshold } hits

## Recovery

kind-stun = stun
kind-stun-temp = temporary stun
kind-physical = physical
kind-physical-temp = temporary physical
roll-recover-stun = Recovery, stun
roll-recover-stun-temp = Recovery, temporary stun
roll-recover-physical = Recovery, physical
roll-recover-physical-temp = Recovery, temporary physical
roll-glitch = Boxes added by the critical glitch
recovers = { $who } recovers { $boxes }.
takes-a-breather = { $who } spends this turn resting.
breather-ends = { $who } acts, and so does not rest this turn.
interval-doubled = This test takes { $who } another { DURATION($interval) } of rest.
cold-needs-warmth = { $who } recovers from cold only if the rest or the care is somewhere warm.
too-much-cold = Cold is a part of the temporary physical boxes, and { $who } has only { $boxes }.

## Care

unhurt = { $who } has no box to treat.
roll-first-aid = First aid
aid-boxes = Hits { $hits }, threshold { $threshold }, at most the skill of { $skill }: { marks-grunt }.
aid-heals = First aid clears { $boxes } for { $who }, and takes { DURATION($time) }.
aid-needs-skill = With no skill and no medkit, { $by } can heal no box. Undo to give { $who } their chance back.
aid-fails = First aid does nothing for { $who }.
past-aid = First aid can do no more for { $who }: these wounds are already treated, or too old.
past-aid-some = Beyond first aid (already treated, or too old): { $boxes }.
window-closes = After { DURATION($window) }, it is too late to give { $who } first aid.
todo-first-aid = first aid is possible
roll-medicine = Medicine
already-nursed = { $who } has already had a Medicine test for these wounds.
medicine-adds =
    Medical care: { $who } recovers with { $dice } more { $dice ->
        [one] die
       *[other] dice
    }.
spell-heals = The spell clears { $boxes } for { $who }.
regains-boxes = { $who } gets back { $boxes }.
spell-fails = The spell does nothing for { $who }.
nothing-physical = The spell heals only physical boxes, and { $who } has none.
force-limits = Force limits the spell's hits to { $force }.
past-magic = The Heal spell can do no more for { $who }: this is drain, or it was already cast on these wounds.
past-magic-some = Beyond the Heal spell (drain, or already treated): { $boxes }.

## Pools

roll-test = Test
pool = { $who }'s dice: { $dice }; hits { $hits }.
against-threshold = Hits { $hits }, threshold { $threshold }.
glitch = { $who } glitches: half the dice or more show 1.
critical-glitch = Critical glitch for { $who }: no hit, and half the dice or more show 1.
verdict-critical-glitch = critical glitch
test-passed = { $who } passes the test.
test-failed = { $who } fails the test.
test-needs-dice = Which dice? Name scores (logic medicine), or give a number of dice.
cannot-act = { $who } is unconscious, and cannot act.
term-body = Body
term-willpower = Willpower
term-logic = Logic
term-charisma = Charisma
term-magic = Magic
term-firstaid = First Aid
term-medicine = Medicine
term-medkit = medkit
term-unskilled = unskilled
term-attempts = failed attempts
term-pool = pool
term-wounds = wounds
term-armour = armour
term-ballistic = ballistic
term-impact = impact
term-ap = AP
term-extra = bonus
term-dv = DV
term-hits = hits
term-drain = drain
term-drain-value = value
term-force = Force
term-half-force = half Force
term-passes = passes
term-first-pass = the first
term-edge = Edge
term-stun = stun
term-physical = physical

## The card

monitor-stun = Stun
monitor-physical = Physical
monitor-overflow = Overflow
monitor-grunt = Monitor
grunt = grunt
grunt-why = One monitor, and no temporary boxes. Its size, from the higher of Body and Willpower, is assumed.
beyond-overflow = { marks-grunt } beyond the overflow
penalty =
    −{ $dice } { $dice ->
        [one] die
       *[other] dice
    }
penalty-why =
    Dice lost on every action: { $dice }. A die for every { $step } boxes of a monitor{ $shifted ->
        [yes] , the first at { $first } boxes
       *[no] {""}
    }.
unconscious = unconscious
stabilised = stabilised
next-box = Next box in
death-in = Death in
recovery = Recovery: { DURATION($interval) } a test
recovery-why = Next test ({ $kind }) after { DURATION($left) } of rest: { $dice } dice.
recovery-held = Glitch: hits { $hits } ({ $kind }), after another { DURATION($left) } of rest.
breather = resting
breather-why = This turn counts as rest, unless they act or are wounded.
cold-boxes = Cold: { marks-grunt }
under-medicine = Medical care +{ $dice }
first-aid-open = First aid
first-aid-closed = No more first aid
magic-closed = Heal spell limited

## Fields

field-stun = Stun
field-stun-temp = Temporary stun
field-physical = Physical
field-physical-temp = Temporary physical
field-stun-boxes = Size of the stun monitor
field-physical-boxes = Size of the physical monitor
field-penalty = Penalty

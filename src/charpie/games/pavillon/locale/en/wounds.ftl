game-title = Pavillon Noir

## Locations and levels

location-left-leg = left leg
location-right-leg = right leg
location-torso = torso
location-left-arm = left arm
location-right-arm = right arm
location-head = head
level-none = Unhurt
level-light = Light
level-serious = Serious
level-grave = Grave
level-critical = Critical
level-coma = Coma
level-mortal = Mortal

## Wounds

roll-location = Location
located = Location: d6 { $face }, { $location }.
takes =
    { $who } ticks { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } ({ $location }): { $ticked }/{ $room }, { $level }.
unharmed = { $who } takes no damage.
past-last-box = Points lost past the last box: { $boxes }.
why-level = General state at { $level }: { $steps }.
why-worst = worst wound { $level }
why-several = +1 level for several wounds
why-water =
    +{ $levels } { $levels ->
        [one] level
       *[other] levels
    } from drowning
starts-dying = { $who } is dying: { DURATION($seconds) } left to operate.
dies = { $who } dies of their wounds.
goes-out = { $who } is put out of the fight.

## Care

treats =
    { $by } treats { $who } ({ $location }): { $skill }{ $weekly ->
        [yes] , the weekly roll
       *[no] {""}
    }.
care-works =
    { $successes } { $successes ->
        [one] success
       *[other] successes
    }: the wound ({ $location }) goes from { $before } to { $after }.
care-fails =
    { $successes } { $successes ->
        [one] success
       *[other] successes
    } of the { $needed } needed: the wound ({ $location }) stays at { $before }.
no-wound =
    { $who } has no wound to treat.{ $drowned ->
        [yes] {" "}For drowning, revive them.
       *[no] {""}
    }
no-wound-there = { $who } has no wound there ({ $location }).
which-wound = Each location is treated on its own. Which one: { $locations }?
no-self-surgery = Nobody operates on themselves: { $who } needs another surgeon.
care-not-due = { $who }'s wound ({ $location }) has had its roll, or the time for it has passed. The next weekly roll is in { DURATION($seconds) }.
surgery-closes = in one second it will be too late to operate on { $who } ({ $location }).
window-closed = { $skill }: it is too late for { $who } ({ $location }).
weekly-care-opens = { $who }'s wound ({ $location }) is due its weekly roll.
mends = After { DURATION($seconds) } of rest, { $who }'s wound ({ $location }) goes from { $before } to { $after }.

## Sequelae

roll-sequela = Sequela
roll-sequela-left-leg = { roll-sequela } ({ location-left-leg })
roll-sequela-right-leg = { roll-sequela } ({ location-right-leg })
roll-sequela-torso = { roll-sequela } ({ location-torso })
roll-sequela-left-arm = { roll-sequela } ({ location-left-arm })
roll-sequela-right-arm = { roll-sequela } ({ location-right-arm })
roll-sequela-head = { roll-sequela } ({ location-head })
sequela-already-rolled = This location has already had its sequela roll.
sequela-due =
    Sequela of a { $level } wound, { $treated ->
        [yes] treated
       *[no] untreated
    }.
sequela-sum = Result: { $result }
no-sequela = { $who } keeps no sequela ({ $location }).
keeps-sequela = { $who } is marked by it. { $sequela }
sequela =
    Sequela ({ $location }), result { $result }: { $known ->
        [yes] { $text }
       *[no] see the book's table
    }
sequela-row-backwards = Sequela table: a row goes from { $low } to { $high }. "from" must not be above "to".
sequela-rows-overlap = Sequela table: two rows of one location hold the result { $result }.

## The GM's word

too-many-boxes = { $who }: { $boxes } ticked boxes ({ $location }) do not fit in { $room }.
only-the-living = That state is only for the living: bring { $who } back to life first.
not-dying = { $who } is not dying.
bad-boxes-row = Table of boxes, row "{ $resistance }": it needs a Résistance from 1 to { $highest }, and at least one Mortal box.

## Triage

todo-wound =
    { $location }, { $level } — { $skill }{ $weekly ->
        [yes] , the weekly roll
       *[no] {""}
    }
todo-fire = is burning ({ $locations })
todo-sinking = is drowning; a new Swimming test each turn
todo-drowned =
    to be revived, after { $turns } { $turns ->
        [one] turn
       *[other] turns
    } in the water{ $sinking ->
        [yes] ; still in it
       *[no] {""}
    }
todo-cold = test against the cold

## The card

box-light = Lig
box-serious = Ser
box-grave = Gra
box-critical = Cri
box-coma = Com
box-mortal = Mor
box-light-in-full = { level-light }
box-serious-in-full = { level-serious }
box-grave-in-full = { level-grave }
box-critical-in-full = { level-critical }
box-coma-in-full = { level-coma }
box-mortal-in-full = { level-mortal }
armour = armour { $armour }
state-light = lightly wounded
state-serious = seriously wounded
state-grave = gravely wounded
state-critical = critical state
state-coma = in a coma
state-mortal = mortal state
general-state =
    { $state }{ $shown ->
        [yes] {" "}({ SIGNED($penalty) })
       *[no] {""}
    }
ticked = { $location } { $boxes }
unconscious = unconscious
survival = Survival
window = { $skill } ({ $location })
weekly-care-due = Weekly roll ({ $location })
healed-at-rest = Healed by rest
acts-taken = Actions { $taken }/{ $most }: { $acts }
badge-delayed = delaying
badge-out = out of the fight
out-why = It lasts until the GM ends it.
badge-collapsed = collapsed
collapsed-why = It lasts until the GM ends it.
badge-cramp = cramp
badge-sinking = drowning
badge-water = swallowed water
water-why = Turns spent in the water: { $turns }.
badge-burning = on fire
badge-cold = in cold water
badge-off-table = Résistance off the table
off-table-why = These are the boxes of Résistance { $listed }, the nearest row of the ruling "boxes".

## Fields

field-left-leg = Left leg
field-right-leg = Right leg
field-torso = Torso
field-left-arm = Left arm
field-right-arm = Right arm
field-head = Head
field-level = General state
field-penalty = Penalty
field-sequelae = Sequelae

## Old wounds and deadlines

old-boxes-stay =
    { $boxes ->
        [one] One box comes from an older blow, already treated or past its time: it stays.
       *[other] { $boxes } boxes come from an older blow, already treated or past its time: they stay.
    }
surgery-runs-out = the time to operate on { $who } ({ $location }) is running out.
regains-boxes =
    { $who } gets back { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    } ({ $location }).

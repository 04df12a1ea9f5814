game-title = Scion

## Wounds

kind-bashing = bashing
kind-lethal = lethal
kind-aggravated = aggravated
takes = { $who } takes { $levels } { $kind }.
bashing-ignored = At death's door, bashing no longer counts.
bashing-upgraded = Bashing pushed off the track: { $pushed }. Boxes that turn lethal: { $upgraded }.
becomes-dazed = { $who } is dazed: +1 Speed on every action.
surplus-costs = Levels past the last box: { $levels }, each costing a minute of survival.

## Dying

starts-dying = { $who } is unconscious and dying; Stamina gives { $minutes } min of survival.
survival-left = { $who } has { DURATION($seconds) } left to live.
dies = { $who } has no minute of survival left, and dies.
failure-kills = { $by } tries to stabilise { $who }, difficulty: { $difficulty }. Failure kills.
roll-stabilise = Stabilising (failure kills the patient)
is-stabilised = { $who } is stabilised, with every minute of survival back.
first-aid-kills = First aid fails: { $who } dies.
not-dying = { $who } is not dying.
no-specialist = It takes a specialist, and { $by } has no Medicine.
no-tools = Stabilising takes proper tools.
todo-dying = dying; stabilising takes { $difficulty } successes, and failure kills

## Healing

box-mends =
    { $who } heals one { $kind } level ({ DURATION($time) }{ $slow ->
        [yes] {" "}at rest
       *[no] {""}
    }).
first-level-stabilises = The first level of magic goes to stabilising.
magic-heals = Magic clears { $levels } of { $who }'s boxes.
magic-is-idle = The magic changes nothing for { $who }.
aggravated-resists = Only strong magic heals aggravated damage.

## Pools

roll-test = Test
pool = { $who }'s dice: { $dice }; successes { $successes }, difficulty { $difficulty }.
botch = { $who } botches: a 1 shows, and no die succeeds.
test-passed = { $who } passes the test.
test-failed = { $who } fails the test.
test-needs-dice = Which dice? Name scores (wits medicine), or give a number of dice.
cannot-act = { $who } is Incapacitated, and cannot act.
term-stamina = Stamina
term-wits = Wits
term-medicine = Medicine
term-pool = pool
term-wounds = wounds
term-floor = floor
term-base = base
term-minutes-lost = minutes lost

## The card

health = Health
incapacitated-box = Inc
marks = { $levels } { $kind }
penalty =
    −{ $dice } { $dice ->
        [one] die
       *[other] dice
    }
penalty-why = The penalty of the worst marked box, on every action.
dazed = dazed
dazed-is-slow = Bashing in the Incapacitated box: +1 Speed on each action.
stabilised = stabilised
stabilised-why = Unconscious until the Incapacitated box heals. A lethal or aggravated level starts the dying again.
stabilising-takes = Stabilising: difficulty { $difficulty }
stabilising-why = A Wits + Medicine roll. Difficulty: { $difficulty }. Failure kills.
survival = Survival
if-assumed =
    { $assumed ->
        [yes] {" "}(assumed)
       *[no] {""}
    }
fit = Fit in
fit-at-rest = Fit at rest in{ if-assumed }
fit-if-active = Without rest{ if-assumed }
track-out-of-order = Give the boxes' penalties from the mildest to the worst: track=0,1,1,2,2,4.
track-too-short = { $marked } marked boxes do not fit on a track of { $boxes }.
too-many-minutes = { $who } survives { $stamina } min at most, their Stamina.

## Fields

field-bashing = Bashing
field-lethal = Lethal
field-aggravated = Aggravated
field-penalty = Penalty
field-dazed = Dazed
field-minutes = Survival minutes

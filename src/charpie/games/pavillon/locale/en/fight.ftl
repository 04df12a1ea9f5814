## Pools

pool = { $what }, { $who }: { $pool } (dice: { $dice }; threshold: { $threshold })
successes =
    { $who } scores { $successes } { $successes ->
        [one] success
       *[other] successes
    }.
no-chance = The threshold is 0 or less: { $who } fails without a roll.
critical-failure = Critical failure for { $who }! The GM decides its effect.
critical-failure-in = Critical failure for { $who } ({ $what })! The GM decides its effect.
coma-fails = In a coma, { $who } fails every physical test.
test-passed =
    { $who } passes the test, with { $successes } { $successes ->
        [one] success
       *[other] successes
    }.
test-failed = { $who } fails the test.
opposed-won =
    { $who } wins, by { $margin } { $margin ->
        [one] success
       *[other] successes
    }.
opposed-tied = { $who } and { $other } tie.
verdict-tie = tie
test-needs-score = Which test? Name a characteristic or a skill, or give a threshold and a pool.
test-given-twice = A threshold stands for the characteristic, and a pool for the skill: give one or the other. A bonus goes in the modifier.
test-needs-opponent = Against whom? Name the opponent.
support-is-another-skill = A skill does not support itself: name another.
not-against-oneself = { $who } cannot be their own opponent.
roll-test = Test
roll-melee = Melee
roll-tir = Shooting
roll-esquive = Dodge
roll-premiers-soins = First aid
roll-chirurgie = Surgery
roll-herboristerie = Herbalism
roll-natation = Swimming
roll-acrobatie = Acrobatics
roll-discretion = Stealth
roll-resistance = Résistance

## Terms of a sum

term-melee = Melee
term-tir = Shooting
term-esquive = Dodge
term-premiers-soins = First aid
term-chirurgie = Surgery
term-herboristerie = Herbalism
term-natation = Swimming
term-acrobatie = Acrobatics
term-discretion = Stealth
term-resistance = Résistance
term-force = Force
term-adresse = Adresse
term-adaptabilite = Adaptabilité
term-erudition = Érudition
term-characteristic = characteristic
term-skill = skill
term-bare = characteristic alone
term-health = wounds
term-herbs = Herbalism's successes
term-support = support
term-difficulty = difficulty
term-higher = high ground
term-grounded = foe on the ground
term-held = foe held
term-prone = prone target
term-still = still target
term-medium = medium target
term-tiny = tiny target
term-dim = dim light
term-dark = darkness
term-reach = reach
term-range = range
term-point-blank = point blank
term-margin = margin
term-force-bonus = Force modifier
term-adresse-bonus = Adresse modifier
term-weapon = weapon
term-armour = armour
term-catch = catch
term-oneself = on oneself
term-care = care's successes
term-turns = turns in the water
term-cramp = cramp
term-exhaustion = exhaustion

## Actions of a turn

act-melee = melee attack
act-shot = shot
act-dodge = dodge
act-move = move
act-acrobatics = acrobatics
act-sneak = silent movement
act-defend = defensive action
act-cover = taking cover
act-draw = drawing or sheathing
act-orders = shouting orders
act-care = care
act-reload = reloading
act-unmask = unmasking someone
act-speak = a few words
act-drop = dropping a weapon
act-dagger = taking a dagger in hand
act-spot = spotting someone
acts =
    { $who }'s action: { $act }.{ $counted ->
        [yes] {" "}{ $left } left.
       *[no] {""}
    }
acts-freely = Free action for { $who }: { $act }.
delays = { $who } delays, and may take both actions at once in the next pass.
too-late-to-delay = { $who } has already acted this turn, and has no two actions to take together.
no-action-left = { $who } has no action left this turn ({ $acts }). { unopposed-hint }
no-attack-after-dodge = { $who } has dodged, and cannot attack again this turn. { unopposed-hint }
same-weapon =
    { $who } has already attacked with this weapon this turn. { $reacting ->
        [yes] That leaves a dodge, or a counter with another weapon.
       *[no] A second attack takes another weapon.
    }
same-action = The actions of a turn must differ, and { $who } has already taken: { $acts }. { unopposed-hint }
unopposed-hint =
    { $reacting ->
        [yes] Play the attack without the reaction.
       *[no] The next turn gives the actions back.
    }
move-too-far = One action moves { $metres } m at most; a second can be spent.
distance-needs-move = A distance only goes with a move.
modifier-needs-roll = This action rolls no dice: drop the modifier, or make a test.
is-unconscious = { $who } is unconscious, and cannot act.
is-out = { $who } is out of the fight, and cannot act. { out-why }
is-collapsed = { $who } has collapsed, and cannot act. { collapsed-why }
has-cramp = { $who } has a heat cramp, and must wait for it to pass.

## Blows and shots

is-hit = { $by } hits { $who }.
is-missed = { $by } misses { $who }.
dodges = { $who } dodges the blow from { $by }.
nobody-is-hit = { $by } and { $who } tie: nobody is hit.
may-change-distance = { $who } may change the fighting distance.
reach-needs-distance = The weapons differ in reach: give the distance to count it.
needs-reaction = The target's modifier needs a dodge or a counter, and the target's weapon a counter.
out-of-reach = Too far: the weapon reaches { $bands } times its range, which is { $metres } m.
range-is-zero = The weapon's range must be over 0 m.
which-cover = How high does the cover reach: legs, torso, arms or whole?
cover-absorbs = { $who }'s cover stops the shot ({ $location }).
damage-sum = Damage: { $damage }
distance-kept = Distance of the last exchange: { $metres } m.

## Spotting and unmasking

term-perception = Perception
no-perception = { $who }'s sheet has no Perception: add it, or give a threshold.
opponent-needs-search = An opponent and a pool only go with spotting or unmasking.
search-needs-opponent = To roll the opposed test, name the opponent.
way-blow = blows
way-shot = shots
way-counter = counter
way-dodge = dodge

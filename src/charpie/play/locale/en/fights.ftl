## Turns

turns-ended = { $count } turns go by.
fight-acting-tick = Turn { $turn }, second { $second }: { $who } to act.
initiative-is = Initiative of { $who }: { $initiative }.
will-die =
    Warning: { $who } { $sure ->
        [yes] will die
       *[no] may die
    } { $at_next ->
        [yes] as soon as the fight moves on.
       *[no] at the end of this turn.
    }
actor-fell = { $by } can no longer act: nothing is done to { $who }.
fight-surprised = { $who } is surprised, and cannot attack in this turn.
fight-some-surprised = { $who } is surprised, and another target is not: attack them apart.
fight-not-a-combatant = { $who } is not in this fight.
rests-next-turn = { $who } has acted in this turn, and rests only from the next.
offer-end-fight = The fight is still on. If it is over, end it: { $line }

## Weapons

armed = { $who } takes in hand: { $weapon } ({ $figures }).
disarmed = { $who } no longer has: { $weapon }.
no-weapon = { $who } has no weapon. Arm them first.
unknown-weapon =
    Which weapon is "{ $text }"? { $armed ->
        [yes] { $who } has: { $names }.
       *[no] { $who } has none.
    }
too-many-weapons = { $name } already has { $limit } weapons.
card-weapon =
    { $in_hand ->
        [yes] In hand
       *[no] Weapon
    }: { $name } ({ $options })
usage-weapon = WEAPON
usage-label = NAME
help-arm =
    Gives a weapon, which is then the one in hand.
    It holds its bearer's own figures. One of the same name is replaced. "replaces=" names one to rename or change, which keeps its rounds.
help-disarm = Takes a weapon away.

## The GM's effects

effect-begins = { $who }: { $label } ({ $details }).
effect-badge = { $label }: { $details }
effect-ends = { $who }: end of "{ $label }".
effect-hurts = { $who } suffers from "{ $label }".
effect-modifier = { SIGNED($modifier) }
effect-damage = { $dice } damage each turn
effect-turns =
    { $turns ->
        [1] 1 turn
       *[other] { $turns } turns
    }{ $after ->
        [yes] {" "}after this one
       *[no] {""}
    }
effect-seconds = { DURATION($seconds) }
effect-open = until ended
effect-secret = secret
roll-effect = Effect's damage
effect-one-duration = An effect lasts a number of turns or a time, not both.
effect-no-time = An effect lasts at least a second.
effect-kind-needs-damage = A kind of damage is given, but no damage.
effect-end-alone = To end an effect, give only its name.
unknown-effect =
    { $who } is not under "{ $label }". { $any ->
        [yes] Their effects: { $labels }.
       *[no] They have no effect.
    }
too-many-effects = { $who } already has { $limit } effects.
help-effect =
    Puts your own effect on a character, or ends it.
    Its modifier counts in tests and attacks. Its damage falls each turn, and its regain heals each turn. SCORE=+N changes a score while it lasts. Players do not see a secret one.

## The cast

added-offstage = { $who } waits offstage.
dismissed = { $who } goes offstage.
recalled = { $who } comes on stage.
is-offstage = { $who } is offstage. Recall them first if they are needed.
is-on-stage = { $who } is already on stage.
nobody-offstage = Nobody is offstage.
tag-offstage = offstage
offstage-list = Offstage: { $names }
offer-dismiss = Beaten: { $names }. An NPC who is offstage stops no wait: { $line }
nobody-selected = "{ $text }" means nobody at the moment.
only-elsewhere =
    { $offstage ->
        [yes] "{ $text }" means only characters who are offstage: { $names }. Recall them first.
       *[no] "{ $text }" means only characters who are already on stage: { $names }.
    }
unknown-group =
    No group is called "{ $text }". { $guessed ->
        [yes] Did you mean: { $guesses }?
       *[no] @pc, @npc, @dead, @down and @fight always exist.
    }
too-many-groups = A character is in { $limit } groups at most.
not-a-target = "{ $name }" names { $who }, whom the line is not about.
help-dismiss =
    Puts characters offstage.
    Time passes for them, but they stop no wait, and are left out of "all", fights and the players' screens.
help-recall = Brings characters back on stage.

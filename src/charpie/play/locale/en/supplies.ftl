supply-stocked =
    { $who } now has { $supply } { $most ->
        [0] ×{ $left }
       *[other] { $left }/{ $most }
    }{ $refill ->
        [fight] , refilled after each fight
        [scene] , refilled after each scene
        [session] , refilled at each session
        [day] , refilled at midnight
       *[never] { "" }
    }{ $over ->
        [0] { "" }
       *[other] { " " }({ $over } over the maximum, not kept)
    }.
supply-gained = { $who } gains { $supply } ×{ $count }, and has { $left }.
supply-spent = { $who } uses { $supply } ×{ $count }: { $left } left.
supply-refilled = { $who } is back to { $supply } ×{ $most }.
supply-forgotten = { $who } no longer counts: { $supply }.
too-few-left =
    { $left ->
        [0] { $who } has no { $supply } left.
       *[other] { $who } has only { $supply } ×{ $left }.
    }
not-counted =
    { $who } does not count "{ $supply }". { $any ->
        [yes] Counted: { $names }.
       *[no] Start with "stock".
    }
option-of-a-supply = "{ $name }" is only for { $supply }.
too-many-supplies = One character can count at most { $limit } supplies.
refill-needs-max = Refilled up to how many? Add max=N.

rounds-fired = { $who }, { $weapon }: { $count } fired, { $left }/{ $size } left.
too-few-rounds =
    { $left ->
        [0] { $who } must reload: { $weapon } is empty.
       *[other] { $who } needs { $needed } rounds, and { $weapon } has { $left } left.
    }
still-reloading = { $who } is still reloading { $weapon }, for { DURATION($seconds) }.
reloading = { $who } begins to reload { $weapon }, which takes { DURATION($seconds) }.
reloaded = { $who } has reloaded { $weapon }: { $size }/{ $size }.
reload-broken-off = { $who } breaks off reloading { $weapon }.
reload-passed-over = { $who } does not reload.
thrown-is-not-reloaded = { $weapon } is thrown, and is not reloaded. The GM can give { $who } new ones by naming that weapon after "reload".
already-loaded = { $who } has nothing to reload.
no-rounds-counted = No rounds are counted for { $who }. Give the weapon ammo=N with "arm".

help-stock =
    Counts something that a character carries, and adds to it; a negative number takes away.
    With refill= it comes back to its maximum. With forget it is no longer counted.
help-spend = Uses up some of a supply.
help-reload =
    Reloads the weapon in hand, or the one named.
    Its rounds are counted if "arm" gave it ammo=N.

card-supplies = Supplies: { $items }
card-rounds =
    { $left }/{ $size }{ $seconds ->
        [0] { "" }
       *[other] , loaded in { DURATION($seconds) }
    }

effect-score = { $score } { SIGNED($change) }
effect-regain = heals { $dice } each turn
effect-cannot-heal = This game does not say how to heal a number of points, so no effect can do it. Its author can add an action "heal" that takes only an amount.
effect-heals = { $who } is healed by "{ $label }".
roll-regain-by-effect = Effect's healing
label-effect-regain = Healing a turn

amend-supply = { $who }, { $supply }: { $old } → { $new }

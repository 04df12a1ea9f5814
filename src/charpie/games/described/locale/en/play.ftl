# What is said in any described game. Its own names come as arguments.

help-damage = Deals damage, by the game's rule for it.
help-heal = Heals, by the game's rule for it.
help-attack = Rolls an attack, then its damage.
rule-ordinary = The scores of someone added by name alone: the defaults of the game's file.
title-rule-ordinary = An ordinary person
field-conditions = Conditions
field-penalty = Penalty
roll-damage = Damage
roll-heal = Healing
roll-duration = Duration
way-own-no-defence = no defence
own-help-needs = Needs:
own-help-uses = Uses one:
own-help-takes = Takes:
own-help-once = One try, then another only after a new wound.
own-help-once-in = One try in:

## The card

own-level = { $track } { $value }/{ $most }
own-count = { $track } { $value }
own-dead = dead
own-penalty = { SIGNED($penalty) } to tests
own-turns-left = { $condition }{ $turns ->
        [0] {" "}(this turn)
        [one] {" "}({ $turns } turn)
       *[other] {" "}({ $turns } turns)
    }

## What happens

own-track = { $who }: { $track } { SIGNED($change) } ({ $old } → { $new }).
own-track-mends = { own-track }
own-begins = { $who }: { $condition }{ $lasting }.
own-for = , for { DURATION($seconds) }
own-for-turns = , for { $turns } { $turns ->
        [one] turn
       *[other] turns
    }
own-ends = { $who }: end of "{ $condition }".
own-dies = { $who } dies.
own-unharmed = { $who } takes no harm.
own-unhealed = The healing changes nothing for { $who }.
own-says = { $who }: { $text }
own-rule = { $who }: { $rule }.
own-does = { $alone ->
        [yes] { $who }: { $action }.
       *[no] { $by } on { $who }: { $action }.
    }
own-attacks = { $by } attacks { $who }{ $armed ->
        [yes] {" "}({ $weapon })
       *[no] {""}
    }.
own-misses = { $by } misses { $who }.
own-working = { working }
own-test-over = { $who }, { $test }: { $dice }{ $added } = { $total }{ $against }
own-test-under = { $who }, { $test }: { $dice } = { $total }, for at most { $score }
own-test-pool = { $who }, { $test }: a pool of { $score }; { $dice } = { $total }{ $against }
own-against = , against { $difficulty }
own-outcome = { $who }, { $test }: { $outcome }.
public-own-attacks = { own-attacks }
public-own-misses = { own-misses }
public-own-does = { own-does }
public-own-begins = { $who }: { $condition }.
public-own-ends = { own-ends }
public-own-track-mends = { $who } gets better.
public-own-dies = { own-dies }

## Refusals

own-cannot-act = { $who } is in no state to act.
own-hindered = { $who } cannot act: { $condition }.
own-attacks-self = { $who } cannot attack themselves.
own-needs = { $action }, for { $who }: this needs { $reason }.
own-tried = { $action }: already tried on { $who }{ $timed ->
        [yes] {" "}too recently
       *[no] {" "}since the last wound
    }.
own-off-track = For { $who }, { $track } goes from { $low } to { $high }.
own-still-dead = By the game's rules { $who } would die again at once. Set their tracks on the same line.

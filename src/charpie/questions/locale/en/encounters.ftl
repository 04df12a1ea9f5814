## Preparing a fight

help-skirmish =
    Forecasts a fight, side against side: who wins, how soon, and who dies.
    With "by", that healer then cares for the first side. "prefer" takes weapons or ways to fight: Ana:Musket,dodge.
help-tactics = Tries targets and the game's own choices on the same dice, and ranks them.
help-balance =
    Finds how many copies of a foe make the fight that you want.
    By default, the most against which the side wins 80% of fights. "deaths" also bounds the risk that someone dies.

skirmish-no-combat = This game has no whole combat system. Try "odds repeat=N" followed by an attack.
skirmish-too-many = A skirmish has at most { $limit } combatants.
skirmish-nobody-stands = Nobody is standing on { $who }'s side.
skirmish-nobody-armed = Nobody in this skirmish has a weapon. Arm them first.
skirmish-no-distance = This game has no rule for closing in: its fights start at close quarters.
skirmish-not-fighting = { $who } is on neither side.
skirmish-healer-is-foe = { $who } is on the other side. The healer cares for the first.
skirmish-unknown-choice = "{ $text }" is no choice of theirs. They have: { $choices }.
skirmish-unarmed = With no weapon, these never attack: { $names }. Arm them first.
skirmish-sketch = { $side } against { $foes }: about { $win } to win

skirmish-winner = Winner
skirmish-draw = both beaten
skirmish-undecided = undecided at turn { $turns }
skirmish-length = The fight ends in turn { $mean } on average. 9 times in 10, it is over by turn { $most }.
skirmish-death = Someone dies ({ $side }): { $chance }, if nobody gives care.
skirmish-death-aided = Someone dies ({ $side }): { $chance } with { $by }'s care, { $unaided } without.
skirmish-head-weapon = weapon
skirmish-head-out = out
skirmish-head-dying = dying
skirmish-head-dead =
    { $aided ->
        [yes] dead, with care
       *[no] dead
    }
skirmish-head-unaided = dead, no care
skirmish-head-unfit = needs care
skirmish-head-days = days
skirmish-columns =
    Out: at the end of the fight. Dead: once things have run their course. Days: until fit, on average, if most get there.{ $unfit ->
        [yes] {" "}Needs care: alive, but will not recover without more care than is given here.
       *[no] {""}
    }{ $copies ->
        [yes] {" "}The figures of copies are for each one.
       *[no] {""}
    }{ $exact ->
        [yes] {" "}Deaths and days are estimates, even where the fight itself is exact.
       *[no] {""}
    }
skirmish-healer-falls = That care changes little: { $by } is out of the fight too, { $chance } of the time.
skirmish-care-fails =
    That care changes little: the dead fall at once, or { $by } cannot save them in these conditions.{ $any ->
        [yes] {" "}Better ones can be given with: { $options }.
       *[no] {""}
    }
skirmish-undefended = Nobody defends here, as with a plain attack at your table. To change that, add: prefer="all:{ $way }"
skirmish-deaths-margin = The chances of death are less sure, by ± { $margin }% more.
skirmish-afterwards =
    Nobody finishes off the fallen. { $aided ->
        [yes] Win or lose, { $by } then tends the first side if able, with the usual care.
       *[no] Nobody tends them afterwards.
    }
balance-one-more =
    With one more, { $lost ->
        [yes] it wins only { $chance }.
       *[no] that risk rises to { $chance }.
    }
skirmish-own-weapon = own weapon
skirmish-win-of = winner: { $side }
skirmish-death-of = a death: { $side }
skirmish-grave-of = { $name } · grave wound
skirmish-mean-turns = turns (mean)

skirmish-tactic-of = { $side }: { $tactic }.
skirmish-gives-up = { $side }: the fight is given up with { $count } out.
skirmish-fights-with = { $name }: { $ways }.
skirmish-surprised = Surprised, and so neither acting nor defending in the first turn: { $names }.
skirmish-distance = The sides start { $metres } m apart: guns fire while the others close in.
skirmish-method = Whoever is down or dying is out. Nobody gives care during the fight, or chooses to flee. An empty weapon is changed for another, or else reloaded.

tactic-opposite = each attacks the foe opposite
tactic-pairs = each picks a foe at random
tactic-focus = all on the most hurt
tactic-threat = all on the most dangerous
tactic-first = all on { $names } first
way-attack = plain attack
way-no-defence = no defence
way-passes =
    { $count ->
        [1] attacks in the first pass only
       *[other] attacks in the first { $count } passes only
    }

## Tactics

tactics-best =
    { $gain ->
        [wins] Best of those tried: { $plan }. It wins { $win } of fights instead of { $usual }.
        [losses] Best of those tried: { $plan }. It wins as often as the usual way, { $win } of fights, and leaves more standing.
       *[none] No plan tried does clearly better than the usual way: { $plan }. It wins { $win } of fights.
    }
tactics-deaths =
    Someone dies: { $risk }{ $same ->
        [yes] {""}
       *[no] {" "}instead of { $usual }
    }, { $aided ->
        [yes] with { $by }'s care.
       *[no] if nobody gives care.
    }
tactics-too-close =
    Its chance of winning cannot be told apart from that of "{ $plan }"{ $others ->
        [0] .
        [1] , or of one other plan.
       *[other] , or of { $others } other plans.
    }
tactics-ranking =
    Chance of winning{ $added ->
        [yes] {" "}(+ adds to "{ $base }")
       *[no] {""}
    }
tactics-choice =
    { $all ->
        [yes] everyone
       *[no] { $names }
    }: { $choice }
tactics-and = {"; "}
tactics-as-usual = as usual
tactics-tried =
    Plans tried, on the same dice: { $count }.{ $untried ->
        [0] {""}
       *[other] {" "}Choices left untried: { $untried }.
    } A better plan may exist.

## Balance

balance-found = { $name } ×{ $count }: the side wins { $win } of fights. The risk that someone dies is { $risk }.
balance-most = { $name } ×{ $count }, the most that can be forecast: the side still wins { $win } of fights. The risk that someone dies is { $risk }.
balance-none = Even one { $name } is too many: the side wins { $win } of fights. The risk that someone dies is { $risk }.
balance-curve = Chance of winning
balance-row = { $win } · someone dies: { $risk }
balance-bounds =
    Wanted: to win at least { $win } of fights{ $bounded ->
        [yes] , with a death in at most { $deaths }.
       *[no] .
    }
balance-plus = Also on the other side: { $names }.

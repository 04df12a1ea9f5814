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
skirmish-length = Turns: { $mean } on average, and 9 times in 10 at most { $most }.
skirmish-death = Someone dies ({ $side }): { $chance }, if nobody gives care.
skirmish-death-aided = Someone dies ({ $side }): { $chance } with { $by }'s care, { $unaided } without.
skirmish-head-weapon = weapon
skirmish-head-out = out
skirmish-head-dying = dying
skirmish-head-dead = dead
skirmish-head-unaided = without { $by }
skirmish-head-unfit = unhealed
skirmish-head-days = days
skirmish-columns =
    Out and dying: as the fight ends. Dead: once things have run their course. Days: until fit, on average, for those who get there.{ $unfit ->
        [yes] {" "}Unhealed: alive, but never fit again with the care that they get.
       *[no] {""}
    }{ $copies ->
        [yes] {" "}The figures of copies are for each one.
       *[no] {""}
    }
skirmish-aftermath =
    Deaths and days after the fight are estimated{ $sure ->
        [yes] .
       *[no] , which adds ± { $margin }% at most to the margin of the deaths.
    }
skirmish-own-weapon = own weapon
skirmish-win-of = winner: { $side }
skirmish-death-of = a death: { $side }
skirmish-grave-of = { $name } · grave wound
skirmish-mean-turns = turns (mean)

skirmish-tactic-of = { $side }: { $tactic }.
skirmish-gives-up = { $side }: the fight is given up with { $count } out.
skirmish-fights-with = { $name }: { $ways }.
skirmish-surprised = Surprised for the first turn: { $names }.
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
    Best of those tried: { $plan }. { $same ->
        [yes] It wins { $win } of fights.
       *[no] It wins { $win } of fights instead of { $usual }.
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
    It cannot be told apart from: { $plan }{ $others ->
        [0] .
        [1] , nor from one other.
       *[other] , nor from { $others } others.
    }
tactics-ranking = Chance of winning
tactics-choice =
    { $all ->
        [yes] everyone
       *[no] { $names }
    }: { $choice }
tactics-and = {"; "}
tactics-as-usual = as usual
tactics-tried =
    Plans tried, on the same dice: { $count }. A choice marked + comes on top of the best way to pick targets.{ $untried ->
        [0] {""}
       *[other] {" "}Choices left untried: { $untried }.
    } A better plan may exist.

## Balance

balance-found = { $name } ×{ $count }: the side wins { $win } of fights, and someone dies in { $risk }.
balance-most = { $name } ×{ $count }, the most that can be forecast: the side still wins { $win } of fights, and someone dies in { $risk }.
balance-none = Even one { $name } is too many: the side wins { $win } of fights, and someone dies in { $risk }.
balance-curve = Chance of winning
balance-row = { $win } · a death: { $risk }
balance-bounds =
    Wanted: to win at least { $win } of fights{ $bounded ->
        [yes] , with a death in at most { $deaths }.
       *[no] .
    }
balance-plus = Also on the other side: { $names }.
balance-care =
    { $aided ->
        [yes] Deaths are counted after { $by }'s care.
       *[no] Deaths are counted with no care after the fight.
    }

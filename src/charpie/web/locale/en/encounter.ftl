web-tab-encounter = Encounter
web-encounter-title = Prepare an encounter
web-encounter-help = How to read these figures
web-encounter-intro = Tick who fights in the party, and at least one foe, to see who wins and who may die.
web-encounter-no-combat = This game has no rule for attacks, so Charpie cannot forecast a fight in it. For what a blow or a roll does, see the tab

web-encounter-party = The party
web-encounter-foes = The foes
web-encounter-no-party = There is no player character yet.
web-encounter-no-foes = The bestiary is empty. Make a foe once, and it is the model for as many copies as you like.
web-encounter-add-hero = Add a character
web-encounter-add-foe = Make a foe
web-encounter-import = Import a file
web-encounter-on-stage = { $count } on stage
web-encounter-slider = { $name }: slider for how many
web-encounter-count = { $name }: how many
web-encounter-surprise = Who is surprised
web-encounter-at-the-table = At the table too, they will not attack in the first turn, and will defend as the game's surprised do.
web-encounter-nobody = Nobody
web-encounter-their-morale = The foes give up
web-encounter-morale = The party gives up
web-encounter-never = Never
web-encounter-half = At 50% losses
web-encounter-quarter = At 25%
web-encounter-healer = Who tends the party after the fight
web-encounter-care = Conditions of care
web-encounter-defend = Everyone defends: { $way }
web-encounter-distance = Distance at the start, in metres
web-encounter-close = close quarters
web-encounter-more = Allies, the party's morale, the foes' tactic
web-encounter-allies = NPCs who fight with the party
web-encounter-their-tactic = The foes' tactic

web-encounter-pick-party = Tick at least one character of the party.
web-encounter-pick-foes = Tick at least one foe.
web-encounter-out-of-range = It takes a whole number from { $low } to { $high }, not "{ $text }".
web-encounter-unarmed = { $name } has no weapon, and so never attacks.
web-encounter-unarmed-too = Also unarmed: { $names }.
web-encounter-arm = Arm { $name }

web-encounter-verdict = Victory: { $win } · someone dies: { $death }
web-encounter-wins = The party wins
web-encounter-loses = It loses: { $chance }.
web-encounter-no-winner = No winner: { $chance }.
web-encounter-dies = One of them dies
web-encounter-aided = With care from { $name }. Without it: { $unaided }.
web-encounter-unaided = If nobody gives care.
web-encounter-fates = What becomes of each
web-encounter-rough = A first look, from few fights: these figures may move by several points.
web-encounter-how = What the columns mean, and what is supposed
web-encounter-curve = { $name }: how many?
web-encounter-fair =
    { $count ->
        [0] Even against { $name } ×1, the party wins fewer than 4 fights in 5.
       *[other] Up to { $name } ×{ $count }, the party wins at least 4 fights in 5.
    }
web-encounter-unhurt = This curve takes them all as unhurt.
web-encounter-curve-hint = To within 2 points. Tap a column to choose that number.
web-encounter-tactics = The party's best plan
web-encounter-plans = The plans that were tried
web-encounter-resume = Carry on

## In place of a question's own sentences

web-encounter-skirmish-sketch = Victory: ≈ { $win }
web-encounter-skirmish-undefended = Nobody defends here, unless you tick "Everyone defends".
web-encounter-skirmish-care-fails =
    That care changes little: the dead fall at once, or { $by } cannot save them{ $any ->
        [yes] {" "}in these conditions. See "{ web-encounter-care }".
       *[no] .
    }

## Starting

web-encounter-start = Start the fight
web-encounter-under-way = A fight is already under way.

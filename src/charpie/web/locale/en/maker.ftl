## The page

maker-new = Another game
maker-another = Another game…
maker-another-hint = Answer five questions about your game, or change the numbers of one that comes with Charpie. A test character shows you the odds.
maker-describe = Describe my game
maker-new-hint = Say how your game handles wounds. Everything already has an answer, and you can change any of it later, even in mid-campaign.
maker-change = Change the game
maker-change-hint = You will see what changes, and for whom, before you confirm.
maker-reopen-hint = This game is a description, which you can change.
maker-house-rules = This campaign also has house rules, in the Rules tab. They prevail over the numbers below, and the test character does not follow them.
maker-start-from = Start from
maker-from-questions = Five questions
maker-draft-kept = Your draft is as you left it.
maker-start-again = Start again
maker-start-again-confirm = Forget all that you have changed on this page?
maker-form = The form
maker-file = The whole file
maker-play = Play this game
maker-preview = See what changes
maker-would-change = What would change
maker-confirm = Change the game
maker-not-yet = Not yet
maker-confirm-hint = It is one line of the log, which Undo takes back.

## The questions

maker-ask-name = The game
maker-title = The game's name
maker-usual-title = My game
maker-ask-health = 1. How is health counted?
maker-health-points = Hit points
maker-health-points-hint = They go down to zero.
maker-health-boxes = Boxes
maker-health-boxes-hint = One is ticked for each point of damage.
maker-health-levels = Wound levels
maker-health-levels-hint = Each has a name and a penalty.
maker-points = An ordinary person's hit points
maker-boxes = An ordinary person's boxes
maker-boxes-a-penalty = Boxes for each −1 to tests (0: none)
maker-levels = From the lightest to the worst, each with its penalty to tests. Past the last, one is at zero.
maker-level = Level { $rank }
maker-level-penalty = Penalty of level { $rank }
maker-level-1 = Scratched
maker-level-2 = Hurt
maker-level-3 = Badly hurt
maker-another-level = Another level
maker-penalty = Penalty
maker-level-size = Points of damage in a level
maker-damage = An ordinary weapon's damage
maker-ask-roll = 2. What is rolled to hit?
maker-roll-over = Dice + bonus
maker-roll-over-hint = The total must reach a defence.
maker-roll-under = Under a skill
maker-roll-under-hint = The dice must not exceed it.
maker-roll-pool = A pool
maker-roll-pool-hint = Several dice, whose successes are counted.
maker-roll-none = Nothing
maker-roll-none-hint = Every blow lands. Penalties come off its damage.
maker-dice = The dice
maker-bonus = Ordinary attack bonus
maker-defence = Ordinary defence
maker-skill = Ordinary skill
maker-pool = Dice in an ordinary pool
maker-sides = Sides of a die
maker-success-from = A success from
maker-needed = Successes needed to hit
maker-extra-hurts = Each further success adds 1 to the damage
maker-initiative = Initiative dice
maker-turn = Seconds in a turn
maker-ask-armour = 3. What does armour do?
maker-armour-none = Nothing
maker-armour-none-hint = Or it is part of the defence.
maker-armour-fixed = It subtracts
maker-armour-fixed-hint = A fixed number comes off the damage.
maker-armour-rolled = It is rolled
maker-armour-rolled-hint = Its dice come off the damage.
maker-armour-soak = It soaks
maker-armour-soak-hint = Each success of a pool takes off 1.
maker-armour-points = Ordinary armour
maker-armour-dice = Ordinary armour's dice
maker-soak-pool = Ordinary soak dice
maker-soak-sides = Sides of a soak die
maker-soak-from = It soaks from
maker-ask-zero = 4. What happens at zero?
maker-zero-down = Down
maker-zero-down-hint = Out of the fight, until healed.
maker-zero-dead = Dead
maker-zero-dead-hint = At once.
maker-zero-saves = Death saves
maker-zero-saves-hint = One each turn. Another wound is a failure.
maker-zero-delay = A delay
maker-zero-delay-hint = Dead at its end, unless stabilised or healed.
maker-save-dice = The save's dice
maker-save-from = It succeeds from
maker-successes = Successes to be stable
maker-failures = Failures to die
maker-delay = Delay (a number or dice)
maker-delay-unit = Counted in
maker-npcs-die = NPCs die at zero
maker-ask-healing = 5. How does one heal?
maker-rest = Rest
maker-rest-hint = A little at regular intervals.
maker-aid = First aid
maker-aid-hint = One try after each wound.
maker-potions = Potions
maker-potions-hint = No roll. Charpie counts them.
maker-rest-heals = Rest gives back
maker-rest-every = Every
maker-rest-unit = Counted in
maker-aid-heals = First aid gives back
maker-potion-heals = A potion gives back
maker-medicine = An ordinary healer's Medicine
maker-care-difficulty = Difficulty to treat or stabilise
maker-unit-turns = turns
maker-unit-min = minutes
maker-unit-hours = hours
maker-unit-days = days
maker-unit-weeks = weeks
maker-not-between = Give a whole number from { $low } to { $high }.
maker-too-long = At most { $limit } characters.
maker-choose = Choose one of the answers.
maker-level-nameless = Name this level, or erase its penalty.
maker-no-level = Name at least one level.

## The numbers of a description, and its file

maker-group-game = The game
maker-group-person = An ordinary person
maker-group-weapon = An ordinary weapon
maker-group-rules = The rules
maker-figures-hint = These are the game's plain numbers. Its other rules are in the whole file.
maker-lost-examples = The file's worked examples were for the old numbers, and have been taken out.
maker-file-hint = Once you have edited it, the form offers its name and its numbers, but no questions.
maker-manual = What a file can say
maker-share-hint = Another GM drops it on her first page.
maker-go-to-line = Go to line { $number }

## The test character

maker-trial = Your test character
maker-wound = Wound her: { $damage } damage
maker-weapon-figure = { $name }'s weapon: { $figure }
maker-attacked = If { $name } attacks her while she is unhurt
maker-hit = chance to hit
maker-blows = attacks to fell her, on average
maker-chart = The odds in full
maker-glance = Hits { $hit } · attacks to fell: { $blows }
maker-afterwards = And afterwards?
maker-unaided = Unaided
maker-aided = With { $name }
maker-after = After { $damage } damage{ $status ->
        [dead] : dead
        [dying] : dying
        [down] : down
       *[up] {""}
    }
maker-survival = Survives
maker-recovery = Fit in
maker-at-once = at once
maker-never-fit = over a year, or never
maker-not-always-fit = { $mean }, or never
maker-no-attack = The rules do not let { $name } attack her as things stand.
maker-too-slow = With these numbers, some odds take too long to be shown here. Ask for them in the campaign.
maker-small-print = Both are ordinary people. She rests, and { $name } gives the best care{ $supplies ->
        [0] {""}
       *[other] , with one of each supply
    }. Times are averages; ≈ marks an estimate.

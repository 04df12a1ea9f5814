game-title = Openrange

# English adjectives do not agree.
agree = {""}
count-boxes =
    { $boxes } { $boxes ->
        [one] box
       *[other] boxes
    }
count-points =
    { $points } { $points ->
        [one] point
       *[other] points
    }
count-doses =
    { $doses } { $doses ->
        [one] dose
       *[other] doses
    }

## Tests

check-result =
    { $purpose } ({ $by }): { $total } against { $difficulty }: { $passed ->
        [yes] passed
       *[no] failed
    }.
check-out-of-reach = This Test was out of reach: it needed { $needed } on a d10.
check-sum = { $purpose }: { $total }
check-passed =
    { $who } passes the Test{ $exploits ->
        [0] {""}
        [1] , with one Exploit
       *[other] , with { $exploits } Exploits
    }.
check-failed = { $who } fails the Test.
check-helpless = { $who } is in no state to act.
check-broken = A Rupture has broken { $who }, who cannot act until it is cured or averted.
check-needs-sphere = Which Sphère? Choose Physique or Mental, then the Talent: Bouger, Soigner, or the rank of another.
effort-borne = { $who } bears the effort.
effort-cancelled = { $who }'s Action does not happen.
effort-collapses = { $who } collapses under the effort.

roll-test = Test
roll-damage = Damage
roll-conscious = Staying conscious
roll-sequela = Avoiding a séquelle
roll-first-aid = First aid
roll-dressing = Handicapé care
roll-surgery = Surgery
roll-stabilise = Stabilising
roll-extend = Extending the respite
roll-healed = Boxes healed
roll-hasten = Hastening the healing
roll-ease = Easing the pain
roll-prevent = Preventing séquelles
roll-rehabilitate = Rehabilitation
roll-brew = Brewing a remedy
roll-resistance = Virulence Test
roll-toxin = The toxin's effect
roll-catch = Landing
roll-fall = Fall damage
roll-heat = Burn
roll-corrosive = Corrosive
roll-cold = Cold
roll-shock = Sang-froid lost
roll-rupture = Avoiding a Rupture
roll-regain = Sang-froid regained
roll-soothe = Soothing
roll-restore = Care for exhaustion
roll-therapy = Care for a Rupture

term-physique = Physique
term-mental = Mental
term-physique-twice = Physique×2
term-mental-twice = Mental×2
term-bouger = Bouger
term-soigner = Soigner
term-talent = Talent
term-difficulty = difficulty
term-exploits = Exploits
term-weapon = weapon
term-bonus = bonus
term-armour = armour
term-damage = damage
term-wounds = wounds
term-sangfroid = Sang-froid
term-exhaustion = exhaustion
term-drugs = toxins
term-rupture = Rupture
term-inspiration = Inspiration
term-prevention = prevention
term-diet = diet
term-remedy = remedy
term-loss = loss
term-reduction = reduction
term-care-improvised = improvised care
term-care-basic = basic supplies
term-care-field = field surgery
term-care-hospital = hospital
term-care-advanced = advanced hospital

## Wounds and death

wound-label = Cause: { $label }.
wound-none = { $who } loses no box.
wound-taken = { $who } takes { $boxes } damage.
wound-through-armour = After armour: { $total }
wound-past-the-last = No box is left to tick. To finish someone off, kill them.
wound-reopens = This wound undoes the care given.
wound-agony = { $who } is dying, and will lose a box each Séquence ({ DURATION($seconds) }).
wound-mortal = { $who } has no box left, and will die in { DURATION($seconds) } unless stabilised.{ death-hint }
wound-faints = { $who } faints.
wound-still-fainted = { $who } had already fainted, and stays so: this Test wakes nobody.
death-hint =
    { $inspirations ->
        [0] {""}
       *[other] {" "}The sacrifice of an Inspiration can still save them.
    }
death-bleeds = { $who } bleeds a box away, and has { $boxes } left.
death-near = { $who } will die in one second.{ death-hint }
death-before-the-beat = { $who } is dying and has { DURATION($seconds) } left, so the Scène cannot end yet. Give them care, or let that time pass first.
death-comes = { $who } dies.{ death-hint }
death-cheated = { $who } sacrifices an Inspiration and cheats death: HS, with { count-boxes } left, and dying.
death-not-faced = { $who } has neither a death nor a Rupture to avert yet. A sacrifice works in the last Séquence of an agony, or after the death.
death-finished = { $who } was finished off: no Inspiration can help.
inspiration-none = { $who } has no Inspiration left. The GM can set their number.
inspiration-exhausted = { $who } is out of Sang-froid, and can use an Inspiration only on a Rupture Test, at the moment of the shock.
inspiration-used = { $who } uses an Inspiration, and has { $inspirations } left.

## Séquelles

sequela-suffered = { $who } is left with a séquelle: { $sphere } goes from { $before } to { $now }.
sequela-cured = { $who }'s séquelle is cured: { $sphere } is back to { $now }.
sequela-none = { $who } has no such séquelle.
sequela-off = Séquelles are not in play: turn the ruling "sequelae" on first.
sequela-not-at-stake = No séquelle is at stake here: choose no Sphère.

## Care and healing

care-unhurt = { $who } has no box ticked.
care-once = This care has already worked on { $who }'s wound; only a new wound allows another try.
care-in-a-fight = Care takes at least a Séquence ({ DURATION($seconds) }): the fight must end first.
care-takes-a-sequence = This care takes at least a Séquence ({ DURATION($seconds) }); the clock has not moved.
care-takes-a-scene = This care takes at least a Scène.
care-too-soon = The last care of { $who } takes { DURATION($seconds) } more: let that time pass before trying again.
care-failed = The care given to { $who } fails. It can be tried again in { DURATION($seconds) }.
care-dressed = { $who } is treated, and will heal by whole days of rest.
care-operated = Surgery saves { $who }, who will heal by whole days of rest in bed.
care-no-agony = { $who } is not dying: this only helps someone at HS who has had no surgery.
care-respite = { $who } stops losing boxes: +{ DURATION($gained) }, for a respite of { DURATION($seconds) }.
care-respite-ends = { $who }'s respite is over: the agony starts again.
care-extended-today = A respite is extended once a day: { DURATION($seconds) } to go for { $who }.
care-exploits-idle = Exploits add nothing to this care.
care-needs-knowledge = This takes medical knowledge, and { $by } has no rank in Soigner.
care-needs-supplies = This takes enough good supplies, or the right ingredients.
healing-boxes = { $who } gets { count-boxes } back.
healing-natural = { $who } heals { count-boxes } ({ $rate }).
healing-rate =
    Physique { $physique }{ $divisor ->
        [1] {""}
       *[other] {" "}÷ { $divisor } → { $share }
    }{ $hastened ->
        [0] {""}
       *[other] , medicine +{ $hastened }
    }{ $remedy ->
        [yes] , remedy +1
       *[no] {""}
    }
healing-wakes = { $who } comes round.
healing-interrupted = { $who } stops resting: the day begun does not count.

task-under-way = { $task }: the last attempt occupies { $who } until { $until }.
task-begun = { $task }: a success for { $who }, which takes effect at { $until }.
task-failed = { $task }: a failure for { $who }. It can be tried again after { $until }.
task-until-wound = the next wound
task-until-scene = the end of the Scène
task-until-episode = the end of the Épisode
task-until-episode-or = the end of the Épisode, in { DURATION($seconds) } at most
task-until-adventure = the end of the Aventure

## Medicine and remedies

medicine-hastened = { $who } will heal faster: +{ count-boxes } each time.
medicine-hastened-ends = { $who }'s healing is no longer hastened: this wound is worse.
medicine-still-untreated = The wound will only heal once it is treated.
medicine-eased = { $who }'s wound penalty is brought to { $penalty }, until { $until }.
medicine-relief-ends = { $who } feels the whole pain again.
medicine-no-penalty = { $who } has no wound penalty to lower.
medicine-prevented = { $who } gets +{ $bonus } to séquelle Tests, until healed.
remedy-healing = healing remedy
remedy-vitalising = vitalising remedy
remedy-boost =
    boost{ $boxes ->
        [0] {""}
       *[other] {" "}+{ $boxes }
    }
remedy-last-chance = last-chance remedy
remedy-stock = { $who } now has { count-doses } of { $remedy }.
remedy-taken = { $who } takes a { $remedy }.
remedy-heals-faster = { $who } will heal one more box each time.
remedy-none = { $other } has no { $remedy }. Brew or stock some, or name whoever gives their dose.
remedy-once = This remedy has already worked on { $who }.
remedy-boost-at-hs = A boost does nothing at HS.
remedy-too-many = { $who } has had the whole effect of { $count } doses in a row: another would do nothing for { DURATION($seconds) }.
remedy-respite-longer = { $who } still has { DURATION($seconds) } of respite: this dose would add nothing.
remedy-boxes-for-boost = Extra boxes are only for a boost.
remedy-boxes-need-exploits = Each extra box costs an Exploit: declare at least { $boxes }.

## Toxins

toxin-exposed = In secret, { $who } gets { count-doses } of { $toxin }.
toxin-in-body = That makes { count-doses } in the body.
toxin-routes = Contamination: { $routes }.
toxin-route-swallowed = swallowed
toxin-route-inhaled = inhaled
toxin-route-injected = injected
toxin-route-skin = skin
toxin-route-mucosa = mucosa
toxin-keeps =
    It stays active for { $keeps ->
        [hours] a few hours in the open air
        [days] a few days at most
       *[weeks] weeks
    }.
toxin-course =
    The effect comes back after each Délai, { $course ->
        [recurring] until a Virulence Test is passed
       *[relentless] until death or an antidote
    }.
toxin-delay-range = The Délai is { DURATION($low) } to { DURATION($high) }: the shortest, unless you give one.
toxin-duration-range = It lasts { DURATION($low) } to { DURATION($high) }: the shortest, unless you say how long.
toxin-lethal-dose = { count-doses } in the body: that kills, whatever the Test.
toxin-overdose =
    Overdose ({ count-doses }): a risk of { $risk ->
        [fit] a violent fit
       *[death] death
    }. The text gives no odds: the GM decides.
toxin-shrugged-off = { $who } resists { $toxin }, and will feel nothing.
toxin-coming = In { DURATION($seconds) }, for { $who }: { $effect }.
toxin-effect-death = death
toxin-effect-agony = { $boxes } of the { $owed } damage to come
toxin-divided =
    { $divisor ->
        [1] {""}
       *[other] {" "}÷ { $divisor }
    }
toxin-effect-damage = { $dice } damage{ toxin-divided }
toxin-effect-sangfroid = { $dice } Sang-froid lost{ toxin-divided }
toxin-effect-sequela = a séquelle in { $sphere }
toxin-effect-for = { $what } for { DURATION($seconds) }
toxin-effect-malaise = mere sickness
toxin-asleep = asleep
toxin-paralysed = paralysed
toxin-lifeless = seemingly dead
toxin-penalty = { $penalty } to all Actions
toxin-social-penalty = { $penalty } to opposed social Tests
toxin-about-to-kill = { $who } will die of { $toxin } in one second.{ death-hint }
toxin-acts = { $who } suffers the effects of { $toxin }.
toxin-agony-begins = A slow agony begins for { $who }.
toxin-agony-coming = Damage to come, hour by hour: { $boxes } over { DURATION($seconds) }.
toxin-agony-goes-on = { $who } goes on suffering from { $toxin }.
toxin-lessened = With the Exploits: { $rolled } ÷ { $divisor } = { $left }
toxin-malaise = { $who } gets away with nausea, sweats and fatigue.
toxin-sinks = After nausea and fatigue, { $who } slowly sinks into paralysis.
toxin-holds = { $who }: { $what }, for { DURATION($seconds) }.
toxin-returns = { $toxin } will act on { $who } again in { DURATION($seconds) }.
toxin-over = { $who } is rid of { $toxin }.
toxin-wears-off = The effect of { $toxin } on { $who } wears off.
toxin-absent = { $who } has no { $toxin } in their body.
toxin-no-antidote = There is no antidote to { $toxin }.
toxin-wrong-route = By that route ({ $route }), { $toxin } is harmless.
toxin-diet-useless = Diet is no protection against { $toxin }.
toxin-does-not-last = No effect of { $toxin } lasts: give no duration.
toxin-no-time = A delay or a duration is at least one second.
toxin-too-many = { $who } already carries { $limit } toxins.
toxin-bad-name = { $name } cannot name a toxin: a letter, then letters, digits, spaces or hyphens, 40 at most.
toxin-name-taken = The name of the toxin "{ $name }" is taken: choose another.
toxin-needs-duration = Toxin "{ $name }": state, penalty and social-penalty need a duration (lasts), and a duration needs one of them.
toxin-still-needed = { $who } carries "{ $name }", which these rules do not have. Keep that toxin, or give an antidote first.

## Falls, heat, corrosives and cold

fall-row = { $who } falls { $metres } m (the { $row } m row: { $dice }).
fall-harmless = { $who } falls { $metres } m, unharmed.
fall-lethal = { $who } falls { $metres } m: above { $most } m that is death, with no Test.
fall-softened = Fall softened: { $rolled } ÷ { $divisor } = { $left }, at least { $minimum }
fall-to-minimum = Fall softened by an Exploit: the minimum, { $minimum }
fall-options-need-catch = Exploits and a modifier apply to the landing Test: ask for that Test too (catch).
fall-table-unordered = In the table of falls, the heights must go up.
heat-lethal = Such heat kills { $who }. For a mere brush, undo and give the damage yourself.
corrosive-begins = { $who } is splashed with a corrosive: { $dice } more each turn, until it is rinsed off.
corrosive-bites = The corrosive burns { $who }.
corrosive-ends = { $who } is rinsed: the corrosive stops.
corrosive-none = { $who } has no corrosive on their skin.
cold-begins = { $who } is gripped by the cold: { $dice } more each Séquence ({ DURATION($seconds) }), until warmed.
cold-bites = The cold bites { $who }.
cold-ends = { $who } gets out of the cold.
cold-none = { $who } is not in the cold.
cold-already = { $who } is already in the cold: the damage comes as time passes.

## Sang-froid

sangfroid-lost = { $who } loses { count-points } of Sang-froid.
sangfroid-unmoved = { $who } loses no Sang-froid.
sangfroid-spent = { $who } is exhausted: { $penalty } to all Actions, and no Inspirations. The next shock risks a Rupture.
sangfroid-regained = { $who } regains { count-points } of Sang-froid.
sangfroid-needs-calm = { $who } is exhausted, and regains nothing: that takes comfort in calm surroundings, or a healer's soothing.
sangfroid-legend-too-soon = { $who } is exhausted: Légende gives Sang-froid back only after their rest, at the new Aventure. Give it again then.
sangfroid-comforted = { $who } is well looked after: the next regain, at the new Aventure, will be 1d10 + Mental×2.
sangfroid-needs-loss = This chapter has no number for that loss: give it, in points or as dice such as 2d10.
sangfroid-whole = { $who } has lost no Sang-froid.
sangfroid-soothed-once = { $who } has already been soothed; only a new shock allows more care.
rupture-held-off = { $who } holds on. The next Rupture Test will be at difficulty { $difficulty }.
rupture-not-at-stake = { $who } has Sang-froid left: there is no Rupture Test, so no modifier or Inspiration is used.
rupture-comes = A Rupture for { $who } ({ $kind }): { $mark }
rupture-avertable = The sacrifice of an Inspiration can still avert it.
rupture-averted = { $who } sacrifices an Inspiration, and gets over the Rupture ({ $kind }).
rupture-not-avertable = An Inspiration only averts the Ruptures of horror and of betrayed principles.
rupture-cured = { $who } is cured of a Rupture ({ $kind }).
rupture-none = { $who } has no such Rupture.
rupture-which = Which of { $who }'s Ruptures? Name it: { $kinds }.
rupture-no-tormentor = { $who } has no tormentor: that takes a torture or social Rupture.
rupture-torture = torture
rupture-social = social
rupture-principles = principles
rupture-fear = fear
rupture-horror = horror
rupture-torture-mark = confesses to anything; difficulty +{ $harder } in any social conflict with the torturer. Cure: difficulty { $cure }.
rupture-social-mark = gives in to the opponent; difficulty +{ $harder } in any social conflict with them. Cure: difficulty { $cure }.
rupture-principles-mark = withdraws from the world for years, or takes their own life; uncured, the character is lost. Cure: difficulty { $cure }.
rupture-fear-mark = runs wild, or freezes and only moves with help; a phobia remains. Cure: difficulty { $cure }.
rupture-horror-mark = goes mad for good; uncured, the character is lost. Cure: difficulty { $cure }.

## The GM's word

set-too-much-damage = { $damage } ticked boxes do not fit a track of { $boxes }.
set-too-much-sangfroid = { $who } has at most { $most } points of Sang-froid. The rows are changed on their sheet.
set-too-much-lost = { $who } has only { $score } in { $sphere } to lose.
set-on-the-dead = That is only for the living: also say that { $who } is no longer dead.

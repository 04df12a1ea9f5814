game-title = Shadowrun 4, avec dommages temporaires

## Wounds

marks-stun =
    { $boxes } { $boxes ->
        [one] étourdissant
       *[other] étourdissants
    }
marks-stun-temp =
    { $boxes } { $boxes ->
        [one] étourdissant temporaire
       *[other] étourdissants temporaires
    }
marks-physical =
    { $boxes } { $boxes ->
        [one] physique
       *[other] physiques
    }
marks-physical-temp =
    { $boxes } { $boxes ->
        [one] physique temporaire
       *[other] physiques temporaires
    }
marks-grunt =
    { $boxes } { $boxes ->
        [one] case
       *[other] cases
    }
takes = { $who } subit { $boxes }.
takes-nothing = { $who } ne subit rien.
stun-overflows = Le moniteur étourdissant déborde : { $boxes }.
falls = { $who } perd connaissance.
wakes = { $who } reprend connaissance.
grunt-has-no-temporary = Un figurant n'a pas de cases temporaires : elles sont normales.
grunt-has-one-monitor = Un figurant n'a qu'un moniteur, sans cases temporaires : ne donnez que ses cases physiques.
grunt-is-out =
    Moniteur plein : { $dead ->
        [yes] le dernier coup est physique et dépasse sa Constitution ({ $body }).
       *[no] seul un coup physique supérieur à sa Constitution ({ $body }) tuerait.
    }

## Attacks

roll-dv = Valeur de dommages
roll-resist = Résistance aux dommages
armour-modified = Armure modifiée : { $armour }
armour-holds = VD { $dv } ≤ armure { $armour } : l'armure tient.
armour-fails = VD { $dv } > armure { $armour } : le coup passe.
blunt-is-temporary = Arme contondante : les dommages sont temporaires.
half-impact = Contre le froid, l'armure d'impact { $impact } compte pour { $armour }.
resisted = Cases : { $boxes }

## Drain and fatigue

roll-drain = Résistance au drain
drain-temporary-part =
    { $temporary ->
        [0] {""}
        [one] , dont 1 case temporaire
       *[other] , dont { $temporary } cases temporaires
    }
drain-boxes = Drain : { $code }{ drain-temporary-part }.
drain-softened = Drain : { $code }{ drain-temporary-part } (modificateur −{ $modifier }).
drain-at-least-one = Un drain vaut au moins une case.
overcast = Puissance { $force } > Magie { $magic } : le drain est physique.
drain-needs-force = Quel drain ? Donnez la Puissance et le modificateur du sort, ou la valeur du drain s'il ne vient pas de la Puissance.
force-too-high = La Puissance ({ $force }) dépasse le double de la Magie { DE($who) } ({ $magic }). Sa Magie se change sur sa fiche.
fatigue-falls = { $who } a attaqué dans { $passes } passes, et se fatigue.
fatigue-boxes = Fatigue : { $boxes }
too-many-passes =
    La fiche { DE($who) } ne lui donne que { $passes } { $passes ->
        [one] passe
       *[other] passes
    }{ $edge ->
        [yes] , plus celle due à la Chance
       *[no] {""}
    }.
no-fatigue-here = { $who } ne se fatigue pas : la règle de la fatigue temporaire est désactivée.
no-fatigue-for-grunts = { $who } ne se fatigue pas : les figurants en sont dispensés.
no-fatigue-out-of-body = { $who } ne se fatigue pas : son corps ne bouge pas.

## Dying

starts-dying = { $who } est { status-dying } : son moniteur physique est plein, et l'hémorragie commence.
bleeds = { $who } se vide de son sang : une case toutes les { DURATION($interval) }.
stops-bleeding = { $who } ne saigne plus.
overflow-kills = Surplus : { $overflow }, pour { $most } au plus.
dies = { $who } meurt.
roll-stabilise = Stabiliser
is-stabilised = { $who } est { stabilised }.
still-bleeds = { $who } saigne toujours. Prochaine tentative : −{ $dice } dés.
not-dying = { $who } n'est pas en train de mourir.
todo-dying = { status-dying } ; stabiliser demande { $threshold } succès

## Recovery

kind-stun = étourdissant
kind-stun-temp = étourdissant temporaire
kind-physical = physique
kind-physical-temp = physique temporaire
roll-recover-stun = Récupération, { kind-stun }
roll-recover-stun-temp = Récupération, { kind-stun-temp }
roll-recover-physical = Récupération, { kind-physical }
roll-recover-physical-temp = Récupération, { kind-physical-temp }
roll-glitch = Cases ajoutées par l'échec critique
recovers = { $who } récupère { $boxes }.
takes-a-breather = { $who } passe ce tour à souffler.
breather-ends = { $who } agit, et ne se repose donc pas ce tour-ci.
interval-doubled = Ce test demande à { $who } { DURATION($interval) } de repos en plus.
cold-needs-warmth = { $who } ne se remet du froid que si le repos ou le soin a lieu au chaud.
too-much-cold = Le froid est une part du physique temporaire, et { $who } n'en a que { $boxes }.

## Care

unhurt = { $who } n'a aucune case à soigner.
roll-first-aid = Premiers soins
aid-boxes = { $hits } succès pour un seuil de { $threshold }, dans la limite de la compétence ({ $skill }) : { marks-grunt }.
aid-heals = En { DURATION($time) } de premiers soins, { $who } récupère { $boxes }.
aid-needs-skill = Sans compétence ni médikit, { $by } ne peut guérir aucune case. Annulez pour rendre sa chance à { $who }.
aid-fails = Les premiers soins ne font rien pour { $who }.
past-aid = Les premiers soins ne peuvent plus rien pour { $who } : ses blessures sont déjà traitées, ou trop anciennes.
past-aid-some = Hors de portée des premiers soins (déjà traité, ou trop ancien) : { $boxes }.
window-closes = Après { DURATION($window) }, il est trop tard pour donner les premiers soins à { $who }.
todo-first-aid = premiers soins possibles
roll-medicine = Médecine
already-nursed = { $who } a déjà eu son test de Médecine pour ces blessures.
medicine-adds =
    Suivi médical : { $who } a { $dice } { $dice ->
        [one] dé
       *[other] dés
    } de plus pour récupérer.
spell-heals = Grâce au sort, { $who } récupère { $boxes }.
regains-boxes = { $who } récupère { $boxes }.
spell-fails = Le sort ne fait rien pour { $who }.
nothing-physical = Le sort ne guérit que le physique, et { $who } n'en a pas.
force-limits = La Puissance limite le sort à { $force } succès.
past-magic = Le sort Soins ne peut plus rien pour { $who } : c'est du drain, ou il a déjà servi sur ces blessures.
past-magic-some = Hors de portée du sort Soins (drain, ou déjà traité) : { $boxes }.

## Pools

roll-test = Test
pool = Dés { DE($who) } : { $dice } ; { $hits } succès.
against-threshold = { $hits } succès pour un seuil de { $threshold }.
glitch = Complication pour { $who } : au moins la moitié des dés font 1.
critical-glitch = Échec critique pour { $who } : aucun succès, et au moins la moitié des dés font 1.
verdict-critical-glitch = échec critique
test-passed = { $who } réussit son test.
test-failed = { $who } rate son test.
test-needs-dice = Quels dés ? Nommez des scores (logique médecine), ou donnez un nombre de dés.
cannot-act = { $who } est { unconscious }, et ne peut pas agir.
term-body = Constitution
term-willpower = Volonté
term-logic = Logique
term-charisma = Charisme
term-magic = Magie
term-firstaid = Premiers soins
term-medicine = Médecine
term-medkit = médikit
term-unskilled = sans compétence
term-attempts = tentatives ratées
term-pool = réserve
term-wounds = blessures
term-armour = armure
term-ballistic = balistique
term-impact = impact
term-ap = PA
term-extra = bonus
term-dv = VD
term-hits = succès
term-drain = drain
term-drain-value = valeur
term-force = Puissance
term-half-force = demi-Puissance
term-passes = passes
term-first-pass = la première
term-edge = Chance
term-stun = étourdissant
term-physical = physique

## The card

monitor-stun = Étourdissant
monitor-physical = Physique
monitor-overflow = Surplus
monitor-grunt = Moniteur
grunt =
    { $gender ->
        [f] figurante
       *[m] figurant
    }
grunt-why = Un seul moniteur, sans cases temporaires. Sa taille, tirée du meilleur score entre Constitution et Volonté, est supposée.
beyond-overflow = { marks-grunt } au-delà du surplus
penalty =
    −{ $dice } { $dice ->
        [one] dé
       *[other] dés
    }
penalty-why =
    Dés en moins à toutes les actions : { $dice }. Un dé par tranche de { $step } cases d'un moniteur{ $shifted ->
        [yes] , le premier à { $first } cases
       *[no] {""}
    }.
unconscious =
    { $gender ->
        [f] inconsciente
       *[m] inconscient
    }
stabilised =
    { $gender ->
        [f] stabilisée
       *[m] stabilisé
    }
next-box = Prochaine case dans
death-in = Mort dans
recovery = Récupération : { DURATION($interval) } par test
recovery-why = Prochain test ({ $kind }) après { DURATION($left) } de repos : { $dice } dés.
recovery-held = Complication : { $hits } succès ({ $kind }) après encore { DURATION($left) } de repos.
breather = souffle
breather-why = Ce tour compte comme du repos, sauf action ou nouvelle blessure.
cold-boxes = Froid : { marks-grunt }
under-medicine = Suivi médical +{ $dice }
first-aid-open = Premiers soins
first-aid-closed = Premiers soins impossibles
magic-closed = Sort Soins limité

## Fields

field-stun = Étourdissant
field-stun-temp = Étourdissant temporaire
field-physical = Physique
field-physical-temp = Physique temporaire
field-stun-boxes = Taille du moniteur étourdissant
field-physical-boxes = Taille du moniteur physique
field-penalty = Malus

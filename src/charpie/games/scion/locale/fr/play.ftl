game-title = Scion

## Wounds

kind-bashing =
    { $levels ->
        [one] superficiel
       *[other] superficiels
    }
kind-lethal =
    { $levels ->
        [one] grave
       *[other] graves
    }
kind-aggravated =
    { $levels ->
        [one] critique
       *[other] critiques
    }
takes =
    { $who } subit { $levels } { $levels ->
        [one] niveau
       *[other] niveaux
    } { $kind }.
bashing-ignored = Aux portes de la mort, les dégâts superficiels ne comptent plus.
bashing-upgraded = Niveaux superficiels en trop : { $pushed }. Cases qui deviennent graves : { $upgraded }.
becomes-dazed = { $who } est { dazed } : +1 d'Inertie à toutes ses actions.
surplus-costs = Niveaux au-delà de la dernière case : { $levels }, soit autant de minutes de survie en moins.

## Dying

starts-dying = { $who } est { status-dying }, sans connaissance ; sa Vigueur lui donne { $minutes } min de survie.
survival-left = Il reste à { $who } { DURATION($seconds) } de survie.
dies = { $who } a épuisé ses minutes de survie, et meurt.
failure-kills = { $by } tente de stabiliser { $who }, difficulté : { $difficulty }. Un échec tue.
roll-stabilise = Stabiliser (un échec tue le patient)
is-stabilised = { $who } est { stabilised }, et retrouve toutes ses minutes de survie.
first-aid-kills = Les premiers secours échouent : { $who } meurt.
not-dying = { $who } n'est pas en train de mourir.
no-specialist = Il faut un spécialiste, et { $by } n'a pas de Médecine.
no-tools = On ne stabilise pas sans outils adaptés.
todo-dying = { status-dying } ; stabiliser demande { $difficulty } succès, et un échec tue

## Healing

box-mends =
    { $who } guérit d'un niveau { $kind } ({ DURATION($time) }{ $slow ->
        [yes] {" "}au repos
       *[no] {""}
    }).
first-level-stabilises = Le premier niveau de magie sert à stabiliser.
magic-heals =
    La magie efface { $levels } { $levels ->
        [one] case
       *[other] cases
    } { DE($who) }.
magic-is-idle = La magie ne change rien pour { $who }.
aggravated-resists = Seule une magie puissante guérit les dégâts critiques.

## Pools

roll-test = Test
pool = Dés { DE($who) } : { $dice } ; { $successes } succès, difficulté { $difficulty }.
botch = Échec critique pour { $who } : aucun succès, et au moins un 1.
test-passed = { $who } réussit son test.
test-failed = { $who } rate son test.
test-needs-dice = Quels dés ? Nommez des scores (astuce médecine), ou donnez un nombre de dés.
cannot-act = { $who } est invalide, et ne peut pas agir.
term-stamina = Vigueur
term-wits = Astuce
term-medicine = Médecine
term-pool = réserve
term-wounds = blessures
term-floor = plancher
term-base = base
term-minutes-lost = minutes perdues

## The card

health = Santé
incapacitated-box = Inv
marks = { $levels } { $kind }
penalty =
    −{ $dice } { $dice ->
        [one] dé
       *[other] dés
    }
penalty-why = Le malus de la pire case cochée, à toutes les actions.
dazed =
    { $gender ->
        [f] étourdie
       *[m] étourdi
    }
dazed-is-slow = Superficiel dans la case Invalide : +1 d'Inertie à chaque action.
stabilised =
    { $gender ->
        [f] stabilisée
       *[m] stabilisé
    }
stabilised-why = Sans connaissance tant que la case Invalide n'est pas guérie. Un niveau grave ou critique relance l'agonie.
stabilising-takes = Stabiliser : difficulté { $difficulty }
stabilising-why = Jet d'Astuce + Médecine. Difficulté : { $difficulty }. Un échec tue.
survival = Survie
if-assumed =
    { $assumed ->
        [yes] {" "}(délai supposé)
       *[no] {""}
    }
fit = Guérison
fit-at-rest = Guérison au repos{ if-assumed }
fit-if-active = Sans repos{ if-assumed }
track-out-of-order = Donnez les malus des cases du plus léger au plus lourd : piste=0,1,1,2,2,4.
track-too-short = { $marked } cases cochées ne tiennent pas sur une piste de { $boxes }.
too-many-minutes = { $who } survit au plus { $stamina } min, sa Vigueur.

## Fields

field-bashing = Superficiels
field-lethal = Graves
field-aggravated = Critiques
field-penalty = Malus
field-dazed = Étourdi
field-minutes = Minutes de survie

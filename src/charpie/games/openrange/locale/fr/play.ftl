game-title = Openrange

# The ending of an adjective that agrees with the character.
agree =
    { $gender ->
        [f] e
       *[m] {""}
    }
count-boxes =
    { $boxes } { $boxes ->
        [one] case
       *[other] cases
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
    { $purpose } ({ $by }) : { $total } contre { $difficulty } : { $passed ->
        [yes] réussi
       *[no] raté
    }.
check-out-of-reach = Ce Test était hors de portée : il fallait { $needed } sur un d10.
check-sum = { $purpose } : { $total }
check-passed =
    { $who } réussit son Test{ $exploits ->
        [0] {""}
        [1] , avec un Exploit
       *[other] , avec { $exploits } Exploits
    }.
check-failed = { $who } rate son Test.
check-helpless = { $who } est hors d'état d'agir.
check-broken = { $who } est brisé{ agree }, et n'agira plus tant que sa Rupture ne sera pas guérie ou évitée.
check-needs-sphere = Quelle Sphère ? Choisissez Physique ou Mental, puis le Talent : Bouger, Soigner, ou le rang d'un autre.
effort-borne = { $who } supporte l'effort.
effort-cancelled = L'Action { DE($who) } n'a pas lieu.
effort-collapses = { $who } s'effondre sous l'effort.

roll-test = Test
roll-damage = Dégâts
roll-conscious = Rester conscient
roll-sequela = Éviter une séquelle
roll-first-aid = Premiers soins
roll-dressing = Soins d'un Handicapé
roll-surgery = Chirurgie
roll-stabilise = Stabiliser
roll-extend = Prolonger le répit
roll-healed = Cases rendues
roll-hasten = Accélérer la guérison
roll-ease = Soulager
roll-prevent = Prévenir les séquelles
roll-rehabilitate = Rééducation
roll-brew = Préparation d'un remède
roll-resistance = Test de Virulence
roll-toxin = Effet de la toxine
roll-catch = Réception
roll-fall = Dégâts de chute
roll-heat = Brûlure
roll-corrosive = Corrosif
roll-cold = Froid
roll-shock = Perte de Sang-froid
roll-rupture = Éviter la Rupture
roll-regain = Regain de Sang-froid
roll-soothe = Apaiser
roll-restore = Soin de l'épuisement
roll-therapy = Soin d'une Rupture

term-physique = Physique
term-mental = Mental
term-physique-twice = Physique×2
term-mental-twice = Mental×2
term-bouger = Bouger
term-soigner = Soigner
term-talent = Talent
term-difficulty = difficulté
term-exploits = Exploits
term-weapon = arme
term-bonus = bonus
term-armour = armure
term-damage = dégâts
term-wounds = blessures
term-sangfroid = Sang-froid
term-exhaustion = épuisement
term-drugs = toxines
term-rupture = Rupture
term-inspiration = Inspiration
term-prevention = prévention
term-diet = régime
term-remedy = remède
term-loss = perte
term-reduction = réduction
term-care-improvised = soins improvisés
term-care-basic = matériel sommaire
term-care-field = cabinet
term-care-hospital = hôpital
term-care-advanced = hôpital moderne

## Wounds and death

wound-label = Cause : { $label }.
wound-none = { $who } ne perd aucune case.
wound-taken =
    { $who } subit { $boxes } { $boxes ->
        [one] dégât
       *[other] dégâts
    }.
wound-through-armour = Après l'armure : { $total }
wound-past-the-last = Il ne reste aucune case à cocher. Pour achever un mourant, tuez-le.
wound-reopens = Cette blessure annule les soins reçus.
wound-agony = { $who } agonise, et perdra une case par Séquence ({ DURATION($seconds) }).
wound-mortal =
    { $who } n'a plus de case, et mourra dans { DURATION($seconds) } à moins d'être stabilisé{ agree }.{ death-hint }
wound-faints = { $who } s'évanouit.
wound-still-fainted = { $who } était déjà évanoui{ agree }, et le reste : ce Test ne réveille pas.
death-hint =
    { $inspirations ->
        [0] {""}
       *[other] {" "}Sacrifier une Inspiration peut encore lui sauver la vie.
    }
death-bleeds = { $who } perd une case dans son agonie ; il lui en reste { $boxes }.
death-near = { $who } va mourir dans une seconde.{ death-hint }
death-before-the-beat = { $who } agonise et mourra dans { DURATION($seconds) }, avant la fin de la Scène. Donnez-lui des soins, ou laissez d'abord passer ce temps.
death-comes = { $who } meurt.{ death-hint }
death-cheated = { $who } sacrifie une Inspiration et échappe à la mort : HS, avec { count-boxes } en réserve, et à l'agonie.
death-not-faced = { $who } n'a ni mort ni Rupture à éviter pour l'instant. Le sacrifice vaut dans la dernière Séquence d'une agonie, ou après la mort.
death-finished = { $who } a été achevé{ agree } : aucune Inspiration n'y peut rien.
inspiration-none = { $who } n'a plus d'Inspiration. Le MJ peut lui en rendre en modifiant son état.
inspiration-exhausted = { $who } est à bout de Sang-froid, et ne peut dépenser ses Inspirations que pour un Test de Rupture, au moment du choc.
inspiration-used = { $who } dépense une Inspiration ; il lui en reste { $inspirations }.

## Séquelles

sequela-suffered = { $who } garde une séquelle : { $sphere } passe de { $before } à { $now }.
sequela-cured = La séquelle { DE($who) } est guérie : { $sphere } remonte à { $now }.
sequela-none = { $who } n'a pas de séquelle de ce genre.
sequela-off = Les séquelles ne sont pas en jeu : il faut d'abord activer la règle « séquelles ».
sequela-not-at-stake = Aucune séquelle n'est en jeu ici : ne choisissez pas de Sphère.

## Care and healing

care-unhurt = { $who } n'a aucune case cochée.
care-once = Ce soin a déjà réussi sur la blessure { DE($who) } ; seule une nouvelle blessure en permet un autre.
care-in-a-fight = Un soin prend au moins une Séquence ({ DURATION($seconds) }) : il faut d'abord finir le combat.
care-takes-a-sequence = Ce soin prend au moins une Séquence ({ DURATION($seconds) }) ; l'horloge n'a pas avancé.
care-takes-a-scene = Ce soin prend au moins une Scène.
care-too-soon = Le dernier soin donné à { $who } prend encore { DURATION($seconds) } : laissez passer ce temps avant de réessayer.
care-failed = Le soin donné à { $who } échoue. Nouvel essai possible dans { DURATION($seconds) }.
care-dressed = { $who } est soigné{ agree }, et guérira par journées entières de repos.
care-operated = L'opération sauve { $who }, qui guérira en gardant le lit, par journées entières de repos.
care-no-agony = { $who } n'agonise pas : cela ne sert qu'à un HS pas encore opéré.
care-respite = L'agonie { DE($who) } est enrayée : +{ DURATION($gained) }, soit un répit de { DURATION($seconds) }.
care-respite-ends = Le répit { DE($who) } prend fin : l'agonie reprend.
care-extended-today = On ne prolonge le répit qu'une fois par jour : encore { DURATION($seconds) } pour { $who }.
care-exploits-idle = Les Exploits n'apportent rien de plus à ce soin.
care-needs-knowledge = Il faut connaître la médecine, et { $by } n'a aucun rang en Soigner.
care-needs-supplies = Cela suppose de bonnes fournitures ou les bons ingrédients, en quantité suffisante.
healing-boxes = { $who } récupère { count-boxes }.
healing-natural = { $who } guérit de { count-boxes } ({ $rate }).
healing-rate =
    Physique { $physique }{ $divisor ->
        [1] {""}
       *[other] {" "}÷ { $divisor } → { $share }
    }{ $hastened ->
        [0] {""}
       *[other] , médecine +{ $hastened }
    }{ $remedy ->
        [yes] , remède +1
       *[no] {""}
    }
healing-wakes = { $who } reprend connaissance.
healing-interrupted = { $who } quitte le repos : la journée entamée ne compte pas.

task-under-way = { $task } : la tentative précédente occupe { $who } jusqu'à { $until }.
task-begun = { $task } : c'est réussi pour { $who }, avec effet à { $until }.
task-failed = { $task } : c'est raté pour { $who }. Nouvel essai après { $until }.
task-until-wound = la prochaine blessure
task-until-scene = la fin de la Scène
task-until-episode = la fin de l'Épisode
task-until-episode-or = la fin de l'Épisode, dans { DURATION($seconds) } au plus
task-until-adventure = la fin de l'Aventure

## Medicine and remedies

medicine-hastened = { $who } guérira plus vite : +{ count-boxes } à chaque fois.
medicine-hastened-ends = La guérison { DE($who) } n'est plus accélérée : cette blessure est plus grave.
medicine-still-untreated = Sa blessure ne guérira qu'une fois soignée.
medicine-eased = Le malus de blessure { DE($who) } est ramené à { $penalty }, jusqu'à { $until }.
medicine-relief-ends = { $who } ressent de nouveau toute sa douleur.
medicine-no-penalty = { $who } n'a pas de malus de blessure à réduire.
medicine-prevented = { $who } gagne +{ $bonus } à ses Tests de séquelles, jusqu'à sa guérison.
remedy-healing = remède de soins
remedy-vitalising = remède vitalisant
remedy-boost =
    coup de fouet{ $boxes ->
        [0] {""}
       *[other] {" "}+{ $boxes }
    }
remedy-last-chance = remède de dernière chance
remedy-stock = { $who } a maintenant { count-doses } de { $remedy }.
remedy-taken = { $who } prend un { $remedy }.
remedy-heals-faster = { $who } guérira d'une case de plus à chaque fois.
remedy-none = { $other } n'a pas de { $remedy }. Il faut en préparer, en stocker, ou nommer celui qui donne sa dose.
remedy-once = Ce remède a déjà fait son effet sur { $who }.
remedy-boost-at-hs = Un coup de fouet ne fait rien à un HS.
remedy-too-many = { $who } a reçu tout l'effet de { $count } doses de suite : une de plus ne ferait rien avant { DURATION($seconds) }.
remedy-respite-longer = { $who } a encore { DURATION($seconds) } de répit : cette dose n'ajouterait rien.
remedy-boxes-for-boost = Les cases en plus ne valent que pour le coup de fouet.
remedy-boxes-need-exploits = Chaque case en plus coûte un Exploit : déclarez-en au moins { $boxes }.

## Toxins

toxin-exposed = En secret, { $who } reçoit { count-doses } : { $toxin }.
toxin-in-body = En tout, { count-doses } dans le corps.
toxin-routes = Contamination : { $routes }.
toxin-route-swallowed = ingestion
toxin-route-inhaled = inhalation
toxin-route-injected = injection
toxin-route-skin = peau
toxin-route-mucosa = muqueuses
toxin-keeps =
    Le produit reste actif { $keeps ->
        [hours] quelques heures à l'air libre
        [days] quelques jours au plus
       *[weeks] des semaines
    }.
toxin-course =
    L'effet revient à chaque Délai, { $course ->
        [recurring] jusqu'à un Test de Virulence réussi
       *[relentless] jusqu'à la mort ou un antidote
    }.
toxin-delay-range = Délai de { DURATION($low) } à { DURATION($high) } : le plus court, si vous n'en donnez pas.
toxin-duration-range = Durée de { DURATION($low) } à { DURATION($high) } : la plus courte, si vous n'en donnez pas.
toxin-lethal-dose = { count-doses } dans le corps : c'est mortel, quel que soit le Test.
toxin-overdose =
    Surdosage ({ count-doses }) : risque de { $risk ->
        [fit] crise violente
       *[death] mort
    }. Le texte ne le chiffre pas : au MJ d'en décider.
toxin-shrugged-off = { $who } résiste, et n'en ressentira rien ({ $toxin }).
toxin-coming = Dans { DURATION($seconds) }, pour { $who } : { $effect }.
toxin-effect-death = la mort
toxin-effect-agony = { $boxes } des { $owed } dégâts à venir
toxin-divided =
    { $divisor ->
        [1] {""}
       *[other] {" "}÷ { $divisor }
    }
toxin-effect-damage = { $dice } dégâts{ toxin-divided }
toxin-effect-sangfroid = perte de { $dice } de Sang-froid{ toxin-divided }
toxin-effect-sequela = séquelle en { $sphere }
toxin-effect-for = { $what } pendant { DURATION($seconds) }
toxin-effect-malaise = un simple malaise
toxin-asleep = endormi{ agree }
toxin-paralysed = paralysé{ agree }
toxin-lifeless = en mort apparente
toxin-penalty = { $penalty } à toutes les Actions
toxin-social-penalty = { $penalty } en opposition sociale
toxin-about-to-kill = { $who } va succomber dans une seconde ({ $toxin }).{ death-hint }
toxin-acts = L'effet se déclare chez { $who } : { $toxin }.
toxin-agony-begins = { $who } entre dans une lente agonie.
toxin-agony-coming = Dégâts à venir, heure par heure : { $boxes } en { DURATION($seconds) }.
toxin-agony-goes-on = Le poison poursuit son œuvre chez { $who } : { $toxin }.
toxin-lessened = Avec les Exploits : { $rolled } ÷ { $divisor } = { $left }
toxin-malaise = { $who } s'en tire avec des nausées, des sueurs et de la fatigue.
toxin-sinks = Après les nausées et la fatigue, { $who } sombre peu à peu dans la paralysie.
toxin-holds = { $who } : { $what }, pendant { DURATION($seconds) }.
toxin-returns = L'effet reviendra pour { $who } dans { DURATION($seconds) } ({ $toxin }).
toxin-over = { $who } a éliminé le produit ({ $toxin }).
toxin-wears-off = L'effet se dissipe pour { $who } : { $toxin }.
toxin-absent = { $who } n'a pas ce produit dans le corps ({ $toxin }).
toxin-no-antidote = Ce produit n'a pas d'antidote ({ $toxin }).
toxin-wrong-route = Cette voie ({ $route }) est sans danger pour ce produit : { $toxin }.
toxin-diet-useless = Le régime ne protège pas de ce produit ({ $toxin }).
toxin-does-not-last = Ce produit n'a pas d'effet durable ({ $toxin }) : ne donnez pas de durée.
toxin-no-time = Un délai ou une durée vaut au moins une seconde.
toxin-too-many = { $who } couve déjà { $limit } toxines.
toxin-bad-name = { $name } ne peut pas nommer une toxine : une lettre, puis des lettres, chiffres, espaces ou tirets, 40 au plus.
toxin-name-taken = Le nom de la toxine « { $name } » est déjà pris : choisissez-en un autre.
toxin-needs-duration = Toxine « { $name } » : « état », « malus » et « malus-social » demandent une « durée », et une durée demande l'un d'eux.
toxin-still-needed = { $who } couve « { $name } », que ces règles ne connaissent pas. Gardez cette toxine, ou donnez d'abord un antidote.

## Falls, heat, corrosives and cold

fall-row = { $who } tombe de { $metres } m (ligne { $row } m : { $dice }).
fall-harmless = { $who } tombe de { $metres } m, sans mal.
fall-lethal = { $who } tombe de { $metres } m : au-delà de { $most } m, c'est la mort, sans Test.
fall-softened = Chute amortie : { $rolled } ÷ { $divisor } = { $left }, minimum { $minimum }
fall-to-minimum = Chute amortie par un Exploit : le minimum, { $minimum }
fall-options-need-catch = Exploits et modificateur s'appliquent au Test de réception : demandez aussi la réception.
fall-table-unordered = Dans la table des chutes, les hauteurs doivent aller en croissant.
heat-lethal = Une telle chaleur tue { $who }. Pour un simple effleurement, annulez et donnez les dégâts vous-même.
corrosive-begins = { $who } est aspergé{ agree } de corrosif : { $dice } de plus à chaque Tour, tant qu'on ne l'a pas rincé.
corrosive-bites = Le corrosif ronge { $who }.
corrosive-ends = { $who } est rincé{ agree } : le corrosif n'agit plus.
corrosive-none = { $who } n'a pas de corrosif sur la peau.
cold-begins = { $who } est saisi{ agree } par le froid : { $dice } de plus par Séquence ({ DURATION($seconds) }), tant qu'on ne l'a pas réchauffé{ agree }.
cold-bites = Le froid mord { $who }.
cold-ends = { $who } échappe au froid.
cold-none = { $who } n'est pas exposé{ agree } au froid.
cold-already = { $who } est déjà dans le froid : les dégâts viennent quand le temps passe.

## Sang-froid

sangfroid-lost = { $who } perd { count-points } de Sang-froid.
sangfroid-unmoved = { $who } ne perd pas de Sang-froid.
sangfroid-spent = { $who } est à bout : { $penalty } à toutes ses Actions, et plus d'Inspirations. Le prochain choc risque une Rupture.
sangfroid-regained = { $who } regagne { count-points } de Sang-froid.
sangfroid-needs-calm = { $who } est à bout, et ne regagne rien : il faut l'entourer de calme et d'attentions, ou qu'un soigneur l'apaise.
sangfroid-legend-too-soon = { $who } est à bout : sa Légende ne lui rendra du Sang-froid qu'après son repos, à la nouvelle Aventure. Redonnez-la alors.
sangfroid-comforted = { $who } est bien entouré{ agree } : son prochain regain, à la nouvelle Aventure, sera de 1d10 + Mental×2.
sangfroid-needs-loss = Ce chapitre ne chiffre pas cette perte : donnez-la, en points ou en dés (2d10, par exemple).
sangfroid-whole = { $who } a tout son Sang-froid.
sangfroid-soothed-once = { $who } a déjà été apaisé{ agree } ; seul un nouveau choc permet un autre soin.
rupture-held-off = { $who } tient bon. Son prochain Test de Rupture sera de difficulté { $difficulty }.
rupture-not-at-stake = { $who } a encore du Sang-froid : pas de Test de Rupture, donc ni modificateur ni Inspiration.
rupture-comes = Rupture pour { $who } ({ $kind }) : { $mark }
rupture-avertable = Sacrifier une Inspiration peut encore l'éviter.
rupture-averted = { $who } sacrifie une Inspiration, et surmonte sa Rupture ({ $kind }).
rupture-not-avertable = Une Inspiration n'évite que les Ruptures d'horreur et de principes trahis.
rupture-cured = { $who } guérit de sa Rupture ({ $kind }).
rupture-none = { $who } n'a pas de Rupture de ce genre.
rupture-which = Quelle Rupture { DE($who) } ? Nommez-la : { $kinds }.
rupture-no-tormentor = { $who } n'a pas de bourreau : il faut pour cela une Rupture de torture ou sociale.
rupture-torture = torture
rupture-social = social
rupture-principles = principes
rupture-fear = peur
rupture-horror = horreur
rupture-torture-mark = avoue tout ce qu'on veut ; difficulté +{ $harder } dans tout conflit social avec son bourreau. Soin : difficulté { $cure }.
rupture-social-mark = plie devant son adversaire ; difficulté +{ $harder } dans tout conflit social avec lui. Soin : difficulté { $cure }.
rupture-principles-mark = se retire du monde pour des années, ou met fin à ses jours ; sans soin, le personnage est perdu. Soin : difficulté { $cure }.
rupture-fear-mark = se déchaîne, ou se fige et ne bouge plus sans aide ; en garde une phobie. Soin : difficulté { $cure }.
rupture-horror-mark = perd la raison pour de bon ; sans soin, le personnage est perdu. Soin : difficulté { $cure }.

## The GM's word

set-too-much-damage = { $damage } cases cochées ne tiennent pas sur une piste de { $boxes }.
set-too-much-sangfroid = { $who } a au plus { $most } points de Sang-froid. Ses lignes se changent sur sa fiche.
set-too-much-lost = { $who } n'a que { $score } en { $sphere } à perdre.
set-on-the-dead = Cela ne vaut que pour un vivant : dites aussi que { $who } n'est plus mort{ agree }.

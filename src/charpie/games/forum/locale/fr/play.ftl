game-title = Le jeu de forum

## Names

conditions-stunned = Assommé
conditions-blind = Aveugle
conditions-deep-wound = Blessure Profonde
conditions-burning = Brûlé
conditions-poisoned = Empoisonné
conditions-weak = Faiblesse
conditions-frozen = Gel
conditions-hatred = Haine Irraisonnée
conditions-immobilised = Immobilisé
conditions-ko = KO
conditions-sick = Malade
conditions-wet = Mouillé
conditions-mute = Muet
conditions-paralysed = Paralysé
conditions-fear = Peur
conditions-rage = Rage
conditions-deaf = Sourd
conditions-terror = Terreur
fo-element-fire = Feu
fo-element-water = Eau
fo-element-ice = Glace
fo-element-electric = Électricité
fo-delivery-melee = armes de mêlée
fo-delivery-ranged = armes à distance
fo-delivery-missile = projectiles magiques
fo-delivery-accident = accidents
fo-deed-attack = attaquer
fo-deed-aim = viser
fo-deed-spell = lancer un sort
fo-deed-item = utiliser un objet
fo-deed-martial-art = user d'un art martial actif
fo-deed-passive-art = user d'un art martial passif
fo-deed-move = se déplacer
fo-deed-speak = parler
fo-deed-any = agir
fo-cure-potion = potion de soin
fo-cure-spell = sort de soin
fo-cure-bandage = bandage
fo-cure-healer = soigneur
fo-cure-douce-lune = Douce Lune
fo-cure-antidote = contre-poison
fo-cure-medicine = médicament
fo-cure-drying = séchage
fo-cure-rest = jet de fin de repos
fo-cure-blow = coup reçu
fo-cure-fight-end = fin du combat
fo-revival-potion = une Potion de Vie
fo-revival-spell = le sort Remise sur Pieds
fo-revival-temple = les soins d'un temple, contre une offrande
fo-revival-hospital = les soins d'un hôpital
fo-revival-kit = un Kit de Réparation

## Fields

field-pv = PV
field-conditions = États
field-penalty = Malus d'attaque
field-constitution = Constitution
field-intelligence = Intelligence
field-force = Force
field-dexterite = Dextérité
field-magie = Magie
field-creation = Création

## Terms of a sum

term-constitution = Constitution
term-intelligence = Intelligence
term-force = Force
term-dexterite = Dextérité
term-magie = Magie
term-creation = Création
term-stunned = Assommé
term-blind = Aveugle
term-deep-wound = Blessure Profonde
term-burning = Brûlé
term-poisoned = Empoisonné
term-weak = Faiblesse
term-frozen = Gel
term-hatred = Haine Irraisonnée
term-immobilised = Immobilisé
term-sick = Malade
term-wet = Mouillé
term-mute = Muet
term-paralysed = Paralysé
term-fear = Peur
term-rage = Rage
term-deaf = Sourd
term-terror = Terreur
term-damage = dégâts
term-bonus = bonus
term-value = score
term-difficulty = difficulté
term-sleep = sommeil
term-rations = rations
term-bedroll = duvet
term-watch = garde
term-tent = tente
term-bed = lit
term-inn = auberge
term-weather = intempéries
term-hostile = milieu hostile
term-condition = état de santé

## Rolls

roll-save = Résister à l'état
roll-dread = Malus de frayeur
roll-harm = Dégâts du tour
roll-harm-burning = Dégâts du feu
roll-harm-deep-wound = Dégâts de la plaie
roll-harm-poisoned = Dégâts du poison
roll-harm-sick = Dégâts de la maladie
roll-going-out = Extinction du feu
roll-bleeding = Constitution contre la plaie
roll-poison = Résister au poison
roll-disease = Résister à la maladie
roll-condition = Résister à l'état ce tour-ci
roll-escape = Se libérer
roll-rest = Jet de fin de repos
roll-repair = Réparation
roll-test = Test
roll-insight = Trouver les points faibles
roll-failure = Risque d'échec (Blessure Profonde)
roll-blind-chance = Pourcentage de toucher en aveugle
roll-blind-attack = Toucher en aveugle
roll-sneak-blind = Chance d'Attaque Sournoise (cible aveugle)
roll-sneak-deaf = Chance d'Attaque Sournoise (cible sourde)
fo-tested =
    { $what } ({ $who }) : d100 { $rolled } contre { $needed }, { $passed ->
        [yes] réussi
       *[no] raté
    }.
fo-chanced =
    { $what } : d100 { $rolled } contre { $chance } %, { $passed ->
        [yes] oui
       *[no] non
    }.

## Damage

fo-takes =
    { $who } subit { $points } { $points ->
        [one] point
       *[other] points
    } de dégâts.
fo-takes-element =
    { $who } subit { $points } { $points ->
        [one] point
       *[other] points
    } de dégâts ({ $element }).
fo-damage-working = Calcul : { $steps } → { $net }
fo-factor = × { $factor } ({ $cause })
fo-less-armour = − { $armour } (armure)
fo-ice-stops = La glace arrête le coup : { $who } ne subit rien.
fo-falls-ko =
    { $automaton ->
        [yes] { $who } s'effondre, KO.
       *[no] { $who } tombe KO.
    }

## Healing

fo-regains = { $who } regagne { $points } PV.
fo-capped = Et non { $offered } : le maximum est de { $most } PV.
fo-already-whole = { $who } a déjà tous ses PV.
fo-gets-up = { $who } n'est plus KO.
fo-revived-by = { $who } reçoit { $means }.
fo-healing-spent = Le soin lève la Faiblesse au lieu de rendre { $points } PV.
fo-not-organic = { $who } est un automate : les soins n'y font rien, il faut le réparer.
fo-ko-cannot-heal = { $who } est KO, et un soin demande au moins 1 PV : il faut d'abord relever ce personnage.
fo-not-ko = { $who } n'est pas KO.
fo-needs-kit = { $who } est un automate KO : il faut d'abord le relever avec un Kit de Réparation.
fo-not-automaton = { $who } n'est pas un automate : il faut guérir ce personnage, ou le relever sans kit.
fo-needs-robots = Réparer demande la compétence Robots, { QUE($by) } n'a pas.
fo-takes-the-turn = { $who } y consacre son action du tour.
fo-screws-spent = { $who } dépense une Poignée de Vis et Écrous.
fo-repair-fails = La réparation { DE($who) } échoue.

## Conditions

fo-afflicted = { $who } subit l'état { $condition }.
fo-afflicted-for =
    { $who } subit l'état { $condition } pour { $turns } { $turns ->
        [one] tour
       *[other] tours
    }.
fo-ends =
    { $who } perd { $count ->
        [one] l'état
       *[other] les états
    } { $conditions }.
fo-resists = { $who } résiste à l'état { $condition }.
fo-immune = L'état { $condition } n'a pas de prise sur un automate comme { $who }.
fo-terror-prevails = { $who } subit déjà la Terreur, plus forte que la Peur.
fo-does-not-ignite = { $who } ne prend pas feu : l'eau ou la glace l'en protège.
fo-sacrifices = { $who } sacrifie { $points } PV, la moitié de { $whole }.
fo-flees = { $who }, créature sauvage, s'enfuit. Sans issue, ses jets d'attaque sont à −{ $dread } %.
fo-cannot-flee = { $who } ne peut pas fuir : −{ $dread } % à ses jets d'attaque.
fo-flees-or-stays = { $who } fuit au plus loin, ou reste avec −{ $dread } % à ses jets d'attaque.
fo-suffers =
    { $who } subit { $points } { $points ->
        [one] point
       *[other] points
    } de dégâts ({ $condition }).
fo-spared = { $who } tient bon ce tour-ci ({ $condition }).
fo-takes-effect =
    L'état { $condition } agit sur { $who } ce tour-ci{ $described ->
        [yes] .
       *[no] {" "}: au MJ d'en dire les effets.
    }
fo-damage-is-for-ailments = On ne donne des dégâts par tour qu'à un poison ou à une maladie.
fo-weapon-is-for-hatred = Seule la Haine Irraisonnée fait choisir entre Force et Dextérité.
fo-no-save-to-modify = Il n'y a pas ici de jet de résistance à modifier : retirez le modificateur.
fo-ko-has-no-turns = Le KO ne se compte pas en tours : il dure jusqu'à ce qu'on relève le personnage.
fo-cure-what = Nommez l'état à lever (aveugle), le remède (douce-lune, antidote, médicament, séchage, bandage), ou les deux.
fo-nothing-to-cure = { $who } n'a aucun état que ce remède ({ $remedy }) puisse lever.
fo-not-afflicted = { $who } n'a pas l'état { $condition }.
fo-wrong-remedy = Ce remède ({ $remedy }) ne lève pas l'état { $condition }.
fo-locked =
    { $who } ne peut pas mettre fin { $gender ->
        [f] elle-même
       *[m] lui-même
    } à l'état { $condition }.

## Actions

fo-ko-cannot-act = { $who } est KO, et ne peut ni agir ni bouger.
fo-barred = { $who } ne peut pas { $deed } : { $conditions }.
fo-must-flee = { $who } est une créature sauvage effrayée : elle fuit, sauf si elle est acculée.
fo-out-of-reach = La glace protège { $other } de cette attaque. Le feu, une arme enchantée ou un sort de zone passeraient.
fo-deed-has-no-target = Cette action n'a pas de cible.
fo-needs-target = L'élément et le mode d'attaque ne servent que contre quelqu'un : nommez la cible.
fo-may = { $who } peut { $deed }.
fo-fails-outright = Sa Blessure Profonde trahit { $who } : échec automatique.
fo-goes-astray = L'attaque { DE($who) } s'égare ; au MJ de dire si elle touche un allié.
fo-blind-gm-decides = { $who } attaque en aveugle : au MJ de dire qui est touché.
fo-would-thaw = Si l'attaque porte, elle fera fondre la glace { DE($other) }, sans faire de dégâts.
fo-deals = Dégâts infligés par { $who } : { $factors }.
fo-would-take = Dégâts reçus par { $other } : { $factors }.
fo-attack-roll = Jet d'attaque { DE($who) } : { $needed }.
fo-sneak-attack = L'attaque { DE($who) } sur { $other } devient une Attaque Sournoise.
verdict-automatic-failure = échec automatique
verdict-astray = attaque égarée
verdict-sneak-attack = Attaque Sournoise
fo-test-passed = { $who } réussit son jet.
fo-test-failed = { $who } rate son jet.
fo-test-needs-score = Nommez la caractéristique à tester (force, magie…). Un simple test accepte un nombre à sa place.
fo-not-an-attack-score = Un jet d'attaque se fait en Force, en Dextérité ou en Magie.
fo-discerns = { $who } perce à jour un ennemi : au MJ d'en révéler les points faibles.
fo-discerns-nothing = { $who } ne trouve aucun point faible.

## Rest

fo-no-rest-in-fight = On ne se repose pas pendant un combat : terminez-le d'abord.
fo-no-rest-amid-enemies = On ne se repose ni devant l'ennemi ni dans le vacarme. Un ennemi dans les parages compte seulement comme un milieu hostile.
fo-one-lodging = Une tente ne se cumule ni avec un lit ni avec l'auberge : gardez un seul logis.
fo-elementalist-needs-weather = Être élémentaliste ne fait qu'annuler les intempéries : indiquez les deux, ou aucun.
fo-lies-down = Au repos, { $who } est une proie facile.
fo-rest-lines = Repos { DE($who) } ({ $hours } h) : { $lines }.
fo-too-many-rations = Rations comptées : { $most }, le maximum pour un repos.
fo-weather-waived = Les intempéries ne gênent pas un élémentaliste de leur élément.
fo-not-a-night = Le lit et l'auberge ne comptent qu'à partir de { DURATION($night) }.
fo-rude-awakening = Réveil brutal : { $halved } ÷ 2 = { $half }.
fo-rest-cures-not = Malgré le repos, { $who } garde : { $conditions }.
fo-automaton-rests = Le repos ne fait rien à { $who }, qui est un automate.
fo-ko-rests = { $who } reste KO, et ne regagne rien.
fo-rest-too-short = Moins d'une heure de repos ne rend rien à { $who }.
fo-sustains = { $who } maintient un sort : { $spell }.
fo-dispelled =
    { $count ->
        [one] Un sort { DE($who) } se dissipe
       *[other] Des sorts { DE($who) } se dissipent
    } : { $spells }.
fo-too-many-spells = { $who } maintient déjà { $limit } sorts : dissipez-en un.
fo-no-spells = { $who } ne maintient aucun sort.
fo-no-such-spell = { $who } ne maintient que : { $spells }.

## The card

fo-points = { $pv }/{ $most } PV
fo-for-turns =
    { $condition } ({ $turns } { $turns ->
        [one] tour
       *[other] tours
    })
fo-with-dread = { $condition } −{ $dread } %
fo-with-damage = { $condition } { $dice }
fo-score = { $score } { $value }
fo-then = { $first } ; { $then }
fo-is-ko =
    ni action ni déplacement ; peut finir en otage ; prend fin par : { $automaton ->
        [yes] Kit de Réparation
       *[no] Potion de Vie, Remise sur Pieds, temple, hôpital
    }
fo-is-blind = ses attaques peuvent s'égarer
fo-is-deaf = n'entend rien
fo-is-open = { $chance } % de risque qu'une attaque subie devienne Sournoise
fo-is-failing = { $chance } % d'échec à chaque action de combat
fo-is-going-out = { $chance } % de chances de s'éteindre au prochain tour
fo-is-doused = Mouillé ou Gel l'éteint
fo-is-weak = caractéristiques ÷ { $divisor }
fo-is-shielded = la glace arrête : { $ways }
fo-is-changed = { $score } { SIGNED($change) } %
fo-is-struggling = un jet de Constitution par tour pour se libérer
fo-is-afraid = fuit, ou attaque à −{ $dread } %
fo-is-dealing = dégâts infligés × { $factor }
fo-is-taking = dégâts reçus × { $factor }
fo-is-taking-element = dégâts reçus ({ $element }) × { $factor }
fo-is-inert = ni action ni déplacement
fo-is-barred = ne peut pas { $deeds }
fo-is-cured-by = prend fin par : { $cures }
fo-is-spared = sans effet ce tour-ci
fo-is-harmed = dégâts par tour : { $dice }
fo-is-harmed-unless = dégâts par tour : { $dice }, sauf jet réussi en { $score }
fo-is-tested = agit à chaque tour, sauf jet réussi en { $score }
fo-is-sustained = sort persistant, qui se dissipe au début d'un repos
fo-todo-ko =
    KO, attend { $automaton ->
        [yes] un Kit de Réparation
       *[no] une Potion de Vie, une Remise sur Pieds, un temple ou un hôpital
    }
fo-todo-each-turn = { $condition }, à jouer à chaque tour
fo-todo-once-up = { $condition }, sans dégâts tant que dure le KO
fo-todo-no-end = { $condition }, sans durée fixée

## The GM's word

fo-set-turns = Donnez ensemble l'état et sa durée en tours. Pour ajouter ou ôter un état, il faut l'infliger sans jet, ou le lever.
fo-set-dead = Un mort n'a ni PV ni état : ramenez-le d'abord à la vie.
fo-above-total = { $who } a au plus { $most } PV. Ce total se change sur sa fiche.
fo-condition-in-use = { $who } a l'état « { $condition } », absent de ces règles : levez-le d'abord, ou déclarez-le.
fo-bad-name = « { $text } » ne peut pas nommer un état ou un élément : une lettre, puis lettres, chiffres, espaces, tirets ou apostrophes, 40 au plus.
fo-name-taken = « { $text } » est déjà un mot du jeu : donnez un autre nom à votre état ou à votre élément.

## The turn's action, and what covers what

fo-turn-spent-repairing = { $who } a consacré ce tour à une réparation, et n'agira qu'au suivant.
fo-no-time-to-repair = { $who } a déjà agi dans ce tour, et une réparation prend le tour entier.
fo-is-covered = sans effet tant que dure la Terreur
fo-inn-has-a-bed = Le bonus de l'auberge comprend celui du lit.

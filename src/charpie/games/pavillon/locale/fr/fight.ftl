## Pools

pool = { $what } { DE($who) } : { $pool } (dés : { $dice } ; seuil : { $threshold })
successes = { $who } obtient { $successes } succès.
no-chance = Le seuil est à 0 ou moins : { $who } échoue sans lancer.
critical-failure = Échec critique pour { $who } ! Au MJ d'en décider l'effet.
critical-failure-in = Échec critique pour { $who } ({ $what }) ! Au MJ d'en décider l'effet.
coma-fails = Dans le coma, { $who } rate tout test physique.
test-passed = { $who } réussit son test, avec { $successes } succès.
test-failed = { $who } rate son test.
opposed-won = { $who } l'emporte, de { $margin } succès.
opposed-tied = Égalité entre { $who } et { $other }.
verdict-tie = égalité
test-needs-score = Quel test ? Nommez une caractéristique ou une compétence, ou donnez un seuil et une efficacité.
test-given-twice = Le seuil remplace la caractéristique, et l'efficacité la compétence : donnez l'un ou l'autre. Un bonus se donne en modificateur.
test-needs-opponent = Contre qui ? Nommez l'adversaire.
support-is-another-skill = Une compétence ne se soutient pas elle-même : nommez-en une autre.
not-against-oneself = { $who } ne peut pas être son propre adversaire.
roll-test = Test
roll-melee = Mêlée
roll-tir = Tir
roll-esquive = Esquive
roll-premiers-soins = Premiers soins
roll-chirurgie = Chirurgie
roll-herboristerie = Herboristerie
roll-natation = Natation
roll-acrobatie = Acrobatie
roll-discretion = Discrétion
roll-resistance = Résistance

## Terms of a sum

term-melee = Mêlée
term-tir = Tir
term-esquive = Esquive
term-premiers-soins = Premiers soins
term-chirurgie = Chirurgie
term-herboristerie = Herboristerie
term-natation = Natation
term-acrobatie = Acrobatie
term-discretion = Discrétion
term-resistance = Résistance
term-force = Force
term-adresse = Adresse
term-adaptabilite = Adaptabilité
term-erudition = Érudition
term-characteristic = caractéristique
term-skill = compétence
term-bare = caractéristique seule
term-health = blessures
term-herbs = succès d'Herboristerie
term-support = soutien
term-difficulty = difficulté
term-higher = position surélevée
term-grounded = adversaire au sol
term-held = adversaire immobilisé
term-prone = cible allongée
term-still = cible immobile
term-medium = cible moyenne
term-tiny = cible minuscule
term-dim = pénombre
term-dark = obscurité
term-reach = allonge
term-range = distance
term-point-blank = bout portant
term-margin = marge
term-force-bonus = mod. de Force
term-adresse-bonus = mod. d'Adresse
term-weapon = arme
term-armour = armure
term-catch = rattrapage
term-oneself = sur soi-même
term-care = succès des soins
term-turns = tours dans l'eau
term-cramp = crampe
term-exhaustion = épuisement

## Actions of a turn

act-melee = attaque
act-shot = tir
act-dodge = esquive
act-move = déplacement
act-acrobatics = acrobatie
act-sneak = déplacement silencieux
act-defend = action défensive
act-cover = mise à l'abri
act-draw = dégainer ou rengainer
act-orders = ordres
act-care = soins
act-reload = rechargement
act-unmask = démasquer quelqu'un
act-speak = quelques mots
act-drop = lâcher son arme
act-dagger = prendre sa dague en main
act-spot = repérer quelqu'un
acts =
    Action { DE($who) } : { $act }.{ $counted ->
        [yes] {" "}Il lui en reste { $left }.
       *[no] {""}
    }
acts-freely = Action gratuite { DE($who) } : { $act }.
delays = { $who } retarde son action, et pourra jouer les deux d'un coup à la passe suivante.
too-late-to-delay = { $who } a déjà agi dans ce tour, et n'a plus deux actions à réunir.
no-action-left = { $who } n'a plus d'action dans ce tour ({ $acts }). { unopposed-hint }
no-attack-after-dodge = { $who } a esquivé, et ne peut plus attaquer dans ce tour. { unopposed-hint }
same-weapon =
    { $who } a déjà attaqué avec cette arme dans ce tour. { $reacting ->
        [yes] Il lui reste l'esquive, ou une riposte avec une autre arme.
       *[no] Une seconde attaque demande une autre arme.
    }
same-action = Les actions d'un tour doivent être différentes, et { $who } a déjà fait : { $acts }. { unopposed-hint }
unopposed-hint =
    { $reacting ->
        [yes] Jouez l'attaque sans sa réaction.
       *[no] Le tour suivant lui rendra ses actions.
    }
move-too-far = Une action déplace de { $metres } m au plus ; on peut en dépenser une seconde.
distance-needs-move = Une distance ne vaut que pour un déplacement.
modifier-needs-roll = Cette action ne lance pas de dés : retirez le modificateur, ou faites un test.
is-unconscious = { $who } est { unconscious }, et ne peut pas agir.
is-out = { $who } est hors de combat, et ne peut pas agir. { out-why }
is-collapsed = { $who } s'est { badge-collapsed }, et ne peut pas agir. { collapsed-why }
has-cramp = { $who } a une crampe de chaleur, et doit attendre qu'elle passe.

## Blows and shots

is-hit = { $by } touche { $who }.
is-missed = { $by } manque { $who }.
dodges = { $who } esquive le coup { DE($by) }.
nobody-is-hit = Égalité entre { $by } et { $who } : personne n'est touché.
may-change-distance = { $who } peut changer la distance du combat.
reach-needs-distance = Les armes n'ont pas la même allonge : donnez la distance pour en tenir compte.
needs-reaction = Le modificateur de la cible demande une esquive ou une riposte, et son arme une riposte.
out-of-reach = Trop loin : l'arme tire jusqu'à { $bands } fois sa portée, soit { $metres } m.
range-is-zero = La portée de l'arme doit dépasser 0 m.
which-cover = Jusqu'où l'abri couvre-t-il : jambes, torse, bras ou entier ?
cover-absorbs = L'abri { DE($who) } arrête le tir ({ $location }).
damage-sum = Dégâts : { $damage }
distance-kept = Distance de la passe précédente : { $metres } m.

## Spotting and unmasking

term-perception = Perception
no-perception = La fiche { DE($who) } n'a pas de Perception : ajoutez-la, ou donnez un seuil.
opponent-needs-search = Un adversaire et une efficacité ne servent qu'à repérer ou à démasquer.
search-needs-opponent = Pour lancer le test d'opposition, nommez l'adversaire.
way-blow = corps à corps
way-shot = tir
way-counter = riposte
way-dodge = esquive

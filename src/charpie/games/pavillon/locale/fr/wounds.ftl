game-title = Pavillon Noir

## Locations and levels

location-left-leg = jambe gauche
location-right-leg = jambe droite
location-torso = torse
location-left-arm = bras gauche
location-right-arm = bras droit
location-head = tête
level-none = Indemne
level-light = Légère
level-serious = Sérieuse
level-grave = Grave
level-critical = Critique
level-coma = Coma
level-mortal = Mortelle

## Wounds

roll-location = Localisation
located = Localisation : d6 { $face }, { $location }.
takes =
    { $who } coche { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } ({ $location }) : { $ticked }/{ $room }, { $level }.
unharmed = { $who } ne subit aucun dégât.
past-last-box = Points perdus au-delà de la dernière case : { $boxes }.
why-level = État général au niveau { $level } : { $steps }.
why-worst = pire blessure { $level }
why-several = +1 niveau pour plusieurs blessures
why-water =
    +{ $levels } { $levels ->
        [one] niveau
       *[other] niveaux
    } de noyade
starts-dying = { $who } est { status-dying } : il reste { DURATION($seconds) } pour l'opérer.
dies = { $who } meurt de ses blessures.
goes-out =
    { $who } est { $gender ->
        [f] mise
       *[m] mis
    } hors de combat.

## Care

treats =
    { $by } soigne { $who } ({ $location }) : { $skill }{ $weekly ->
        [yes] , jet de la semaine
       *[no] {""}
    }.
care-works = { $successes } succès : la blessure ({ $location }) passe de { $before } à { $after }.
care-fails = { $successes } succès, il en fallait { $needed } : la blessure ({ $location }) reste au niveau { $before }.
no-wound =
    { $who } n'a aucune blessure à soigner.{ $drowned ->
        [yes] {" "}Après une noyade, il faut ranimer.
       *[no] {""}
    }
no-wound-there = { $who } n'a pas de blessure à cet endroit ({ $location }).
which-wound = Chaque localisation se soigne à part. Laquelle : { $locations } ?
no-self-surgery = On ne s'opère pas soi-même : il faut un autre chirurgien pour { $who }.
care-not-due = Cette blessure { DE($who) } ({ $location }) a déjà eu son jet, ou le délai est passé. Prochain jet hebdomadaire dans { DURATION($seconds) }.
surgery-closes = dans une seconde, il sera trop tard pour opérer { $who } ({ $location }).
window-closed = { $skill } : il est trop tard pour { $who } ({ $location }).
weekly-care-opens = La blessure { DE($who) } ({ $location }) a droit au jet de la semaine.
mends = Après { DURATION($seconds) } de repos, la blessure { DE($who) } ({ $location }) passe de { $before } à { $after }.

## Sequelae

roll-sequela = Séquelle
roll-sequela-left-leg = { roll-sequela } ({ location-left-leg })
roll-sequela-right-leg = { roll-sequela } ({ location-right-leg })
roll-sequela-torso = { roll-sequela } ({ location-torso })
roll-sequela-left-arm = { roll-sequela } ({ location-left-arm })
roll-sequela-right-arm = { roll-sequela } ({ location-right-arm })
roll-sequela-head = { roll-sequela } ({ location-head })
sequela-already-rolled = Cette localisation a déjà eu son jet de séquelle.
sequela-due =
    Séquelle d'une blessure de niveau { $level }, { $treated ->
        [yes] soignée
       *[no] non soignée
    }.
sequela-sum = Résultat : { $result }
no-sequela = { $who } ne garde pas de séquelle ({ $location }).
keeps-sequela = { $who } en gardera la marque. { $sequela }
sequela =
    Séquelle ({ $location }), résultat { $result } : { $known ->
        [yes] { $text }
       *[no] voir la table du livre
    }
sequela-row-backwards = Table des séquelles : une ligne va de { $low } à { $high }. « de » ne doit pas dépasser « à ».
sequela-rows-overlap = Table des séquelles : deux lignes d'une même localisation donnent le résultat { $result }.

## The GM's word

too-many-boxes = { $who } : { $boxes } cases cochées ({ $location }) ne tiennent pas dans { $room }.
only-the-living = Cet état ne vaut que pour les vivants : ramenez d'abord { $who } à la vie.
not-dying = { $who } n'est pas en train de mourir.
bad-boxes-row = Table des cases, ligne « { $resistance } » : il faut une Résistance de 1 à { $highest }, et au moins une case Mortelle.

## Triage

todo-wound =
    { $location }, { $level } — { $skill }{ $weekly ->
        [yes] , jet de la semaine
       *[no] {""}
    }
todo-fire = brûle ({ $locations })
todo-sinking = se noie ; nouveau test de Natation à chaque tour
todo-drowned =
    à ranimer, après { $turns } { $turns ->
        [one] tour
       *[other] tours
    } dans l'eau{ $sinking ->
        [yes] {" "}; y est encore
       *[no] {""}
    }
todo-cold = test contre le froid

## The card

box-light = Lég
box-serious = Sér
box-grave = Gra
box-critical = Cri
box-coma = Com
box-mortal = Mor
box-light-in-full = { level-light }
box-serious-in-full = { level-serious }
box-grave-in-full = { level-grave }
box-critical-in-full = { level-critical }
box-coma-in-full = { level-coma }
box-mortal-in-full = { level-mortal }
armour = armure { $armour }
state-light = légèrement { looks-hurt }
state-serious = sérieusement { looks-hurt }
state-grave = gravement { looks-hurt }
state-critical = état critique
state-coma = dans le coma
state-mortal = état mortel
general-state =
    { $state }{ $shown ->
        [yes] {" "}({ SIGNED($penalty) })
       *[no] {""}
    }
ticked = { $location } { $boxes }
unconscious =
    { $gender ->
        [f] inconsciente
       *[m] inconscient
    }
survival = Survie
window = { $skill } ({ $location })
weekly-care-due = Jet de la semaine ({ $location })
healed-at-rest = Guérison au repos
acts-taken = Actions { $taken }/{ $most } : { $acts }
badge-delayed = action retardée
badge-out = hors de combat
out-why = Cela dure jusqu'à ce que le MJ y mette fin.
badge-collapsed =
    { $gender ->
        [f] effondrée
       *[m] effondré
    }
collapsed-why = Cela dure jusqu'à ce que le MJ y mette fin.
badge-cramp = crampe
badge-sinking = se noie
badge-water = a bu la tasse
water-why = Tours passés dans l'eau : { $turns }.
badge-burning = en feu
badge-cold = dans l'eau froide
badge-off-table = Résistance hors table
off-table-why = Ce sont les cases de Résistance { $listed }, la ligne la plus proche dans la règle « cases ».

## Fields

field-left-leg = Jambe gauche
field-right-leg = Jambe droite
field-torso = Torse
field-left-arm = Bras gauche
field-right-arm = Bras droit
field-head = Tête
field-level = État général
field-penalty = Malus
field-sequelae = Séquelles

## Old wounds and deadlines

old-boxes-stay =
    { $boxes ->
        [one] Une case vient d'un coup plus ancien, déjà soigné ou hors délai : elle reste.
       *[other] { $boxes } cases viennent d'un coup plus ancien, déjà soigné ou hors délai : elles restent.
    }
surgery-runs-out = le délai pour opérer { $who } ({ $location }) s'achève.
regains-boxes =
    { $who } récupère { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } ({ $location }).

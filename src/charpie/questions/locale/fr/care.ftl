## Un plan de soins, en toutes lettres

care-plan =
    { $fight ->
        [yes] Le mieux pour { $by }, en supposant que le combat s'arrête maintenant : { $steps }.
       *[no] Le mieux pour { $by } : { $steps }.
    }
care-then = { ", puis " }
care-now = { $what } tout de suite
care-later =
    { $sure ->
        [yes] { $what } après { $time } de repos
       *[no] { $what } après environ { $time } de repos, selon les jets
    }
care-next = { $what } { $time } plus tard
care-again = réessayer
care-with-chance = { $step } ({ $chance } de réussite)
care-if-failed = Si ce premier essai échoue : { $steps }.
care-failure-kills = En cas d'échec, { $who } meurt.
care-search-cut-short = Il y avait trop de possibilités pour toutes les peser : c'est le meilleur plan trouvé.
care-secret = { $by } ignore ce qui est encore secret, et n'y fait rien tant que cela ne se voit pas. Ajoutez « { $known } » si on le lui a dit.
care-healer-dying = { $by } est à l'agonie aussi, et ne reçoit ici aucun soin.
care-runs-out =
    { $sure ->
        [yes] Cela épuise la réserve { DE($who) } : { $supply }.
       *[no] Risque d'épuiser la réserve { DE($who) } ({ $supply }) : { $chance }.
    }
care-healer-unable = { $by } est hors d'état d'agir.

## Un mauvais pronostic

care-hopeless = Dans ces conditions, { $by } n'arrivera pas à { $what }.
care-would-save = { $how }, la survie serait de { care-chance }.
care-would-heal = { $how }, les chances de guérir seraient de { care-chance }.
care-chance =
    { $precise ->
        [yes] { $chance }
       *[no] { $chance } au moins
    }
care-with-healer = Avec les soins { DE($by) }
care-with-modifier = Avec un modificateur de { $value } aux soins
care-with-option =
    { $flag ->
        [yes] Avec « { $name } »
       *[no] Avec « { $name }={ $value } »
    }

## Pronostic et conseils

prognosis-best-care = { $by } soigne au mieux : la survie d'abord, puis la durée de la guérison.
prognosis-grid = Les durées sont données à { $grid } près.
advise-end-fight = arrêter le combat maintenant, puis aviser
advise-rest = du repos seulement, pour l'instant
advise-rest-until = { $time } de repos, puis aviser
advise-survival =
    { $lingers ->
        [yes] survie { $survival }, mais guérison peu probable
       *[no] survie { $survival }
    }
advise-figures =
    { $now ->
        [yes] survie { $survival } ; guérison immédiate
       *[no] survie { $survival } ; guérison en { $mean } en moyenne
    }
advise-ranking = Chaque issue suppose les meilleurs soins ensuite. La survie passe d'abord, puis la durée de la guérison.

## Convalescence

downtime-day =
    { $cared ->
        [yes] { $who } ({ MOMENT($at) }) : { $cares } → { $summary }
       *[no] { $who } ({ MOMENT($at) }) : { $summary }
    }
downtime-care =
    { $tries ->
        [1]
            { $result ->
                [success] { $what } (réussite)
                [failure] { $what } (échec)
               *[given] { $what }
            }
       *[other]
            { $result ->
                [failure] { $what } ({ $tries } échecs)
               *[success] { $what } (réussite, en { $tries } essais)
            }
    }
downtime-runs-out = { $who } ({ MOMENT($at) }) a épuisé sa réserve : { $supply }.
downtime-more = … et { $count } autres lignes, qui sont dans le journal.
downtime-fit = { $who } est { prognosis-fit }.
downtime-all-fit = Sur pied : { $names }.
downtime-two-ends = Un repos a soit une durée, soit « jusqu'à=guérison », pas les deux.
downtime-in-a-fight = Terminez le combat avant un repos avec un soigneur, ou jusqu'à la guérison.
downtime-not-in-odds = Les chances d'un repos avec un soigneur, ou jusqu'à la guérison, sont un pronostic : demandez « pronostic QUI par=X ».
downtime-too-many = Une ligne soigne, ou fait reposer jusqu'à la guérison, { $limit } blessés au plus.
stop-never-fit =
    { $cared ->
        [yes] ni le repos ni ces soins ne guériront { $who }. « conseiller » dit ce qu'il faudrait.
       *[no] le repos seul ne guérira pas { $who }. « pronostic », avec un soigneur, dit ce qu'il faudrait.
    }
stop-a-year = au bout d'un an, { $who } n'est toujours pas { prognosis-fit }.
stop-died = { $who } n'a pas survécu.
stop-before-care = les soins à donner à { $who } demandent un jet.
wait-without-rest = Personne n'a guéri, car attendre n'est pas se reposer. Du repos aurait aidé { $names }.

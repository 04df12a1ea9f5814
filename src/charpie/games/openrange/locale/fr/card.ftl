level-none = Indemne
level-sonne = Sonné{ agree }
level-blesse = Blessé{ agree }
level-handicape = Handicapé{ agree }
level-hs = HS
nerves-stresse = Stressé{ agree }
nerves-angoisse = Angoissé{ agree }
nerves-effraye = Effrayé{ agree }
nerves-panique = Paniqué{ agree }

card-health = Santé (dégâts { $damage }/{ $boxes })
card-sangfroid = Sang-froid (reste { $points }/{ $most })
card-level = { $level } (dégâts { $damage }/{ $boxes })
card-nerves = { $row } (Sang-froid { $points }/{ $most })
card-physique-penalty = { SIGNED($penalty) } en physique
card-mental-penalty = { SIGNED($penalty) } en mental
card-fainted = évanoui{ agree }
card-fainted-why = Revient à soi en quittant HS, ou quand le MJ le décide.
card-death-in = Mort dans
card-respite = Répit
card-stabilised = stabilisé{ agree }
card-finished = achevé{ agree }
card-treated = soigné{ agree }
card-untreated = à soigner
card-untreated-why = Sans un Test de Soigner réussi, cette blessure ne guérit pas.
card-retry = { $procedure }, nouvel essai dans
card-eased = soulagé{ agree }
card-eased-why = La médecine réduit le malus de blessure.
card-prevention = +{ $bonus } contre les séquelles
card-heals =
    guérit de { count-boxes } en { DURATION($seconds) }{ $rest ->
        [yes] {" "}de repos
       *[no] {""}
    }
card-heals-by-scene = guérit de { count-boxes } par Scène
card-healed-in = Guérison complète
card-exposure = Secret — { $toxin } ({ $effect }) dans
card-influence = { $toxin } ({ $what })
card-corrosive = corrosif : { $dice } par Tour
card-cold = Froid, { $dice } dans
card-cold-harmless = dans le froid, à l'abri de son armure
card-sequela = séquelle : −{ $lost } en { $sphere }
card-sequela-why = Le score qui compte est { $now }.
card-exhausted = à bout
card-exhausted-why = Plus d'Inspirations. Au prochain choc, Test de Rupture de difficulté { $difficulty }.
card-broken = brisé{ agree }
card-broken-why = N'agit plus, tant que sa Rupture n'est pas guérie, ou évitée par une Inspiration sacrifiée.
card-rupture =
    Rupture : { $kind }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
card-ruptures =
    { $count } { $count ->
        [one] Rupture
       *[other] Ruptures
    }
card-comforted = choyé{ agree }
card-inspirations = Inspirations : { $count }
card-inspirations-why = Utilisées : { $used }. Sacrifiées : { $sacrificed }.
card-task =
    { $task } ({ $passed ->
        [yes] réussite
       *[no] échec
    }), jusqu'à { $until }

## What is urgent

urgent-agony = agonise ; stabiliser (difficulté { $stabilise }) ou opérer ({ $surgery }) avant sa mort
urgent-respite = en répit ; opérer (difficulté { $surgery }) ou prolonger ({ $stabilise })
urgent-untreated = ne guérira pas sans soins (difficulté { $difficulty })
urgent-corrosive = à rincer, ou le corrosif fait { $dice } à la fin de chaque Tour
urgent-cold = à sortir du froid, qui va faire { $dice }
urgent-toxin = toxine secrète ({ $toxin }) ; effet à venir : { $effect }

## Fields

field-damage = Dégâts
field-level = Niveau de Santé
field-penalty = Malus physique
field-mental-penalty = Malus mental
field-conscious = Conscient
field-sangfroid = Sang-froid
field-ruptures = Ruptures
field-inspirations = Inspirations
field-sequelae = Séquelles

## Advice


odds-mean = moyenne
odds-median = médiane

until-needs-target = « jusqu'à » précède une ligne qui a une cible : chances jusqu'à=à-terre dégâts Bob 1d6.
until-title = Nombre de fois pour { QUE($who) } soit { $status }
until-down = à terre, ou pire
until-dying =
    { $gender ->
        [f] mourante, ou morte
       *[m] mourant, ou mort
    }
until-dead =
    { $gender ->
        [f] morte
       *[m] mort
    }
until-with-mean = { $title } : moyenne { $mean }, médiane { $median }
until-not-within = plus de { $count }, ou jamais
until-refused = Une ligne que les règles refusent compte quand même pour une fois : { $reason }
until-mean = fois (moyenne)
until-median = fois (médiane)
until-never = non atteint

compare-unknown-variable = { $name } n'a pas de valeurs. Donnez-les avant la question : { $name }=2..6.
compare-unused-variable = La question n'emploie pas { $name }. Écrivez-le là où va sa valeur.
compare-bad-table = « { $text } » n'est pas un tableau. Écrivez ses clés et ses valeurs entre accolades, le tout entre guillemets : "{"{"}CLÉ=1, CLÉ=2{"}"}".
ruling-is-list = { $key } : c'est une liste de { $count }. Après le point vient un rang dans la liste, à partir de 1.

odds-setting = { $game }. La question : { $line }
odds-character = { $names } : { $sheet }.
odds-house-rules = Règles maison : { $rules }.
compare-title = Comparaison : { $axes }
compare-and = et
compare-rules = règles
compare-campaign-rules = celles de la campagne
compare-file = { $name } : { $rules }.
compare-same-files = Ces règles maison sont les mêmes : il n'y a rien à comparer.
compare-not-rules = Ce n'est pas un fichier de règles maison.
compare-other-game = Ces règles maison sont faites pour un autre jeu.
compare-differences = L'écart avec { $first } :
compare-points = { $gap } pts
compare-within-margin = Un écart plus petit que son ± peut n'être dû qu'au hasard.
compare-never-read = { $rule } n'intervient pas dans cette question, et n'y change donc rien.
compare-all-die = Dans tous les cas, la mort est certaine pour { $names }.
web-compare-files = Sous chacun de ces fichiers de règles maison
odds-undecided = Pour { $who }, il vous reste à trancher { $what }. Les chiffres qui suivent supposent qu'il n'en sort rien.

unreadable-dice =
    « { $text } » n'est ni un nombre ni des dés{ $cause ->
        [start] . Exemples : 7, 1d8, 2d10x5, d10+2, 4d6kh3, 4F5, 12d6cs>=5, 1d6!, 4dF.
        [end] . Il manque quelque chose à la fin, un nombre ou une parenthèse par exemple.
        [sign] . Il manque un signe avant « { $rest } » : reliez les dés par +, comme 1d6 + 1d20, ou lancez-les sur des lignes séparées.
        [count] . La lecture s'arrête à « { $rest } » (caractère { $place }). Pour compter les succès, écrivez cs, un signe et un nombre : 12d6cs>=5.
        [group] . Pour garder le plus haut ou le plus bas de plusieurs montants, écrivez max(1d8,1d6), min(1d8,1d6) ou {"{"}1d8,1d6{"}"}kh1.
        [label] . La lecture s'arrête à « { $rest } » (caractère { $place }). Une seule étiquette suit ses dés, entre crochets : 8d6 [feu].
       *[other] . La lecture s'arrête à « { $rest } » (caractère { $place }). Exemples : 7, 1d8, 2d10x5, d10+2, 4d6kh3, 4F5, 12d6cs>=5, 1d6!, 4dF.
    }
bad-label = { $text } n'est pas une étiquette, qui a des lettres et { $limit } caractères au plus. Les faces des vrais dés suivent « dés= ».
bad-drop = Écartez au moins un dé, et moins que les { $count } lancés.
endless-explosion = Un dé à une face exploserait sans fin.
impossible-fudge = Ces dés ne peuvent pas donner { $answer } : il faut { $count } { $count ->
        [one] face
       *[other] faces
    }, chacune +, - ou 0.
number-too-large = Nombre trop grand : { $limit } au plus.
too-many-dice = Trop de dés : { $limit } au plus.
dice-too-complex = Formule trop longue : { $terms } termes et { $depth } parenthèses imbriquées au plus.
no-dice = « { $text } » ne lance aucun dé : il en faut au moins un.
bad-sides = Un dé a de 1 à { $limit } faces.
bad-keep = On peut garder de 1 à { $count } de ces dés.
division-by-zero = « { $text } » pourrait diviser par zéro.
unreadable-answer = « { $text } » n'est pas un résultat de dés. Donnez le total ou les succès (7,3), ou les faces ([1 6 9]).
impossible-answer = { $roll } ne peut pas donner { $answer } (de { $low } à { $high }, avant tout bonus).
impossible-faces = { $roll } ne peut pas donner { $answer } : il faut { $count } { $count ->
        [one] face
       *[other] faces
    }, de 1 à { $sides }.
impossible-explosion = Ce dé ne peut pas donner { $answer } : un { $sides } se relance et s'ajoute. Donnez le total.
faces = { $dice } : { $faces } → { $result }
working = { $purpose } : { $working } = { $value }
roll-amount = Montant
amount-floored = { $value } est ramené à { $low }.
term-modifier = modificateur
dice-kept =
    { $dice } se lit : lancer { $count } dés et { $kept ->
        [1] garder le
       *[other] additionner les { $kept }
    } { $highest ->
        [yes] { $kept ->
            [1] plus haut
           *[other] plus hauts
        }
       *[no] plus bas
    }. Aucun dé n'explose.
impossible-mishap = { $roll } ne peut pas donner { $successes } avec une complication ou un échec critique. Ôtez le « ! », ou donnez les faces.

block-too-long = Trop de lignes à la fois : { $limit } au plus. Rien n'a été appliqué.
block-repeated = Attention : ces mêmes lignes viennent d'être jouées. Rien n'a été appliqué ; confirmez pour les jouer une seconde fois.
block-refused = Ligne { $number } : { $reason } Aucune ligne du bloc n'a été appliquée.
post-status = État des personnages ({ $moment })
post-turn = Ce qui s'est passé ({ $moment })
post-nobody = Personne pour l'instant.
post-nothing = Rien à signaler.
post-link = message
markup-bbcode = BBCode
markup-markdown = Markdown
markup-text = Texte brut
post-withdrawn = Retiré des messages précédents
post-late = Ce que les messages précédents n'ont pas dit
post-next = C'est à { $who } de jouer.
post-armed = { $who } prend en main : { $weapon }.
post-roll =
    { $named ->
        [yes] { $purpose }, { $who } :
       *[no] { $purpose } :
    } { $dice } → { $thrown }{ $counted ->
        [yes] {" "}= { $result }
       *[no] {""}
    }
recap-title =
    { $number ->
        [0] L'histoire avant la première séance
       *[other] Séance { $number }
    }{ $titled ->
        [yes] {"\u00A0"}: { $title }
       *[no] {""}
    }
public-effect-begins = { effect-begins }
public-effect-ends = { effect-ends }
public-effect-hurts = { effect-hurts }
public-working = { working }

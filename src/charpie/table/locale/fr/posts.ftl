block-too-long = Trop de lignes à la fois : { $limit } au plus. Rien n'a été appliqué.
block-repeated = Attention : ces mêmes lignes viennent d'être jouées. Rien n'a été appliqué ; confirmez pour les jouer une seconde fois.
block-refused = Ligne { $number } : { $reason } Aucune ligne du bloc n'a été appliquée.

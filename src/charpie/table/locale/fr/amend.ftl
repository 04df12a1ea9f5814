help-amend =
    Corrige ou raye une ligne passée, et rejoue les suivantes avec leurs dés.
    Donnez son numéro dans le journal, ou -2 pour l'avant-dernière, puis la nouvelle ligne ou « rayer ». Charpie montre ce qui changerait ; « confirmer » à la fin l'applique.
    motif=… va au journal ; jets=7,3 donne vos vrais dés pour les nouveaux jets.
amend-usage = Écrivez « corriger NUMÉRO NOUVELLE LIGNE » ou « corriger NUMÉRO rayer ». Le numéro est celui du journal, ou -2 pour l'avant-dernière ligne.
amend-offer = #{ $number } · { $line }
amend-no-such-line = { $number } ne désigne pas une ligne qui se corrige. « corriger » tout seul liste les dernières.
amend-too-far = Cette ligne est trop ancienne : { $limit } lignes au plus. « modifier » change un personnage tel qu'il est maintenant.
amend-not-a-change = « { $verb } » ne peut pas remplacer une ligne : cela ne fait pas partie de l'histoire.
amend-replaces =
    { $done ->
        [yes] Corrigé : #{ $number } « { $old } » devient « { $new } ».
       *[no] Aperçu : #{ $number } « { $old } » deviendrait « { $new } ».
    }
amend-strikes =
    { $done ->
        [yes] Corrigé : #{ $number } « { $old } » est rayée.
       *[no] Aperçu : #{ $number } « { $old } » serait rayée.
    }
amend-why = Motif : { $why }
amend-dropped = #{ $number } « { $line } » ne s'applique plus. { $reason }
amend-other-character = « { $text } » désignerait maintenant { $name }, qui est quelqu'un d'autre.
amend-named-then = À cette ligne, { $text } s'appelait encore { $name } : utilisez ce nom.
amend-not-there-yet = À cette ligne, { $text } n'était pas encore dans la campagne.
amend-new-rolls = #{ $number } demande un nouveau jet — { $rolls }
amend-roll =
    { $purpose }{ $named ->
        [yes] , { $who }
       *[no] {""}
    } : { $dice } → { $result }{ $real ->
        [yes] {""}
       *[no] {" "}(lancé par Charpie)
    }
amend-own-rolls = Pour les lancer vous-même, ajoutez jets=N,N… dans cet ordre.
amend-replayed =
    { $count ->
        [0] Ce qui change :
        [one] Avec une ligne rejouée ensuite, ce qui change :
       *[other] Avec { $count } lignes rejouées ensuite, ce qui change :
    }
amend-no-change = Rien.
amend-more = … et { $count } de plus.
amend-clock = Heure : { MOMENT($old) } → { MOMENT($new) }
amend-marker = Qui a la main : { $old } → { $new }
amend-go =
    { $named ->
        [yes] { $who }
       *[no] personne
    } (tour { $turn })
amend-no-fight = pas de combat
amend-order = L'ordre du combat.
amend-no-such-go = { $who } n'agit plus à ce moment-là.
amend-turn-over = Le tour { $turn } est déjà fini.
amend-go-missed = { $who } peut désormais agir au tour { $turn }, mais ce moment est passé. Jouez son action vous-même si elle compte.
amend-result = La ligne corrigée :
amend-appears = { $who } est dans la campagne : { $new }
amend-character = { $who } : { $old } → { $new }
amend-renamed = { $old } s'appelle { $who }.
amend-unseen =
    { $who } : { $sheet ->
        [yes] sa fiche ou ses notes
       *[no] ses délais ou ses effets
    }.
amend-to-confirm = Rien n'a encore changé. Pour l'appliquer : { $line }

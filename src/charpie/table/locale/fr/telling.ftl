help-session =
    Ouvre une séance de jeu, avec un titre si vous voulez.
    Les joueurs voient le titre. « résumé » raconte ce qui s'est passé depuis.
help-recap =
    Raconte une séance jour par jour : la dernière, ou celle de ce numéro.
    « joueurs » en retire les secrets, et « bbcode » ou « markdown » la rend prête à publier.
help-published =
    Marque comme publié le dernier message copié, ou le journal jusqu'à ce numéro. Si aucun message n'a été copié, marque tout le journal.
    Le message suivant reprend juste après. « annuler » ne déplace pas cette marque ; un autre « publié », si.
help-npc-rolls =
    Montre les dés des PNJ dans les messages de forum, ou les garde secrets.
session-begins =
    { $titled ->
        [yes] Une séance commence : { $title }
       *[no] Une séance commence.
    }
no-such-session =
    { $count ->
        [0] Aucune séance n'a été ouverte. « séance » en ouvre une.
        [one] Il n'y a qu'une séance.
       *[other] Il n'y a que { $count } séances.
    }
marked-published =
    Le journal est marqué comme publié jusqu'à l'entrée { $last } (avant : { $before }).{ $later ->
        [0] {""}
       *[other] {" "}La suite ira dans le prochain message.
    }
published-too-far = Le journal s'arrête à l'entrée { $last }.
npc-rolls-set =
    { $secret ->
        [yes] Les messages gardent secrets les dés des PNJ.
       *[no] Les messages montrent les dés des PNJ.
    }
post-limit-too-low = Un message doit pouvoir compter au moins { $limit } caractères.
post-empty-range = Ce message commencerait à l'entrée { $first } et finirait à l'entrée { $last }. Faites-le commencer plus tôt.

## Coller un message

paste-hint = Dans un message de forum, Charpie ne joue que les lignes qui commencent par ! et ce qui se trouve entre [charpie] et [/charpie]. Il laisse de côté les citations, et donne aux jets les dés lancés par le forum.
paste-example =
    Lia dégaine son épée et charge.
    !attaque Loup par=Lia
    'Dé 100' : 42
paste-line =
    { $number ->
        [0] Pour le jet demandé : { $line }
       *[other] Ligne { $number } : { $line }
    }
paste-repeated = Attention : ces mêmes lignes viennent d'être jouées.
paste-stale = La campagne a changé depuis l'aperçu. Rien n'a été appliqué : refaites l'aperçu.
paste-nothing = Il n'y a rien à jouer dans ce message. { $remarks } { paste-hint }
paste-not-a-play = « { $verb } » ne se joue pas depuis un message. Tapez-le vous-même si vous le voulez.
paste-too-long = Un message compte au plus { $characters } caractères, { $count } commandes et { $count } lancers.
paste-endless-quote = La ligne { $number } ouvre une citation, et rien ne montre où elle finit. Effacez la citation, ou collez le BBCode du message. Rien n'a été appliqué.
paste-unclosed-mark = Un [charpie] n'est suivi d'aucun [/charpie]. Rien n'a été appliqué.
paste-dice-left = Dés qu'aucun jet n'a pris : { $dice }.
paste-dice-unread = Aucun chiffre ne se lit dans les dés de la ligne { $numbers } (une image, un jet falsifié, ou du BBCode sans son résultat). Ajoutez-le à la commande, comme dans dés=42.
paste-quotes-left = Les citations ont été laissées de côté.
paste-gm-s-line = ⚠ La ligne { $number } est une décision de MJ, qu'un joueur ne prend pas seul : { $line }
paste-roll =
    { $purpose }{ $named ->
        [yes] , { $name }
       *[no] {""}
    } ({ $dice })
paste-dice-taken = Lancé dans le message : { $roll } → { $dice }
paste-die-in-doubt =
    « { $die } » est-il pour ce jet : { $roll } ? { $doubt ->
        [sides] Son nom ne dit pas combien il a de faces. Écrivez-le dans son nom, comme dans 'Dégâts d8',
       *[owner] Rien ne dit à qui il est. Effacez-le du texte,
    } ou donnez les dés vous-même, comme dans dés=42 après la commande.

## Posts

web-preview-paste = Voir ce qui sera joué
web-post-options = Autre passage du journal, longueur…
web-post-content = Contenu
web-whole-post = Le récit et l'état des personnages
web-post-since = Du nº
web-post-until = Au nº
web-post-limit = Caractères par message
web-post-part =
    { $count ->
        [one] Le message
       *[other] Message { $number } sur { $count }
    }
web-post-range = Ce message raconte le journal du nº { $first } au nº { $last }.
web-all-published = Tout le journal est déjà publié.
web-copied-earlier = Le message que vous avez copié s'arrête au nº { $last } : lui seul sera marqué comme publié. Ce qui a été joué depuis ira dans le suivant, sauf si vous copiez celui-ci.
web-mark-published = Marquer comme publié
web-hide-npc-rolls = Cacher les dés des PNJ
web-show-npc-rolls = Montrer les dés des PNJ

## Sessions

web-sessions = Séances et résumé
web-session-title = Titre (facultatif)
web-new-session = Ouvrir une séance
web-session-number = Séance nº
web-latest-session = la dernière
web-recap = Résumé

roll-made =
    { $named ->
        [yes] Jet { DE($who) }
       *[no] Jet
    } — { $purpose } : { $dice } → { $result } ({ $real ->
        [yes] vrais dés
       *[no] lancé par Charpie
    })

proposed = { $who } propose : { $line }
proposal-waits = { $who } propose, et attend le MJ : { $line }
proposal-answers = → accepter { $number } · refuser { $number }
proposal-accepted = Le MJ accepte : { $line }
proposal-declined = Le MJ refuse : { $line }
propose-instead = C'est au MJ de le jouer. Proposez-le : écrivez « proposer » devant votre ligne.
propose-is-for-players = Seul un joueur propose. Jouez la ligne elle-même.
proposals-waiting = Le MJ n'a pas encore répondu à : { $lines }.
no-such-proposal = Cette proposition n'est pas en attente.
which-proposal = Quelle proposition ? Donnez son numéro : { $lines }.
accept-needs-action = Une proposition ne peut être remplacée que par une action de jeu.
help-propose = Demande au MJ de jouer une action de votre personnage.
help-accept =
    Joue ce qu'un joueur a proposé.
    Une autre ligne après son numéro est jouée à la place.
help-decline = Refuse ce qu'un joueur a proposé.
help-withdraw = Retire ce que vous avez proposé.
proposal-changed = Le MJ modifie la proposition avant de la jouer. C'était : { $line }
proposal-withdrawn = { $who } retire sa proposition : { $line }
proposal-can-be-withdrawn = → renoncer { $number }
withdraw-is-for-players = Seul son joueur retire une proposition. Vous pouvez la refuser.
proposal-character-gone = Cette proposition nomme { $name }, que les joueurs ne voient plus. Modifiez-la, ou refusez-la.
not-possible-now = Les règles ne le permettent pas pour l'instant. Demandez au MJ.
nothing-to-see = Il n'en résulte rien de visible.
players-to-roll = Il ne reste que les jets des joueurs. Pour que Charpie les lance, jouez « auto ».
rolled-by = { $who } lance { $dice } → { $value }
renumbered = { $old }, que les joueurs ne voient pas, devient { $who } : ils ne verront pas de trou dans les numéros.

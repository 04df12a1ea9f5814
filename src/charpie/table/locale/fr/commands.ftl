plain = { $text }
about = { $text }
name = { $who }

## The game and its rulings

no-game-yet = Choisissez d'abord un jeu : « jeu openrange », scion, sr4, pavillon, forum, hp, srd5 ou d100.
game-chosen = Nouvelle campagne : { $game }.
game-already-chosen = Cette campagne a déjà son jeu : { $game }.
game-not-installed = Cette campagne se joue avec « { $game } », qui n'est pas installé. Le fichier est intact : il s'ouvrira dès que ce jeu le sera.
rule-needs-value = « { $text } » n'a pas de valeur : écrivez règle CLÉ=VALEUR. « règles » en donne la liste.
rule-changed = Désormais { $key }={ $new } (avant : { $old }).
rule-reset = { $key }={ $new } de nouveau, comme dans Charpie.
rule-confirmed = { $key }={ $new } est confirmé pour cette table.
ruling = { $key } = { $value } — { $source }{ $choices }
ruling-choices = , au choix : { $choices }

## Characters

added = { $who } entre en jeu.
scores-assumed = Supposé, faute de fiche : { $scores }
nothing-to-set = Que faut-il changer ? Écrivez NOM=VALEUR, parmi : { $names }.
gm-sets = Décision du MJ pour { $who } : { $values }.
gm-kills = Décision du MJ : { $who } meurt.
noted = Note du MJ sur { $who } : { $text }
too-many-notes = { $who } a déjà { $limit } notes.
renamed = { $old } s'appelle désormais { $who }.
removed = { $who } quitte la campagne.
tag-npc = PNJ
tag-hidden =
    { $gender ->
        [f] cachée
       *[m] caché
    }
card-note = Note : { $text }
card-assumed = (* supposé)
countdown = { $label } : { DURATION($left) }

## Time and fights

time-passed = Temps écoulé : { DURATION($seconds) } ({ MOMENT($now) }).
start-set = La campagne commence : { MOMENT($start) }. Maintenant : { MOMENT($now) }.
beat-ended = Fin { $beat }.
beat-turn = du tour
beat-scene = de la scène
beat-episode = de l'épisode
beat-adventure = de l'aventure
fight-started = Le combat commence.
fight-ended = Le combat est fini.
fight-order = Ordre : { $order }
fight-place = { $who } ({ $initiative })
fight-place-unranked = { $who }
fight-marker = ▶ { $who }
fight-acting =
    Tour { $turn }{ $pass_number ->
        [1] {""}
       *[other] , passe { $pass_number }
    } : à { $who } d'agir.
fight-go-owed = Tapez d'abord « suivant », pour ce qui arrive à { $who } au début de son tour.
no-fight = Il n'y a pas de combat. « combat » en commence un ; « suivant tour » marche sans.
fight-under-way = Un combat est déjà en cours. « combat fin » le termine ; « initiative NOM N » y fait entrer quelqu'un.
fight-ends-for-all = Un combat finit pour tout le monde : écrivez « combat fin ».
roll-initiative = Initiative

## Dice

roll-free = Jet
rolled = { $dice } → { $value }
dice-manual = Vrais dés : chaque jet vous sera demandé.
dice-auto = Charpie lance les dés que vous ne donnez pas.
ask =
    À lancer{ $named ->
        [yes] {" "}pour { $who }
       *[no] {""}
    } — { $purpose } : { $dice } ({ $kind ->
        [successes] nombre de succès
        [lone] nombre de succès, ou la face entre crochets : [4]
        [face] la face du dé
        [kept] total des dés gardés
       *[total] total des dés
    }) ?
answers-left-over = Résultats de dés en trop : { $answers }. Cette ligne a demandé { $used } { $used ->
        [one] jet
       *[other] jets
    }.
dice-awaited = « { $line } » attend ses dés : « répondre N », « auto » pour que Charpie lance, ou « abandonner ».
table-busy = Un jet vous est demandé : répondez-y d'abord.
others-to-roll = C'est noté. Le résultat va suivre.
nothing-asked = Aucun jet de ce genre n'est attendu.
remaining-is-for-all = « auto reste » lance tous les jets restants : ne nommez personne.
not-in-a-wait = Seule une attente peut s'arrêter en route. « abandonner » renonce à la ligne.
cancelled = Abandonné : { $line }

## The log

nothing-to-undo = Il n'y a rien à annuler.
nothing-to-redo = Il n'y a rien à refaire.
undo-done = Annulé : { $line }
redo-done = Refait : { $line }
log-struck = (annulé)
todo-nothing = Rien d'urgent.
todo-item = { $who } : { $what }
todo-timed = { $who } : { $what } (reste { DURATION($left) })

empty-line = La ligne est vide. « aide » donne la liste des commandes.
line-too-long = Ligne trop longue : { $limit } caractères au plus.
control-character = La ligne contient un caractère de contrôle ({ $code }). Une commande tient sur une ligne de texte.
stray-comma = Il y a une virgule de trop : « { $text } ».
unclosed-quote = Il manque un guillemet fermant : { $text }
unknown-verb =
    Commande inconnue : « { $text } ». { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] « aide » en donne la liste, et « aide » suivi d'un mot le cherche dans le manuel.
    }
unknown-option =
    « { $verb } » n'a pas d'option « { $text } ». { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] Voyez « aide { $verb } ».
    }
would-be-ignored = « { $word } » serait sans effet avec « { $verb } » : retirez-le.
unknown-word =
    « { $verb } » ne sait que faire de « { $text } ». { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] Un nom avec des espaces s'écrit entre guillemets. Voyez « aide { $verb } ».
    }
missing-target = « { $verb } » : de qui s'agit-il ? Voyez « aide { $verb } ».
missing-value = « { $verb } » : il manque « { $name } ». Voyez « aide { $verb } ».
missing-choice = « { $verb } » : il manque « { $name } ». Au choix : { $choices }.
given-twice = « { $name } » est donné deux fois.
one-character-only = « { $name } » ne prend qu'un seul nom.
not-an-integer = « { $text } » ne convient pas pour { $name } : il faut un nombre entier.
out-of-range = « { $text } » ne convient pas pour { $name } : de { $low } à { $high }.
wrong-count = « { $name } » prend de { $low } à { $high } nombres, séparés par des virgules.
wrong-exact-count = « { $name } » prend { $low } nombres, séparés par des virgules.
text-length = « { $name } » prend de 1 à { $limit } caractères.
not-a-link = « { $text } » n'est pas un lien : il doit commencer par http:// ou https://.

## Names

unknown-name =
    Personne ne s'appelle « { $text } ». { $guessed ->
        [yes] Vouliez-vous dire : { $guesses } ?
       *[no] « voir » montre tout le monde.
    }
ambiguous-name = « { $text } » peut désigner : { $names }. Précisez.
named-twice = La ligne nomme { $who } deux fois.
nobody-yet = Il n'y a encore personne. « ajouter NOM » crée un personnage.
name-length = Un nom a de 1 à { $limit } caractères.
name-reserved = « { $name } » ne peut pas être un nom : une ligne ne saurait pas le désigner.
name-taken = Le nom « { $name } » est déjà pris.
too-many-characters = Trop de personnages : { $limit } au plus par campagne.

## Who may

gm-only = Cette commande est réservée au MJ.
not-your-character = Vous ne pouvez agir que sur vos propres personnages.
ask-the-gm = Cette réponse ne peut pas être prise : voyez avec le MJ.
forbidden = { $reason } Pour passer outre, ajoutez « quand-même ».
internal-error = Erreur de Charpie ({ $error }) : rien n'a changé. Merci de signaler cette ligne.
out-of-memory = La mémoire manque : rien n'a changé. Demandez moins, ou ajoutez budget=0 à une question pour obtenir une estimation.
usage-groups = GROUPE[,GROUPE…]

crisis-frenzy = Folie furieuse
crisis-frozen = Tétanie
crisis-over = La crise est finie
crisis-to-choose = Folie furieuse ou tétanie ? Choisissez dans les « urgences ».
crisis-begins =
    { $form ->
        [frozen] { $who } est tétanisé{ agree } : aucune action, et aucun déplacement sans aide.
       *[frenzy] { $who } est en pleine folie furieuse, et ne peut soigner personne : le MJ décide de ses actes.
    }
crisis-ends = { $who } sort de sa crise.
crisis-none = { $who } n'est pas en crise.
crisis-no-care = { $by } est en pleine folie furieuse, et ne peut soigner personne.
card-crisis-why =
    { $form ->
        [frozen] ni action ni défense, et ne se déplace qu'avec de l'aide
       *[frenzy] le MJ décide de ses actes ; ne peut soigner personne
    } ; jusqu'à la fin de la Scène
urgent-crisis =
    { $form ->
        [frozen] en tétanie jusqu'à la fin de la Scène
        [frenzy] en folie furieuse jusqu'à la fin de la Scène
       *[undecided] Rupture de peur : folie furieuse ou tétanie ?
    }
overdose-death = Il tue
overdose-fit = Crise violente
overdose-harmless = Sans suite
overdose-to-choose = Choisissez dans les « urgences ».
overdose-decided =
    Surdosage { DE($who) } ({ $toxin }) : { $outcome ->
        [death] il est mortel
        [fit] une crise violente
       *[harmless] il reste sans suite
    }{ $seconds ->
        [0] { "" }
       *[other] { " " }(la dose agit dans { DURATION($seconds) })
    }.
overdose-none = { $who } n'a aucun surdosage de ce genre à trancher.
overdose-which = Quel surdosage { DE($who) } ? Nommez-le : { $toxins }.
urgent-overdose =
    surdosage ({ $toxin }) : { $risk ->
        [fit] crise violente, ou sans suite ?
       *[death] est-il mortel ?
    }
tally-sequela = séquelle en { $sphere }
tally-rupture = Rupture ({ $kind })
help-crisis =
    Donne sa forme à une Rupture de peur, ou met fin à la crise.
    En tétanie, ni action ni défense. En folie furieuse, on ne soigne personne. Toutes deux finissent avec la Scène.
help-overdose =
    Dit ce qu'il advient d'un surdosage, dont le texte ne donne pas les chances.
    La mort ou la crise survient quand la dose agit, ou tout de suite si elle a déjà agi.
title-crisis = Crise de peur
title-overdose = Trancher un surdosage
overdose-undecided = le surdosage ({ $toxins })

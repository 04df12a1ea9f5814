overruled = Le MJ passe outre : { $reason }
target-dead =
    { $who } est { $gender ->
        [f] morte
       *[m] mort
    }. « annuler » revient en arrière.
dead-passed-over =
    { $who } est déjà { $gender ->
        [f] morte
       *[m] mort
    }.
stands = { $who } : { $summary }

## Waiting

wait-stopped =
    { $left ->
        [0] Le temps s'arrête : { $reason }
       *[other] Le temps s'arrête, il restait { DURATION($left) } : { $reason }
    }
stop-before = { $what } Pour aller au bout, ajoutez « quand-même ».
stop-death = { $who } va mourir dans une seconde.
died-offstage = { $who } a succombé en coulisses.
stop-dying = { $who } est en train de mourir.
stop-asked = un jet est dû dans une seconde.
stop-too-busy = il arrive sans cesse quelque chose à { $who }. Mettez-y fin, ou attendez de nouveau.

## How characters stand, and look to others

status-up = debout
status-down = à terre
status-dying =
    { $gender ->
        [f] mourante
       *[m] mourant
    }
status-dead =
    { $gender ->
        [f] morte
       *[m] mort
    }
looks-unhurt = indemne
looks-scratched =
    { $gender ->
        [f] égratignée
       *[m] égratigné
    }
looks-hurt =
    { $gender ->
        [f] blessée
       *[m] blessé
    }
looks-badly-hurt = mal en point
looks-down = { status-down }
looks-dying = { status-dying }
looks-dead = { status-dead }

unreadable-date = « { $text } » n'est pas une date. Écrivez 15/03/1720, « 15 mars 1720 » ou 1720-03-15.
day-or-date = Donnez le numéro du jour ou une date, pas les deux.
fight-turn = Tour { $turn }.

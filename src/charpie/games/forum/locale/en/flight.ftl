fo-runs-away = { $who } flees, and is out of the fight while the fright lasts.
fo-stands-ground = { $who } does not flee, and attacks with the fright's penalty.
public-fo-runs-away = { fo-runs-away }
public-fo-stands-ground = { fo-stands-ground }
fo-not-frightened = { $who } is under neither Fear nor Terror. To leave the fight, see "dismiss".
fo-has-fled = { $who } has fled, and is out of the fight while the fright lasts.
fo-fleeing = Fleeing
fo-is-fleeing = out of the fight: cannot attack or be attacked while the fright lasts
fo-to-flee = Flees
fo-to-stay = Stays
fo-todo-flight = frightened: flees, or stays with the penalty?
help-flee =
    Flees under Fear or Terror, and so leaves the fight while it lasts.
    With stay, they stand their ground or come back, with the penalty. A wild creature flees by itself: stay says that it is cornered.
label-flee-stay = Stays, or is cornered
looks-fled = fleeing

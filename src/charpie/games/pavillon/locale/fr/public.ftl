# Ce que le message des joueurs dit d'un PNJ. Rien ne doit y trahir un total ou un score.

public-breathes-again = { breathes-again }
public-catches = { catches }
public-catches-fire = { catches-fire }
public-cover-absorbs = { cover-absorbs }
public-dodges = { dodges }
public-escapes-blaze = { escapes-blaze }
public-fire-ends = { fire-ends }
public-goes-under = { goes-under }
public-is-hit = { is-hit }
public-is-missed = { is-missed }
public-is-rescued = { is-rescued }
public-nobody-is-hit = { nobody-is-hit }
public-opposed-tied = { opposed-tied }
public-opposed-won = { opposed-won }
public-swims = { swims }
public-test-failed = { test-failed }
public-test-passed = { test-passed }
public-treats = { treats }
public-unharmed = { unharmed }
public-takes =
    { $who } coche { $boxes } { $boxes ->
        [one] case
       *[other] cases
    } ({ $location }).
public-attacks = { attacks }
public-revival-fails = { revival-fails }
public-care-works = Les soins donnés à { $who } réussissent.
public-care-fails = Les soins donnés à { $who } échouent.

crisis-frenzy = Frenzy
crisis-frozen = Frozen with terror
crisis-over = The crisis is over
crisis-to-choose = Frenzy, or frozen? Choose in the urgent list ("todo").
crisis-begins =
    { $form ->
        [frozen] { $who } is frozen with terror: no action, and no movement without help.
       *[frenzy] { $who } is in a violent frenzy: the GM plays them, and they can care for nobody.
    }
crisis-ends = { $who } comes out of the crisis.
crisis-none = { $who } is in no crisis.
crisis-no-care = { $by } is in a frenzy, and can care for nobody.
card-crisis-why =
    { $form ->
        [frozen] no action or defence, and moves only with help
       *[frenzy] played by the GM, and can care for nobody
    }; until the Scène ends
urgent-crisis =
    { $form ->
        [frozen] frozen with terror until the Scène ends
        [frenzy] in a frenzy until the Scène ends
       *[undecided] Rupture of fear: a frenzy, or frozen?
    }
overdose-death = It kills
overdose-fit = A violent fit
overdose-harmless = Nothing more
overdose-to-choose = Choose in the urgent list ("todo").
overdose-decided =
    Overdose of { $toxin } for { $who }: { $outcome ->
        [death] it kills
        [fit] a violent fit
       *[harmless] nothing more comes of it
    }{ $seconds ->
        [0] { "" }
       *[other] { " " }(the dose acts in { DURATION($seconds) })
    }.
overdose-none = { $who } has no such overdose to decide.
overdose-which = Which of { $who }'s overdoses? Name it: { $toxins }.
urgent-overdose =
    overdose of { $toxin }: { $risk ->
        [fit] a violent fit, or nothing more?
       *[death] does it kill?
    }
tally-sequela = séquelle in { $sphere }
tally-rupture = Rupture ({ $kind })
help-crisis =
    Gives a Rupture of fear its form, or ends the crisis.
    Frozen, one can neither act nor defend. In a frenzy, one can care for nobody. Both end with the Scène.
help-overdose =
    Says what comes of an overdose, for which the text gives no odds.
    Death or the fit comes when the dose acts, or at once if it has.
title-crisis = Crisis of fear
title-overdose = Decide an overdose
overdose-undecided = the overdose of { $toxins }

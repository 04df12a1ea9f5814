## A plan of care, in words

care-plan =
    { $fight ->
        [yes] Best course for { $by }, supposing that the fight ends now: { $steps }.
       *[no] Best course for { $by }: { $steps }.
    }
care-then = { ", then " }
care-now = { $what } now
care-later =
    { $sure ->
        [yes] { $what } after { $time } of rest
       *[no] { $what } after about { $time } of rest, depending on the rolls
    }
care-next = { $what } { $time } later
care-again = try again
care-with-chance = { $step } ({ $chance } to succeed)
care-if-failed = If that first try fails: { $steps }.
care-failure-kills = If that fails, { $who } dies.
care-search-cut-short = There were too many ways to weigh them all: this is the best plan that was found.
care-secret = { $by } does not know what is still secret, and does nothing about it until it shows. Add "{ $known }" if they have been told.
care-healer-dying = { $by } is dying too, and gets no care here.
care-runs-out =
    { $sure ->
        [yes] This uses up all that { $who } has of: { $supply }.
       *[no] Chance that { $who } runs out of { $supply }: { $chance }.
    }
care-healer-unable = { $by } is unable to act.

## A bad outlook

care-hopeless = In these conditions { $by } has no chance to { $what }.
care-would-save = { $how }, survival would be { care-chance }.
care-would-heal = { $how }, the chance of getting fit would be { care-chance }.
care-chance =
    { $precise ->
        [yes] { $chance }
       *[no] at least { $chance }
    }
care-with-healer = Cared for by { $by }
care-with-modifier = With a modifier of { $value } to care
care-with-option =
    { $flag ->
        [yes] With "{ $name }"
       *[no] With "{ $name }={ $value }"
    }

## Prognosis and advice

prognosis-best-care = { $by } gives the best care: survival first, then the time to be fit.
prognosis-grid = Times are given to within { $grid }.
advise-end-fight = end the fight now, then think again
advise-rest = only rest for now
advise-rest-until = rest for { $time }, then think again
advise-survival =
    { $lingers ->
        [yes] survival { $survival }, but unlikely ever to be fit
       *[no] survival { $survival }
    }
advise-figures =
    { $now ->
        [yes] survival { $survival }; fit at once
       *[no] survival { $survival }; fit in { $mean } on average
    }
advise-ranking = Each outcome supposes the best care afterwards. Survival comes first, then the time to be fit.

## Downtime

downtime-day =
    { $cared ->
        [yes] { $who } ({ MOMENT($at) }): { $cares } → { $summary }
       *[no] { $who } ({ MOMENT($at) }): { $summary }
    }
downtime-care =
    { $tries ->
        [1]
            { $result ->
                [success] { $what } (success)
                [failure] { $what } (failure)
               *[given] { $what }
            }
       *[other]
            { $result ->
                [failure] { $what } ({ $tries } failures)
               *[success] { $what } (success, in { $tries } tries)
            }
    }
downtime-runs-out = { $who } ({ MOMENT($at) }) has run out of: { $supply }.
downtime-more = … and { $count } more lines, which are in the log.
downtime-fit = { $who } is fit.
downtime-all-fit = Fit: { $names }.
downtime-two-ends = A rest has either a duration or "until=fit", not both.
downtime-in-a-fight = End the fight before a rest with a healer, or until fit.
downtime-not-in-odds = The odds of a rest with a healer, or until fit, are a prognosis: ask "prognosis WHO by=X".
downtime-too-many = At most { $limit } patients can be cared for, or rest until fit, in one line.
stop-never-fit =
    { $cared ->
        [yes] neither rest nor this care will make { $who } fit. "advise" says what would.
       *[no] rest alone will not make { $who } fit. "prognosis" with a healer says what would.
    }
stop-a-year = { $who } is still not fit after a year.
stop-died = { $who } has died.
stop-before-care = the care of { $who } needs a roll.
wait-without-rest = Nobody has healed, since waiting is not resting. Rest would have helped { $names }.

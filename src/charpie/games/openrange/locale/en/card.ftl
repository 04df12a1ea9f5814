level-none = Unhurt
level-sonne = Sonné
level-blesse = Blessé
level-handicape = Handicapé
level-hs = HS
nerves-stresse = Stressé
nerves-angoisse = Angoissé
nerves-effraye = Effrayé
nerves-panique = Paniqué

card-health = Health (damage { $damage }/{ $boxes })
card-sangfroid = Sang-froid ({ $points }/{ $most } left)
card-level = { $level } (damage { $damage }/{ $boxes })
card-nerves = { $row } (Sang-froid { $points }/{ $most })
card-physique-penalty = { SIGNED($penalty) } physical
card-mental-penalty = { SIGNED($penalty) } mental
card-fainted = unconscious
card-fainted-why = Stays out until healed past HS, unless the GM rules otherwise.
card-death-in = Death in
card-respite = Respite
card-stabilised = stabilised
card-finished = finished off
card-treated = treated
card-untreated = needs care
card-untreated-why = This wound does not heal until a Soigner Test succeeds.
card-retry = { $procedure }, next try in
card-eased = eased
card-eased-why = Medicine lowers the wound penalty.
card-prevention = +{ $bonus } against séquelles
card-heals =
    heals { count-boxes } in { DURATION($seconds) }{ $rest ->
        [yes] {" "}of rest
       *[no] {""}
    }
card-heals-by-scene = heals { count-boxes } a Scène
card-healed-in = Fully healed
card-exposure = Secret — { $toxin } ({ $effect }) in
card-influence = { $toxin } ({ $what })
card-corrosive = corrosive: { $dice } a turn
card-cold = Cold, { $dice } in
card-cold-harmless = in the cold, safe in their armour
card-sequela = séquelle: −{ $lost } { $sphere }
card-sequela-why = The score that counts is { $now }.
card-exhausted = exhausted
card-exhausted-why = No Inspirations. The next shock calls for a Rupture Test at difficulty { $difficulty }.
card-broken = broken
card-broken-why = Cannot act until the Rupture is cured, or averted by a sacrificed Inspiration.
card-rupture =
    Rupture: { $kind }{ $count ->
        [1] {""}
       *[other] {" "}×{ $count }
    }
card-ruptures =
    { $count } { $count ->
        [one] Rupture
       *[other] Ruptures
    }
card-comforted = comforted
card-inspirations = Inspirations: { $count }
card-inspirations-why = Used: { $used }. Sacrificed: { $sacrificed }.
card-task =
    { $task } ({ $passed ->
        [yes] passed
       *[no] failed
    }), until { $until }

## What is urgent

urgent-agony = dying; stabilise (difficulty { $stabilise }) or operate ({ $surgery }) before death
urgent-respite = in respite; operate (difficulty { $surgery }) or extend it ({ $stabilise })
urgent-untreated = will not heal untreated (difficulty { $difficulty })
urgent-corrosive = needs rinsing, or the corrosive does { $dice } at the end of each turn
urgent-cold = must get out of the cold, which is about to do { $dice }
urgent-toxin = in secret, { $toxin } will act: { $effect }

## Fields

field-damage = Damage
field-level = Health level
field-penalty = Physical penalty
field-mental-penalty = Mental penalty
field-conscious = Conscious
field-sangfroid = Sang-froid
field-ruptures = Ruptures
field-inspirations = Inspirations
field-sequelae = Séquelles

## Advice


# Ce que le message des joueurs dit d'un PNJ. Rien ne doit y trahir un total ou un score.

public-care-dressed = { care-dressed }
public-care-operated = { care-operated }
public-check-failed = { check-failed }
public-check-passed = { check-passed }
public-cold-ends = { cold-ends }
public-corrosive-ends = { corrosive-ends }
public-effort-collapses = { effort-collapses }
public-fall-harmless = { fall-harmless }
public-healing-boxes = { healing-boxes }
public-healing-wakes = { healing-wakes }
public-wound-faints = { wound-faints }
public-wound-none = { wound-none }
public-wound-taken = { wound-taken }
public-care-failed = Les soins donnés à { $who } échouent.
public-task-failed = { task-failed }
public-care-respite = L'état { DE($who) } est stabilisé pour l'instant.
public-medicine-hastened = { $who } guérira plus vite.
public-medicine-eased = La douleur { DE($who) } est soulagée.
public-medicine-prevented = { $who } risque moins une séquelle.
public-sequela-cured = La séquelle { DE($who) } est soignée.
public-sangfroid-regained = { sangfroid-regained }
public-rupture-cured = { rupture-cured }

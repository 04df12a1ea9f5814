# What the players' forum post tells of an NPC. None of it may give a total or a score away.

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
public-care-failed = The care given to { $who } fails.
public-task-failed = { task-failed }
public-care-respite = { $who } is stabilised for now.
public-medicine-hastened = { $who } will heal faster.
public-medicine-eased = { $who }'s pain is eased.
public-medicine-prevented = { $who } is better guarded against séquelles.
public-sequela-cured = { $who }'s séquelle is cured.
public-sangfroid-regained = { sangfroid-regained }
public-rupture-cured = { rupture-cured }

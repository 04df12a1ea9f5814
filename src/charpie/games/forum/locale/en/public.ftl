# What the players' forum post tells of an NPC. None of it may give a total or a score away.

public-fo-afflicted = { fo-afflicted }
public-fo-afflicted-for = { fo-afflicted-for }
public-fo-does-not-ignite = { fo-does-not-ignite }
public-fo-ends = { fo-ends }
public-fo-fails-outright = { fo-fails-outright }
public-fo-falls-ko = { fo-falls-ko }
public-fo-gets-up = { fo-gets-up }
public-fo-ice-stops = { fo-ice-stops }
public-fo-immune = { fo-immune }
public-fo-regains = { fo-regains }
public-fo-repair-fails = { fo-repair-fails }
public-fo-resists = { fo-resists }
public-fo-revived-by = { fo-revived-by }
public-fo-sneak-attack = { fo-sneak-attack }
public-fo-spared = { fo-spared }
public-fo-suffers = { fo-suffers }
public-fo-takes = { fo-takes }
public-fo-takes-element = { fo-takes-element }
public-fo-test-failed = { fo-test-failed }
public-fo-test-passed = { fo-test-passed }
public-attacks = { attacks }
public-fo-is-missed = { fo-is-missed }
public-fo-is-hit = { fo-is-hit }
public-fo-damage-working = { fo-damage-working }
public-fo-less-armour = less the armour
public-fo-already-whole = { fo-already-whole }

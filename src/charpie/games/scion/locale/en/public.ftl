# What the players' forum post tells of an NPC. None of it may give a total or a score away.

public-botch = { botch }
public-is-stabilised = { is-stabilised }
public-magic-heals = { magic-heals }
public-takes = { takes }
public-test-failed = { test-failed }
public-test-passed = { test-passed }
public-becomes-dazed = { becomes-dazed }
public-first-aid-kills = { first-aid-kills }

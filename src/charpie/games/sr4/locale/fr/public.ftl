# Ce que le message des joueurs dit d'un PNJ. Rien ne doit y trahir un total ou un score.

public-aid-fails = { aid-fails }
public-aid-heals = { aid-heals }
public-falls = { falls }
public-is-stabilised = { is-stabilised }
public-spell-fails = { spell-fails }
public-spell-heals = { spell-heals }
public-takes = { takes }
public-test-failed = { test-failed }
public-test-passed = { test-passed }
public-wakes = { wakes }
public-medicine-adds = { medicine-adds }
public-still-bleeds = { still-bleeds }

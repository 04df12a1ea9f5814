# Ce que le message des joueurs dit d'un PNJ. Rien ne doit y trahir un total ou un score.

public-botch = { botch }
public-is-stabilised = { is-stabilised }
public-magic-heals = { magic-heals }
public-takes = { takes }
public-test-failed = { test-failed }
public-test-passed = { test-passed }
public-becomes-dazed = { becomes-dazed }
public-first-aid-kills = { first-aid-kills }

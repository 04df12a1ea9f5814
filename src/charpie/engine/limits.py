"""Bounds on what a line may ask, well above what a table brings. `docs/limits.md` lists them."""

LINE_LENGTH = 4_000
NAME_LENGTH = 60
CHARACTERS = 20_000
ADDED_AT_ONCE = 1_000
NOTES = 200
AMOUNT = 1_000_000
DURATION = 1_000 * 365 * 86_400
DISTANCE = 100_000
STEPS_OF_ONE_CHARACTER = 5_000
STEPS_OF_ONE_WAIT = 100_000

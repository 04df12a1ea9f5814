"""A line just past each limit, and one far past it, with the refusal that each must get."""

OPENING = ("game openrange", "add Ana")
LINES = {
    "note Ana " + "x" * 4_000: "line-too-long",
    "note Ana " + "x" * 10_000_000: "line-too-long",
    "note Ana " + "x" * 1_001: "text-length",
    "add " + "x" * 61: "name-length",
    "roll " + "(" * 21 + "1" + ")" * 21: "dice-too-complex",
    "roll " + "(" * 1_900 + "1" + ")" * 1_900: "dice-too-complex",
    "roll 1" + "+1" * 100: "dice-too-complex",
    "roll 1001d6": "too-many-dice",
    "roll 600d6+600d6": "too-many-dice",
    "roll " + "9" * 3_000 + "d6": "too-many-dice",
    "roll d10001": "bad-sides",
    "roll 100000*100000": "number-too-large",
    "damage Ana 1000001": "out-of-range",
    "add Garde count=1001": "out-of-range",
    "add " + ",".join("abcdefghijklmnopqrst") + " count=1000": "too-many-characters",
    "add " + ",".join(f"n{n}x" for n in range(600)) + " count=1000": "too-many-characters",
    "wait 1001y": "duration-too-long",
    "wait 999999999999999w": "duration-too-long",
    "fall Ana 101km": "distance-too-long",
}

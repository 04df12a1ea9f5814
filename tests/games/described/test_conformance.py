from charpie.testing import Conformance


class Shipped(Conformance):
    __test__ = False
    evenings, lines = 4, 25


class TestHitPoints(Shipped):
    __test__ = True
    game = "hp"
    openings = ("add Ana,Bob,Doc\narm all Sabre damage=1d6\ndamage Ana,Bob,Doc 4",)
    patients = ("add Ana,Doc\ndamage Ana 10",)
    not_care = ("attack", "damage", "heal")


class TestFifthEdition(Shipped):
    __test__ = True
    game = "srd5"
    openings = (
        "add Ana,Bob hp=200\nadd Doc\narm all Sabre damage=1d6\ndamage Ana,Bob 200",
        "add Ana,Bob,Doc hp=200 hit-dice=9\narm all Sabre damage=1d6\ndamage all 90\nrest all 1h",
    )
    patients = ("add Ana hit-dice=2\nadd Doc\nstock Doc potion 1\nstock Doc kit 1\ndamage Ana 10",)
    not_care = ("attack", "damage", "heal", "bolster", "test")


class TestPercentile(Shipped):
    __test__ = True
    game = "d100"
    openings = ("add Ana,Bob,Doc hp=60\narm all Sabre skill=60 damage=1d6\ndamage all 4",)
    patients = ("add Ana,Doc\ndamage Ana 12",)
    not_care = ("attack", "damage", "heal", "test")

from charpie.testing import Conformance

DOC = "add Doc mental=12 soigner=14 inspirations=2\n"


class TestOpenrange(Conformance):
    game = "openrange"
    openings = (
        f"""{DOC}add Ana inspirations=3 health=8,8,8,8
        add Bob inspirations=3 health=8,8,8,8
        rule sequelae=on
        damage Ana,Bob 31 dice=10,10
        stock Ana,Bob,Doc last-chance 3""",
        f"""{DOC}add Ana health=30,30,30,30
        add Bob health=30,30,30,30
        set all damage=32 lost-physique=1 sangfroid=0 ruptures=1
        arm all Sabre talent=6 damage=2
        stock all boost 3
        stock all healing 3
        stock all vitalising 3
        corrode Ana,Bob dice=2,2
        chill Ana,Bob dice=1,1""",
        f"""{DOC}add Ana
        add Bob
        expose all lsd dice=1,1,1
        expose all curare dice=1,1,1
        expose all opium doses=2 dice=1,1,1
        expose all amatoxin dice=1,1,1""",
    )
    secrets = ("expose Ana cyanide", "expose Ana tetrodotoxin doses=3", "expose Ana lsd")
    evenings = 6
    lines = 40

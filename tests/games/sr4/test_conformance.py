from charpie.testing import Conformance


class TestShadowrun(Conformance):
    game = "sr4"
    openings = (
        "add Ana body=5 magic=6\nadd Doc logic=4 firstaid=3 medicine=2\ndamage Ana 11 physical",
        """add Ana reaction=5 passes=2
        add Bob dodge=3 ballistic=6 impact=4
        add Doc grunt
        arm all Knife pool=6 dv=2 physical melee
        arm all Gun pool=5 dv=4 stun
        damage all 1 stun temporary""",
        """add Ana magic=5 spellcasting=3 edge=2
        add Bob magic=2 counterspelling=2
        add Doc impact=4
        arm Doc Rifle pool=6 dv=4 physical modes=SA,BF,FA rc=1
        arm Bob Grenade dv=6 physical blast=2
        arm Ana Bolt stun spell=direct mana drain=-1
        damage Doc 10 physical""",
        "add Ana,Bob,Doc magic=6 spellcasting=2 edge=3\ndamage all 4 physical\nfight",
    )
    fights = (
        """add Ana reaction=5 dodge=3 ballistic=10 passes=3
        add Bob magic=4 spellcasting=3 counterspelling=2 ballistic=8
        add Doc body=6 dodge=2 ballistic=9 impact=6 passes=2 npc
        arm Ana Smg pool=9 dv=3 physical modes=SA,BF,FA rc=2 ammo=10
        arm Bob Bolt stun spell=indirect drain=1
        arm Doc Revolver pool=6 dv=3 physical modes=SS ammo=2""",
    )

"""Whom to suggest as a healer."""

from charpie.views.view import View


def best_healer(view: View, who: int) -> int | None:
    """Among those whom the viewer sees, or `None` if nobody can give any care.

    A player's character is cared for by the party before any NPC who is as good. In a fight,
    nobody is cared for by the other side.
    """
    from charpie.odds.care import merit

    characters, npc = view.characters, view.characters[who].npc
    present = [by for by, each in characters.items() if not each.offstage]
    if view.fight_view:
        present = [by for by in present if characters[by].npc == npc]
    candidates = sorted(present, key=lambda by: characters[by].npc != npc)
    return merit.best_healer(view.world, who, candidates)

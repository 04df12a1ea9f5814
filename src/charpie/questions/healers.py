"""Whom to suggest as a healer."""

from charpie.views.view import View


def best_healer(view: View, who: int) -> int | None:
    """Among those whom the viewer sees, or `None` if nobody can give any care.

    A player's character is cared for by the party before any NPC who is as good.
    """
    from charpie.odds.care import merit

    characters, npc = view.characters, view.characters[who].npc
    present = [by for by, each in characters.items() if not each.offstage]
    candidates = sorted(present, key=lambda by: characters[by].npc != npc)
    return merit.best_healer(view.world, who, candidates)

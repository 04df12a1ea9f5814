"""The Encounter page, where one worker answers it and plays the lines."""

import pytest

pytestmark = pytest.mark.xdist_group("editions")
SLIDE = """void ($("[type=range]").value = %d,
    $("[type=range]").dispatchEvent(new win.Event("input", { bubbles: true })))"""


def test_an_encounter_can_be_stopped_is_kept_and_starts(gm, begin):
    begin("pavillon", "ajouter Ana,Bob", "ajouter Marin pnj coulisses")
    gm.follow("nav [href=encounter]")
    gm.run(SLIDE % 3)
    gm.wait_for("[data-part=risk]:not([aria-busy]) .fates", "Marin ×3")
    gm.until("$('.launch progress').value > 0.25")
    gm.click("[data-halt]")
    gm.until("win.fetch('progress').then((reply) => reply.text()).then((share) => share === '0')")
    gm.reload()
    gm.wait_for(".fates", "Marin ×3")
    gm.wait_for(".curve [aria-pressed=true]", "×3")
    gm.wait_for("[data-part=tactics]", "plans essayés")
    gm.follow("[form=terms]")
    gm.wait_for("#cards", "Marin3")

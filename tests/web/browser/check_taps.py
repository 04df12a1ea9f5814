"""Counts the GM's taps for three turns of four heroes against eight guards. Run it with `-s`.

Charpie rolls. Once a turn, each combatant attacks their last target while that one stands, or else
the first enemy offered. The count runs from Fight to sending the beaten offstage.
"""

import pytest
from browsing import campaign_of, pause
from playwright.sync_api import expect

WEAPONS = {
    "openrange": "talent=6 damage=3",
    "scion": "pool=6 damage=4 lethal",
    "sr4": "pool=8 dv=4 physical",
    "pavillon": "damage=1",
    "forum": "force damage=2d8",
}
# Without armour, one side falls in the first turn.
SCORES = {"sr4": "body=4 ballistic=8 reaction=4"}
TURNS = 3


class Fight:
    def __init__(self, server, page):
        self.server, self.page = server, page
        self.taps = self.attacks = self.goes = 0

    def tap(self, control):
        self.taps += 1
        control.click()

    def play(self, name, within="body"):
        """Tap a button that plays a line, and wait until the page shows it."""
        latest = self.page.locator("#log > li").first
        before = latest.get_attribute("data-key")
        button = self.page.locator(within).get_by_role("button", name=name)
        # The question that Next asks before a death.
        self.taps += button.evaluate("(button) => Boolean(button.form.dataset.confirm)")
        self.tap(button)
        expect(latest).not_to_have_attribute("data-key", before)
        pause(self.page)

    def state(self):
        with self.server.client() as gm:
            return gm.get(f"/api/campaigns/{campaign_of(self.page)}/state").json()

    def go(self, state):
        acting, characters = state["fight"]["current"], state["characters"]
        up = [name for name, each in characters.items() if each["status"] == "up"]
        self.goes += 1
        is_second_action = state["fight"].get("pass", 1) > 1
        if acting not in up or is_second_action or all(name[0] == acting[0] for name in up):
            return self.play("Suivant", ".go")
        self.tap(self.page.locator(".go").get_by_role("button", name="Attaquer"))
        targets = self.page.locator(".foes input")
        expect(targets.first).to_be_attached()
        if not self.page.locator(".foes :checked").count():
            self.tap(targets.first)
        self.play("Attaquer, puis suivant", "#panel")
        self.attacks += 1
        # The button does not go on by itself if that would kill someone.
        now = self.state()["fight"]
        if all(now.get(key) == state["fight"].get(key) for key in ("current", "turn", "pass")):
            self.play("Suivant", ".go")
        return None


@pytest.mark.parametrize("game", WEAPONS)
def test_a_go_takes_three_taps_or_fewer_on_average(server, begin, gm, game):
    cast = [f"add {who} {SCORES.get(game, '')}" for who in ("Hero count=4", "Garde count=8 npc")]
    begin(f"game {game}", *cast, f"arm all Sabre {WEAPONS[game]}")
    # The odds under the form take time, and no tap.
    gm.route("**/preview", lambda route: route.abort())
    fight = Fight(server, gm)
    fight.play("Combat", "#fight")
    fight.play("Initiative", "#fight")
    while (state := fight.state())["fight"]["turn"] <= TURNS:
        fight.go(state)
    fight.tap(gm.locator("[data-panel=fight]"))
    fight.play("Fin du combat", "#panel")
    if gm.locator(".offer").count():
        fight.play("Mettre en coulisses", ".offer")
    print(f"\n{game}: {fight.taps} taps, {fight.goes} goes, {fight.attacks} attacks")
    assert fight.taps <= 3 * fight.goes + 5

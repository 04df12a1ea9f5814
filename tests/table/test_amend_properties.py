"""`amend` in every game, on seeded evenings with everything that a real one has."""

import random

import pytest
from file_support import GAMES, file
from support import Scene, status_post, turn_post

from charpie.journal.history import Kind
from charpie.play.record import Record
from charpie.table.files import import_files
from charpie.table.story import story_backwards
from charpie.testing.random_play import NAMES, RandomPlayer
from charpie.views.viewer import GM

SEEDS = range(2)
ROSTER = file("r.csv", "name,npc\nZoé,x\nDocteur,")
INTERLUDES = (
    *("rename Bob Bobby", "rename Bobby Bob", "remove Doc", "add Doc", "add Do hidden"),
    *("set Doc hidden=on", "set Doc hidden=off", "note Ana limps", "initiative all 1d6"),
    *("dice manual", "dice auto", "undo", "undo", "redo", "roll d6", "next turn", "fight"),
)


def busy_evening(game, seed, lines=50):
    scene, player = Scene(f"game {game}", seed=seed), RandomPlayer(seed)
    table, chance = scene.table, random.Random(seed)
    for name in NAMES:
        if not table.send(player.addition(table.world, name)).ok:
            scene.do(f"add {name}")
    seat = scene.seat(*NAMES, acts=True)
    for _ in range(lines):
        pick = chance.random()
        if pick < 0.03:
            import_files(table, [ROSTER])
        elif pick < 0.25:
            table.send(chance.choice(INTERLUDES))
        else:
            table.send(player.line(table.world), seat if pick < 0.45 else GM)
        while table.store.pending:
            table.send(chance.choice(("answer 1", "answer 2", "auto remaining", "cancel", "stop")))
    return scene, player, seat


def story(scene):
    store = scene.table.store
    entries = reversed(list(story_backwards(store)))
    return [(entry, store.decode(entry.record, Record)) for entry in entries][1:]


def standing(scene):
    """The campaign by names, since ids depend on what was undone."""
    world = scene.table.world
    names = {who: character.name for who, character in world.characters.items()}
    fight = world.setting.fight
    order = fight and ([names[who] for who, _ in fight.order], names.get(fight.acting), fight.turn)
    return list(world.characters.values()), world.setting.clock, order, world.rules


def was_stopped(record):
    return any(event.id == "wait-stopped" for event in record.events)


@pytest.mark.parametrize("game", GAMES)
def test_amending_any_line_to_itself_changes_nothing(game):
    for seed in SEEDS:
        scene, player, _ = busy_evening(game, seed)
        before, told = standing(scene), [record for _, record in story(scene)]
        for _ in range(2):
            lines = [e for e, _ in story(scene) if e.kind == Kind.LINE]
            entry = player.random.choice(lines)
            text = scene.do(f"amend {entry.number} {entry.line} confirm")
            assert standing(scene) == before, text
            assert [record for _, record in story(scene)] == told, text


@pytest.mark.parametrize("game", GAMES)
def test_an_amended_evening_is_the_one_that_had_the_right_line_and_undo_restores_it(game):
    for seed in SEEDS:
        scene, player, seat = busy_evening(game, seed)
        before, old = standing(scene), story(scene)
        seen = scene.do("log count=999", viewer=seat)
        at = player.random.randrange(len(NAMES), len(old))
        while True:
            line = player.line(scene.table.world) if player.random.random() < 0.8 else "strike"
            if scene.table.send(f"amend {old[at][0].number} {line} confirm").ok:
                break
        new = story(scene)
        assert new[:at] == old[:at]
        if not any(was_stopped(record) for _, record in new):
            assert standing(played_straight(game, new)) == standing(scene)
        scene.do("undo")
        assert (standing(scene), story(scene)) == (before, old)
        assert scene.do("log count=999", viewer=seat) == seen


def played_straight(game, entries):
    scene = Scene(f"game {game}")
    for entry, record in entries:
        if entry.kind == Kind.IMPORT:
            assert import_files(scene.table, [ROSTER]).ok
            continue
        answers = ",".join(str(rolled.answer) for rolled in record.rolls)
        everyone = [each.name for each in scene.table.world.characters.values()]
        # A seat gives dice only where the table throws real ones.
        sender = GM if entry.sender == GM.name or answers else scene.seat(*everyone, acts=True)
        scene.do(f"{entry.line} dice={answers}" if answers else entry.line, viewer=sender)
    return scene


@pytest.mark.parametrize("game", GAMES)
def test_players_and_posts_show_the_same_whatever_was_amended_in_secret(game):
    for seed in SEEDS:
        plain, secret = (Scene(f"game {game}", "add Ana,Doc", "add Bob npc") for _ in range(2))
        secret.do("add Ombre hidden", "note Ana traitor")
        player = RandomPlayer(seed)
        for _ in range(25):
            # With someone more in the fight, the GM would say `next` once more.
            if (line := player.line(plain.table.world)) != "next":
                assert plain.table.send(line).ok == secret.table.send(line).ok
        secret.do("amend 4 add Ombre,Spectre hidden why=twins confirm", "kill Spectre")
        shown = [
            (
                status_post(each.table),
                turn_post(each.table),
                turn_post(each.table, since=1),
                each.do("log count=999", viewer=each.seat("Ana")),
            )
            for each in (plain, secret)
        ]
        assert shown[0] == shown[1]

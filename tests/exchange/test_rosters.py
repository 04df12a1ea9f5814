import io
import re
import zipfile
from datetime import date
from pathlib import Path

import pytest
from file_support import GAMES, cast, file, imported, refusal, workbook
from support import Scene

from charpie.exchange import limits
from charpie.table.files import export, read_path

PLAIN = "name,stamina,wits\nZoé,5,4\nd'Artagnan,6,3\n"
FRENCH = "Mes PJ;;\r\n;;\r\nNom;VIGUEUR;Astuce \r\nZoé;5;4\r\n;;\r\nd'Artagnan;6,0;3\r\n"
EXPECTED = {"Zoé": (5, 4), "d'Artagnan": (6, 3)}


@pytest.fixture
def scene():
    return Scene("game scion")


def scores(scene):
    return {each.name: (each.state.sheet.stamina, each.state.sheet.wits) for each in cast(scene)}


SAVED = {
    "plain": PLAIN.encode(),
    "French Excel": FRENCH.encode("cp1252"),
    "Unicode text": PLAIN.replace(",", "\t").encode("utf-16"),
    "old Mac": PLAIN.replace("\n", "\r").encode("utf-8-sig"),
    "Macintosh Excel": FRENCH.replace("\n", "").encode("mac_roman"),
    "units in the header": PLAIN.replace("stamina,wits", 'Stamina (1-10),"Wits\n/10"').encode(),
    "units under the header": PLAIN.replace("\n", "\n,(1-10),points\n", 1).encode(),
    "units in the cells": PLAIN.replace("5,4", "5 pts,4 wits").encode(),
    "a maximum": "Nom;Vigueur;Vigueur max;Astuce\nZoé;1;5;4\nd'Artagnan;2;6;3".encode(),
    "a bonus": "Pseudo;Vigueur;Astuce (bonus);Astuce\nZoé;5;1;4\nd'Artagnan;6;1;3".encode(),
    "a million empty rows": (FRENCH + ";;\r\n" * 1_000_000).encode(),
    "rows made ready": "Nom;Vigueur;Astuce;PNJ\nZoé;5;4;\nd'Artagnan;6;3;\n;0;0;FAUX".encode(),
    "declared separator": f"sep=|\n{PLAIN.replace(',', '|')}".encode(),
    "typed by hand": b'Personnage, Vigueur :, Astuce\n"Zo\xc3\xa9" , +5, 4.0\nd\'Artagnan, 6, 3',
    "no title over the names": PLAIN.removeprefix("name").encode(),
    "a title that is a header's word": f"Personnages\n{PLAIN}".encode(),
    "a column each": "Nom;Zoé;d'Artagnan\nVigueur;5;6\nAstuce;4;3\n".encode(),
    "two tables": "Nom;Vigueur;Astuce\nZoé;5;4\n\nPNJ\nNom;Astuce;Vigueur\nd'Artagnan;3;6".encode(),
    "totals and a comment": f"{PLAIN}# à revoir\nTotal,11,7\n".encode(),
    "from a chat": f"```csv\n{PLAIN}```\n".encode(),
    "Markdown": "|Nom|Vigueur|Astuce|\n|--|--|--|\n|Zoé|5|4|\n|d'Artagnan|6|3|".encode(),
    "guarded": "name,stamina,wits\n\"=\"\"Zoé\"\"\",5E+00,'4\nd'Artagnan,6,3".encode(),
}  # fmt: skip


@pytest.mark.parametrize("content", SAVED.values(), ids=SAVED)
def test_a_roster_reads_alike_however_it_was_saved(scene, content):
    imported(scene, file("r.csv", content))
    assert scores(scene) == EXPECTED


@pytest.mark.parametrize("name", ["Léa", "Éloïse", "Šimon", "Žofia", "d’Œil", "Zoé…", "„Bob“"])
def test_rare_letters_of_windows_1252_are_not_taken_for_another_code_page(scene, name):
    imported(scene, file("r.csv", f"Nom\n{name}".encode("cp1252")))
    assert list(scores(scene)) == [name]


@pytest.mark.parametrize(
    "rows",
    [
        "A;1;1\nB;1;1\n;;\nLa bande du port;;\nC;1;1",
        "PJ;;\nA;1;1\nB;1;1\nLes méchants;;\nC;1;1",
        "A;1;1\n--- Port ---\nB;1;1\nAuberge :\nC;1;1",
        "A;1;1\nB;1;1\n;La bande du port;\nC;1;1",
        "A;1;1\nB;1;1\nC;1;1\n\nMis à jour le 3 mars\nÀ revoir avec toute la table",
    ],
)
def test_a_title_or_a_footnote_among_the_rows_is_named_and_left(scene, rows):
    assert "Left aside, row" in imported(scene, file("r.csv", f"Nom;Vigueur;Astuce\n{rows}"))
    assert list(scores(scene)) == ["A", "B", "C"]


@pytest.mark.parametrize(
    "rows",
    ["A;1;1\nB;;\nC;1;1", "A;1;1\n\nB\n\nC;1;1", "A;1;1\nC;1;1\n\nB", "\nB\nA;1;1\nC;1;1"],
)
def test_any_other_name_alone_is_a_character_and_is_pointed_out(scene, rows):
    text = imported(scene, file("r.csv", f"Nom;Vigueur;Astuce\n{rows}"))
    assert '"B" is taken for a character' in text
    assert sorted(scores(scene)) == ["A", "B", "C"]


def test_a_roster_is_read_by_what_it_holds_whatever_its_ending(scene):
    book = workbook([HEAD, ["Bob", 1, 1]])
    imported(scene, file("a.xlsx", PLAIN), file("b.csv", book.content))
    assert scores(scene) == EXPECTED | {"Bob": (1, 1)}


def test_an_import_of_several_files_is_one_undo(scene):
    imported(scene, file("a.csv", PLAIN), file("b.TXT", "nom\nBob"))
    assert scene.do("undo") == "Undone: import a.csv, b.TXT"
    assert not cast(scene)


def test_one_wrong_file_keeps_the_others_out(scene):
    code, text = refusal(scene, file("a.csv", PLAIN), file("b.csv", "name,wits\nBob,x"))
    assert (code, text[:6]) == ("not-an-integer", "b.csv:")


def test_unknown_columns_are_named_and_left(scene):
    text = imported(scene, file("r.csv", "Nom;Joueur;;Vigueur\nZoé;Léa;x;5"))
    assert "Columns left aside: Joueur, column C." in text
    assert scores(scene) == {"Zoé": (5, 2)}


@pytest.mark.parametrize(
    ("rows", "names"),
    [
        (";Nom;Type\n;Bob;Mortel\n;Ana;Dieu", ["Bob", "Ana"]),
        (";Nom;Astuce\n;Légende;3\n;Ana;2", ["Légende", "Ana"]),
        ("Nom;Bob;Ana\nAstuce;3;2", ["Bob", "Ana"]),
    ],
)
def test_a_score_s_name_elsewhere_than_in_the_header_loses_nobody(scene, rows, names):
    imported(scene, file("r.csv", rows))
    assert list(scores(scene)) == names


def test_an_empty_cell_is_said_to_be_assumed(scene):
    imported(scene, file("r.csv", "name,stamina,wits\nZoé,,4"))
    assert cast(scene)[0].assumed == ("stamina", "track")


def test_traits_lists_and_notes_are_read_as_people_write_them(scene):
    rows = 'Nom;PNJ;Caché;Sexe;Mortel;Piste;Notes\nZoé;x;VRAI;Femme;0;0/1 / 2;"boite\nronfle"'
    imported(scene, file("r.csv", rows))
    (zoe,) = cast(scene)
    assert (zoe.npc, zoe.hidden, zoe.gender, zoe.notes) == (True, True, "f", ("boite", "ronfle"))
    assert (zoe.state.sheet.mortal, zoe.state.sheet.track) == (False, (0, 1, 2))


@pytest.mark.parametrize(
    ("rows", "code", "place"),
    [
        ("Bob;4,5;1", "not-an-integer", "row 3, column B"),
        ("Bob;1.000;1", "cell-ambiguous", "row 3, column B"),
        ("Bob;4;2000", "out-of-range", "row 3, column C"),
        ("Bob;4;03-févr", "not-an-integer", "row 3, column C"),
        (";4;1", "roster-no-name", "row 3, column A"),
        ("Bob;4;0;1", "roster-row-too-long", "row 3"),
        ("Bob,4,1", "roster-other-separator", "row 3"),
        ("Bob;4;1\nBOB;3;1", "name-taken", "row 4"),
        ("tous;4;1", "name-reserved", "row 3"),
        ("B\x1b[2Job;4;1", "control-character", "row 3, column A"),
        ('"Bob;4;1\nAna;3;1', "csv-open-quote", "Row 3"),
    ],
)
def test_a_wrong_cell_is_refused_with_its_place(scene, rows, code, place):
    found, text = refusal(scene, file("r.csv", f"Titre\nNom;Vigueur;Astuce\n{rows}"))
    assert found == code
    assert place in text


def test_several_wrong_cells_are_listed_at_once(scene):
    _, text = refusal(scene, file("r.csv", "name,wits\nA,x\nB,2\nC,y"))
    assert "row 2, column B" in text
    assert "row 4, column B" in text


@pytest.mark.parametrize(
    ("name", "content", "code"),
    [
        ("r.csv", "name,wits,astuce\nA,1,2", "given-twice"),
        ("r.csv", "Bob,3,4", "roster-no-header"),
        ("r.csv", "name,wits", "roster-empty"),
        ("r.csv", "", "file-empty"),
        ("r.csv", b"\x89PNG\0\0\0\x81", "not-text"),
        ("r.pdf", "%PDF", "file-unknown-kind"),
        ("r.xls", b"\xd0\xcf\x11\xe0", "workbook-unreadable"),
        ("r.numbers", b"PK", "workbook-other-format"),
        ("r.xlsx", b"PK\3\4 cut short", "workbook-unreadable"),
        ("r.xlsx", b"\x89PNG\0\0\0\x81", "workbook-unreadable"),
        ("r.csv", b"x" * (limits.FILE + 1), "file-too-large"),
        ("r.csv", "name" + ";" * (limits.CELLS + 1), "too-many-cells"),
        ("r.csv", "name\n" + "a\n" * 20_001, "too-many-characters"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_what_is_no_roster_is_refused(scene, name, content, code):
    assert refusal(scene, file(name, content))[0] == code


def test_a_name_already_in_the_campaign_is_refused(scene):
    scene.do("add zoe")
    assert refusal(scene, file("r.csv", PLAIN))[0] == "name-taken"


def test_nothing_is_imported_while_dice_are_awaited(scene):
    scene.do("add Bob", "dice manual", "damage Bob 1d6 lethal")
    assert refusal(scene, file("r.csv", PLAIN))[0] == "dice-awaited"


def test_newcomers_join_a_fight_under_way(scene):
    scene.do("add Bob", "fight")
    imported(scene, file("r.csv", PLAIN))
    assert len(scene.table.view().fight()) == 3


def test_players_hear_nothing_of_an_import(scene):
    scene.do("add Bob")
    imported(scene, file("secret.csv", "name,hidden\nOmbre,yes"))
    assert scene.do("log", viewer=scene.seat("Bob")) == ""


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("form", ["csv", "xlsx"])
def test_a_blank_roster_has_a_column_for_each_score_and_nobody(game, form):
    scene = Scene(f"game {game}")
    assert refusal(scene, export(scene.table, f"blank.{form}", "fr"))[0] == "roster-empty"
    filled, other = export(scene.table, "blank.csv", "fr").content + b"Bob", Scene()
    assert "left aside" not in imported(other, file("r.csv", filled))
    assert [character.name for character in cast(other)] == ["Bob"]
    assert other.table.world.game.name == game


def test_a_campaign_with_no_game_asks_for_one_if_the_files_do_not_tell():
    scene = Scene()
    assert refusal(scene, file("r.csv", "name\nBob"))[0] == "import-which-game"
    assert refusal(scene, file("r.csv", "name,wits\nBob,x"), game="scion")[0] == "not-an-integer"
    imported(scene, file("r.csv", "name\nBob"), game="scion")
    assert refusal(scene, file("r.csv", "name\nAna"), game="sr4")[0] == "game-already-chosen"


@pytest.mark.parametrize(("codec", "name"), [("cp850", "ms-dos"), ("mac_roman", "macintosh")])
def test_a_roster_is_read_in_the_encoding_that_is_chosen(scene, codec, name):
    assert f"Read as {name}" in imported(scene, file("r.csv", FRENCH.encode(codec)), encoding=name)
    assert scores(scene) == EXPECTED


def test_an_import_names_the_encoding_that_it_took(scene):
    text = imported(scene, file("r.csv", FRENCH.encode("cp1252")))
    assert "Read as windows-1252. If the accents are wrong" in text


@pytest.mark.parametrize(
    ("encoding", "code"), [("utf-8", "not-in-encoding"), ("klingon", "unknown-encoding")]
)
def test_an_encoding_that_cannot_be_right_is_refused(scene, encoding, code):
    assert refusal(scene, file("r.csv", FRENCH.encode("cp1252")), encoding=encoding)[0] == code


def test_another_game_s_roster_names_the_game_that_it_fits_before_it_goes_in():
    scene = Scene("game openrange")
    code, text = refusal(scene, file("r.csv", FRENCH))
    assert (code, "(Scion)" in text) == ("import-unconfirmed", True)
    assert "(Scion)" in imported(scene, file("r.csv", FRENCH), anyway=True).splitlines()[0]


def test_a_list_of_contacts_is_not_taken_for_a_roster_unasked(scene):
    code, text = refusal(scene, file("r.csv", "Nom;Téléphone;Courriel\nLéa;0612;l@example.org"))
    assert (code, "Téléphone, Courriel" in text) == ("import-unconfirmed", True)


def test_names_with_their_players_are_a_roster(scene):
    imported(scene, file("r.csv", "Nom;Joueur\nZoé;Léa"))
    assert list(scores(scene)) == ["Zoé"]


@pytest.mark.parametrize("track", ["0,-1,-1", "−0 −1 −1", "0/-1/-1", "0-1-1"])
def test_a_scion_track_can_be_written_as_the_card_shows_it(scene, track):
    imported(scene, file("r.csv", f"Nom;Piste\nZoé;{track}"))
    assert scene["Zoé"].scores["track"] == [0, 1, 1]


def test_the_example_row_of_a_blank_roster_counts_once_it_has_a_name(scene):
    blank = export(scene.table, "blank.csv", "en").content
    imported(scene, file("r.csv", blank.replace(b"Example (replace this row)", b"Ana")))
    scene.do("add Bob")
    assert scene["Ana"].scores == scene["Bob"].scores


# --- Workbooks

HEAD = ["Nom", "Vigueur", "Astuce"]


def rezipped(book, part, change):
    saved = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(book.content)) as old,
        zipfile.ZipFile(saved, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new,
    ):
        for name in old.namelist():
            new.writestr(name, change(old.read(name)) if name.endswith(part) else old.read(name))
    return file("r.xlsx", saved.getvalue())


def parts(book):
    with zipfile.ZipFile(io.BytesIO(book.content)) as archive:
        return list(map(archive.read, archive.namelist()))


def test_every_sheet_with_scores_is_read_and_the_others_are_named(scene):
    def hide(book):
        book["Feuille4"].sheet_state = "hidden"

    sheets = [["Nom", "Prix"], ["Épée", 3]], [HEAD, ["Zoé", 5.0, "4"]], [HEAD, ["d'Artagnan", 6, 3]]
    text = imported(scene, workbook(*sheets, [HEAD, ["Ancien", 1, 1]], prepare=hide))
    assert scores(scene) == EXPECTED
    assert "Sheets left aside: Feuille1, Feuille4." in text


def test_a_value_merged_down_a_column_is_each_row_s(scene):
    rows = [HEAD, ["A", 5, 1], ["B", None, 3]]
    imported(scene, workbook(rows, prepare=lambda book: book.active.merge_cells("B2:B3")))
    assert scores(scene) == {"A": (5, 1), "B": (5, 3)}


def test_a_cell_merged_across_the_table_is_a_title(scene):
    rows = [HEAD, ["A", 5, 1], ["Bandits"], ["B", 2, 3]]
    imported(scene, workbook(rows, prepare=lambda book: book.active.merge_cells("A3:C3")))
    assert list(scores(scene)) == ["A", "B"]


def test_a_name_that_a_spreadsheet_made_a_date_is_refused(scene):
    code, text = refusal(scene, workbook([HEAD, [date(2024, 2, 1), 1, 1]]))
    assert (code, "row 2, column A" in text) == ("cell-dated", True)


def test_an_exported_csv_file_saved_as_a_workbook_loses_its_apostrophes(scene):
    imported(scene, workbook([HEAD, ["'=1+1", 1, 1], ["'Tit Jean", 1, 1]]))
    assert list(scores(scene)) == ["=1+1", "'Tit Jean"]


def test_a_percentage_is_the_number_that_is_shown():
    def as_percent(book):
        book.active["B2"].number_format = "0%"

    scene = Scene("game forum")
    imported(scene, workbook([["Nom", "Force", "Magie"], ["A", 0.57, "35 %"]], prepare=as_percent))
    assert (scene["A"].scores["force"], scene["A"].scores["magie"]) == (57, 35)


def test_a_formula_counts_for_its_result_and_is_refused_without_one(scene):
    book = workbook([HEAD, ["A", "=2+3", 1]])
    code, text = refusal(scene, book)
    assert (code, "row 2, column B" in text) == ("cell-uncomputed", True)
    computed = rezipped(
        book, "sheet1.xml", lambda xml: re.sub(rb"<v ?/>|<v></v>", b"<v>5</v>", xml)
    )
    imported(scene, computed)
    assert scores(scene) == {"A": (5, 1)}


def test_a_sheet_that_declares_too_small_a_size_is_read_whole(scene):
    book = workbook([HEAD, ["Zoé", 5, 4], ["d'Artagnan", 6, 3]])
    imported(scene, rezipped(book, "sheet1.xml", lambda xml: xml.replace(b"A1:C3", b"A1:A1")))
    assert scores(scene) == EXPECTED


@pytest.mark.parametrize("ending", ["ods", "xls"])
def test_a_workbook_in_another_format_is_read(scene, ending):
    imported(scene, sample(f"roster.{ending}"))
    assert scores(scene) == EXPECTED


def sample(name):
    return read_path(Path(__file__).with_name(name))


@pytest.mark.parametrize("ending", ["ods", "xls"])
def test_percentages_and_merged_cells_are_read_as_shown_in_the_other_formats(ending):
    """A has 100% and 57%. B has 1, and A's Magie is merged down to her."""
    scene = Scene("game forum")
    imported(scene, sample(f"shown.{ending}"))
    read = [(scene[who].scores["force"], scene[who].scores["magie"]) for who in "AB"]
    assert read == [(100, 57), (1, 57)]


@pytest.mark.parametrize("ending", ["ods", "xls"])
def test_a_cell_in_error_is_refused_in_the_other_formats(scene, ending):
    code, text = refusal(scene, sample(f"error.{ending}"))
    assert (code, "row 2, column B" in text) == ("cell-uncomputed", True)


@pytest.mark.parametrize("ending", ["ods", "xls"])
def test_a_stray_cell_is_refused_in_the_other_formats(scene, ending):
    assert refusal(scene, sample(f"stray.{ending}"))[0] == "too-many-cells"


def test_a_fraction_is_not_taken_for_a_percentage():
    book = workbook([["Nom", "Force"], ["A", 0.57]])
    assert refusal(Scene("game forum"), book)[0] == "not-an-integer"


def test_a_cell_in_error_is_not_taken_for_an_empty_one(scene):
    assert refusal(scene, workbook([HEAD, ["A", 1, "#REF!"]]))[0] == "cell-uncomputed"


def test_a_value_far_from_the_table_is_refused_before_the_sheet_is_filled_in(scene):
    book = workbook([HEAD, ["A", 1, 1]], prepare=lambda book: book.active.cell(5_000, 5_000, "x"))
    assert refusal(scene, book)[0] == "too-many-cells"


FONT = b"<r><rPr><family val='18'/></rPr><t>Zo</t></r><r><t>_x00E9_</t></r>"
FILTER = b"<autoFilter><filterColumn colId='0'><customFilters><customFilter val='Z'/>"
ODDITIES = {
    "an empty fill": ("styles.xml", b"</fills>", b"<fill/></fills>"),
    "a font family of 18": ("styles.xml", b'<family val="2"', b'<family val="18"'),
    "a name in two fonts": (".xml", "<t>Zoé</t>".encode(), FONT),
    "an unknown attribute": ("workbook.xml", b"<workbookView ", b'<workbookView zoom="1" '),
    "a filter on text": (
        "sheet1.xml",
        b"</sheetData>",
        b"</sheetData>" + FILTER + b"</customFilters></filterColumn></autoFilter>",
    ),
    "cells with no address": ("sheet1.xml", b'<c r="B2"', b"<c"),
    "links in capitals": (".rels", b"sheet1.xml", b"Sheet1.XML"),
}


@pytest.mark.parametrize(("part", "old", "new"), ODDITIES.values(), ids=ODDITIES)
def test_what_other_programs_write_around_the_cells_does_not_matter(scene, part, old, new):
    book = workbook([HEAD, ["Zoé", 5, 4], ["d'Artagnan", 6, 3]])
    same = rezipped(book, part, lambda xml: xml.replace(b"&#233;", "é".encode()))
    odd = rezipped(same, part, lambda xml: xml.replace(old, new))
    assert parts(odd) != parts(same)
    imported(scene, odd)
    assert scores(scene) == EXPECTED


@pytest.mark.parametrize("shown_as", ["0%", "0.0\\ %"])
def test_a_strict_open_xml_file_keeps_its_percentages(shown_as):
    def as_percent(book):
        book.active["B2"].number_format = shown_as

    def strict(xml):
        old = rb"schemas.openxmlformats.org/(spreadsheetml|officeDocument)/2006"
        return re.sub(old, rb"purl.oclc.org/ooxml/\1", xml)

    scene, rows = Scene("game forum"), [["Nom", "Force", "Magie"], ["A", 1, 1]]
    imported(scene, rezipped(workbook(rows, prepare=as_percent), "", strict))
    assert (scene["A"].scores["force"], scene["A"].scores["magie"]) == (100, 1)


def test_a_cell_past_the_last_row_is_refused(scene):
    book = workbook([HEAD, ["A", 1, 1]])
    far = rezipped(book, "sheet1.xml", lambda xml: xml.replace(b'"A2"', b'"A99999999999"'))
    assert refusal(scene, far)[0] == "too-many-cells"


def test_a_hidden_sheet_of_an_ods_file_is_not_read(scene):
    def hide(xml):
        return xml.replace(b'table:display="true"', b'table:display="false"')

    book = rezipped(sample("roster.ods"), "content.xml", hide)
    assert refusal(scene, book)[0] == "roster-no-header"


ENTITIES = b'<!DOCTYPE x [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;&a;&a;">]>'


@pytest.mark.parametrize(
    ("part", "change"),
    [
        ("sheet1.xml", lambda xml: xml + b" " * limits.WORKBOOK_UNZIPPED),
        ("sheet1.xml", lambda xml: ENTITIES + xml),
        ("workbook.xml", lambda xml: ENTITIES + xml),
        ("styles.xml", lambda xml: xml.replace(b"<font>", b"<font/>" * 400_000 + b"<font>", 1)),
        ("sheet1.xml", lambda xml: xml.replace(b"<row", b"<a/>" * 400_000 + b"<row", 1)),
    ],
    ids=["padding", "entities in a sheet", "entities", "styles", "junk"],
)
def test_a_workbook_that_expands_is_refused(scene, part, change):
    book = rezipped(workbook([HEAD, ["A", 1, 1]]), part, change)
    assert refusal(scene, book)[0] == "workbook-expands"


# --- Chummer

CHUM = """<?xml version="1.0" encoding="utf-16"?><character><alias>Lame, dite Zéro</alias>
<attributes>{}</attributes><physicalcmfilled>4</physicalcmfilled></character>""".format(
    "".join(
        f"<attribute><name>{name}</name><totalvalue>5</totalvalue></attribute>"
        for name in ("BOD", "WIL", "LOG", "CHA")
    )
).encode("utf-16")


def test_a_chummer_file_starts_a_shadowrun_campaign_with_its_wounds():
    scene = Scene()
    imported(scene, file("lame.CHUM", CHUM))
    runner = scene["Lame, dite Zéro"]
    assert (runner.physical_boxes, runner.physical, runner.penalty) == (11, 4, -1)


def test_a_chummer_file_is_for_shadowrun_only(scene):
    assert refusal(scene, file("lame.chum", CHUM))[0] == "file-other-game"


def test_a_game_s_refusal_is_worded_though_the_game_is_taken_back():
    code, text = refusal(Scene(), file("x.chum", "<character>"))
    assert code.startswith("chummer-")
    assert text.startswith("x.chum: ")
    assert code not in text

"""Importing a long roster, in a whole process, into a campaign file."""

from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks._measure import CHARPIE, Usage, report, run_process

HEADER = ("Nom", "Physique", "Mental", "Bouger", "Soigner", "Armure", "Genre", "Joueur")
ROUNDS = 3


def _write(path: Path, length: int) -> None:
    rows = [HEADER]
    rows += [
        (f"Héros {n}", 1 + n % 9, 1 + n % 7, n % 5, n % 11, n % 3, "f", "Léa")
        for n in range(length)
    ]
    if path.suffix == ".csv":
        path.write_text("".join(";".join(map(str, row)) + "\n" for row in rows), "cp1252")
        return
    from openpyxl import Workbook

    book = Workbook(write_only=True)
    sheet = book.create_sheet()
    for row in rows:
        sheet.append(row)
    book.save(path)


def main() -> None:
    with TemporaryDirectory() as folder:
        campaigns = (str(Path(folder, f"{n}.charpie")) for n in count())

        def imported(ending: str, length: int) -> Usage:
            _write(path := Path(folder, f"roster{ending}"), length)
            command = (*CHARPIE, "import", str(path), "--lang", "en", "--campaign")
            runs = sorted(run_process((*command, next(campaigns))) for _ in range(ROUNDS))
            assert f"{length} characters".encode() in runs[0].output
            return runs[ROUNDS // 2]

        for ending in (".csv", ".xlsx"):
            short, long = imported(ending, 1_000), imported(ending, 10_000)
            what, ratio = f"10,000 rows of {ending}", long.cpu / short.cpu
            report(what, f"{long.wall:.2f} s", "10 s", long.wall < 10)
            report(f"{what}, memory", f"{long.megabytes:.0f} MB", "300 MB", long.megabytes < 300)
            report(f"{what} against 1,000, CPU time", f"{ratio:.1f}×", "12×", ratio <= 12)

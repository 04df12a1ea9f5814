"""The browser edition in Chromium: its download, a later visit, a hit, and an encounter."""

import os
import shutil
import statistics
import sys
import tarfile
import tempfile
from pathlib import Path

from benchmarks._measure import medians, report
from benchmarks.fights import CASTS
from editions._packages import BUILD, ROOT
from editions.build_site import LATER, PYODIDE

sys.path.append(os.fspath(ROOT / "tests"))
from browser_windows import chromium
from static_host import SITE, Host

BARE = {
    "index.html": """<script>
        const worker = new Worker("worker.js", { type: "module" });
        window.took = new Promise((done) => (worker.onmessage = () => done(performance.now())));
    </script>""",
    "worker.js": """import { loadPyodide } from "./package/pyodide.mjs";
        postMessage((await loadPyodide()).runPython("1"));""",
}
# Milliseconds from the start of the navigation until the home page is shown.
WATCH = """window.took ??= new Promise((done) => addEventListener("DOMContentLoaded", () => {
    const waiting = document.querySelector("#waiting");
    const observer = new MutationObserver(() => done(performance.now()));
    if (waiting) observer.observe(waiting, { attributes: true });
}));"""
# Milliseconds from sending a line until its card has changed and the next frame has begun.
HIT = """new Promise((done) => {
    const began = performance.now();
    const drawn = () => win.requestAnimationFrame(() => done(performance.now() - began));
    const changes = { subtree: true, childList: true, attributes: true };
    new MutationObserver(drawn).observe($("#cards"), changes);
    $("#command").value = "dégâts Garde-%d 1 graves";
    $("#command").form.requestSubmit();
})"""


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        site = shutil.copytree(SITE, Path(folder) / "site")
        bare = Path(folder) / "bare"
        with tarfile.open(BUILD / f"pyodide-{PYODIDE}.tgz") as package:
            package.extractall(bare, filter="data")
        for name, text in BARE.items():
            (bare / name).write_text(text)
        # The home page must come without it.
        later = next(site.glob(f"*/{LATER}.bin"))
        aside = later.rename(Path(folder) / "later")
        host, bare_host = Host(site), Host(bare)
        with chromium(Path(folder) / "profile") as gm:
            gm.page.add_init_script(WATCH)
            gm.goto(host.url)
            gm.wait_for(".games")
            size = sum(size for _, size in host.sent) / 1e6
            figure = f"{size:.1f} MB, then {aside.stat().st_size / 1e6:.1f} MB"
            report("downloaded before the home page", figure, "12 MB", size <= 12)
            print(f"       first start, after the download: {gm.run('window.took') / 1e3:.1f} s")
            aside.rename(later)
            later_visit(gm, host.url, bare_host.url)
            hit(gm, host.url)
            searches(gm)
        host.stop()
        bare_host.stop()


def later_visit(gm, site: str, bare: str) -> None:
    def visit(url: str) -> float:
        gm.goto(url)
        return gm.run("window.took") / 1e3

    ours, theirs = medians(5, lambda: visit(site), lambda: visit(bare))
    figure = f"{ours:.2f} s, bare Pyodide {theirs:.2f} s: {ours / theirs:.2f} times"
    report("a later visit", figure, "1.5 times", ours <= 1.5 * theirs)


def hit(gm, site: str) -> None:
    gm.goto(site)
    gm.follow("button.primary[value=scion]")
    gm.play("ajouter " + ",".join(f"Garde-{number}" for number in range(12)))
    times = []
    for number in range(36):
        times.append(gm.run(HIT % (number % 12)))
        gm.until("$('#command').value === ''")
        gm.page.wait_for_timeout(200)
    median = statistics.median(times)
    figure = f"{median:.0f} ms, the first {times[0]:.0f} ms"
    report("a hit stored and drawn, 12 characters", figure, "100 ms", median <= 100)


def searches(gm) -> None:
    """In the CPU time of all Chromium's processes, from the command bar to the answer."""
    devtools = gm.page.context.browser.new_browser_cdp_session()

    def cpu() -> float:
        processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return sum(each["cpuTime"] for each in processes)

    for game, cast in CASTS.items():
        gm.go_home()
        gm.follow(f"button.primary[value={game}]")
        gm.play(*cast.splitlines())
        for line in ("balance A* against=B1", "tactics A* against=B*"):
            began, verb = cpu(), line.split()[0]
            gm.play(line)
            gm.wait_for("#panel .asked", verb)
            taken = cpu() - began
            report(f"{verb}, {game}", f"{taken:.1f} s", "15 s", taken <= 15)

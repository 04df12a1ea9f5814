"""A window of Chromium, Firefox or WebKit, driven by scripts so that all three play alike."""

import json
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from serving import CHROMIUM, QUIET

SECONDS_TO_WAIT = 300
# In the browser edition, the page is in a frame.
PRELUDE = """
const win = document.querySelector("iframe")?.contentWindow ?? window, doc = win.document;
const $ = (selector) => doc.querySelector(selector);
const text = (selector) => $(selector)?.textContent.replace(/\\s+/g, " ") ?? "";
const ready = Boolean($("[data-ready]:not([data-left])"));
"""


class Window:
    """A subclass has `goto`, `reload`, `open`, `close` and `_evaluate`."""

    def run(self, expression):
        return self._evaluate(f"(async () => {{ {PRELUDE} return await ({expression}); }})()")

    def until(self, expression):
        began, problem = time.monotonic(), None
        while (waited := time.monotonic() - began) < SECONDS_TO_WAIT:
            try:
                if value := self.run(expression):
                    return value
            except Exception as error:  # Between two pages, or not there yet.
                problem = error
            time.sleep(min(0.03 + waited / 5, 1))
        shown = self.run("document.body.innerText + doc.body.innerText")
        raise AssertionError(f"never true: {expression}\n{problem}\n{shown}")

    def wait_for(self, selector, words=""):
        found = f"$({json.dumps(selector)}) && text({json.dumps(selector)})"
        self.until(f"ready && {found}.includes({json.dumps(words)})")

    def text(self, selector):
        return self.run(f"text({json.dumps(selector)})")

    def click(self, selector):
        self.until(f"ready && ($({json.dumps(selector)}).click(), true)")

    def follow(self, selector):
        """Click what leads to another page, and wait for that page."""
        self.wait_for(selector)
        self.run(f"void (doc.documentElement.dataset.left = '', $({json.dumps(selector)}).click())")
        self.until("ready")

    def go_home(self):
        """Without a reload, which in the browser edition would start Python again."""
        self.until("ready")
        home = "$('a.brand')?.href ?? win.location.pathname"
        self.run(f"void (doc.documentElement.dataset.left = '', win.location = {home})")
        self.wait_for(".games")

    def fill(self, selector, value):
        self.wait_for(selector)
        self.run(f"void ($({json.dumps(selector)}).value = {json.dumps(value)})")

    def send(self, line):
        self.fill("#command", line)
        self.run("void $('#command').form.requestSubmit()")

    def play(self, *lines):
        """Type each line, and wait until it is acknowledged."""
        for line in lines:
            self.send(line)
            self.until("$('#command').value === '' || $('#toast .refused')")
            assert not self.text("#toast .refused"), line

    def fetch(self, url):
        read = "(response) => response.arrayBuffer()"
        spread = "(buffer) => [...new Uint8Array(buffer)]"
        return bytes(self.run(f"win.fetch({json.dumps(url)}).then({read}).then({spread})"))

    def drop(self, name, content, zone="[data-drop]"):
        self.wait_for("[data-drop] [type=file]")
        self.run(f"""(() => {{
            const dropped = new win.DataTransfer();
            const input = [...doc.querySelectorAll("{zone} [type=file]")].at(-1);
            dropped.items.add(new win.File([new Uint8Array({list(content)})], {json.dumps(name)}));
            input.files = dropped.files;
            input.dispatchEvent(new win.Event("change", {{ bubbles: true }}));
        }})()""")


class PlaywrightWindow(Window):
    def __init__(self, page):
        self.page, self.reload, self.close = page, page.reload, page.close
        self._evaluate = page.evaluate

    def goto(self, url):
        self.page.goto("about:blank")
        self.page.goto(url)

    def open(self, url):
        window = PlaywrightWindow(self.page.context.new_page())
        window.goto(url)
        return window


class SeleniumWindow(Window):
    def __init__(self, driver):
        self._handle, self._driver = driver.current_window_handle, driver

    @property
    def driver(self):
        self._driver.switch_to.window(self._handle)
        return self._driver

    def _evaluate(self, script):
        return self.driver.execute_script(f"return {script}")

    def goto(self, url):
        self.driver.get("about:blank")
        self.driver.get(url)

    def reload(self):
        # Firefox takes the driver's own refresh for a forced one, which skips the service worker.
        self.goto(self.driver.current_url)

    def close(self):
        self.driver.close()

    def open(self, url):
        self.driver.switch_to.new_window("window")
        window = SeleniumWindow(self._driver)
        window.goto(url)
        return window


@contextmanager
def chromium(profile):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        context = playwright.chromium.launch_persistent_context(
            profile, executable_path=CHROMIUM, args=QUIET, locale="fr-FR"
        )
        with context:
            yield PlaywrightWindow(context.pages[0])


@contextmanager
def firefox(profile):
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
    options.set_preference("intl.accept_languages", "fr")
    service = webdriver.FirefoxService(shutil.which("geckodriver") or "geckodriver")
    with webdriver.Firefox(options, service) as driver:
        yield SeleniumWindow(driver)


@contextmanager
def webkit(profile):
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4*/MiniBrowser")))
    options.add_argument("--automation")
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver") or "WebKitWebDriver")
    with webdriver.WebKitGTK(options, service) as driver:
        yield SeleniumWindow(driver)


BROWSERS = {"chromium": chromium, "firefox": firefox, "webkit": webkit}

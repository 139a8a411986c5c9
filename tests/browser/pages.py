"""Exports pages with the built program, and works them in a real browser.

OSCILLA names the program. With OSCILLA_BROWSER=firefox and geckodriver in PATH, Firefox takes Chromium's place.
"""

import csv
import io
import json
import os
import shutil
import subprocess
import tempfile
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from selenium import webdriver
from selenium.webdriver.remote.webdriver import WebDriver
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.wait import WebDriverWait

PROGRAM = os.environ.get("OSCILLA", str(Path(__file__).resolve().parents[2] / "build/release/bin/oscilla"))
IS_FIREFOX = os.environ.get("OSCILLA_BROWSER") == "firefox"
PATIENCE = 120  # seconds; only a failure waits so long
Found = TypeVar("Found")


def oscilla(*arguments: object) -> str:
    """Its output, in English unless the arguments say otherwise."""
    done = subprocess.run([PROGRAM, *map(str, arguments)], capture_output=True, encoding="utf-8", check=False,
                          env={**os.environ, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"})
    if done.returncode != 0:
        raise RuntimeError(done.stderr)
    return done.stdout


def table(text: str) -> tuple[list[str], list[list[float]]]:
    names, *rows = csv.reader(io.StringIO(text))
    return names, [[float(cell) for cell in row] for row in rows]


def start_browser(downloads: Path) -> WebDriver:
    window: WebDriver
    if IS_FIREFOX:
        firefox = webdriver.FirefoxOptions()
        firefox.add_argument("--headless")
        firefox.binary_location = shutil.which("firefox-esr") or "firefox"
        firefox.set_preference("browser.download.folderList", 2)
        firefox.set_preference("browser.download.dir", str(downloads))
        window = webdriver.Firefox(options=firefox, service=webdriver.firefox.service.Service(
            shutil.which("geckodriver"), log_path=os.devnull))
    else:
        options = webdriver.ChromeOptions()
        for flag in ("headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                     "disable-component-update", "disable-sync", "disable-dev-shm-usage", "disable-smooth-scrolling",
                     "no-proxy-server", "host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE localhost , EXCLUDE 127.0.0.1"):
            options.add_argument(f"--{flag}")
        if os.geteuid() == 0:  # Chromium's sandbox does not start for root
            options.add_argument("--no-sandbox")
        options.add_experimental_option("prefs", {"download.default_directory": str(downloads),
                                                  "profile.default_content_setting_values.automatic_downloads": 1})
        window = webdriver.Chrome(options=options, service=webdriver.chrome.service.Service(shutil.which("chromedriver")))
    window.set_script_timeout(PATIENCE)
    window.set_window_size(1280, 1000)
    return window


class PageTest(unittest.TestCase):
    """One browser and one folder serve all tests of a class."""

    folder: Path
    window: WebDriver

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        (cls.folder / "downloads").mkdir()
        cls.window = start_browser(cls.folder / "downloads")
        cls.addClassCleanup(cls.window.quit)

    def tearDown(self) -> None:
        if not IS_FIREFOX:
            self.assertEqual([entry for entry in self.window.get_log("browser") if entry["source"] == "javascript"], [])

    @classmethod
    def export(cls, model: str | dict[str, Any], *options: object) -> Path:
        page = cls.folder / f"page-{len(list(cls.folder.iterdir()))}.html"
        if isinstance(model, dict):
            page.with_suffix(".oscilla").write_text(json.dumps({"oscilla": 1, **model}), encoding="utf-8")
            model = str(page.with_suffix(".oscilla"))
        oscilla("render", model, "--live", "-o", page, *options)
        return page

    def open(self, page: Path, fragment: str = "") -> None:
        self.window.get("about:blank")
        self.window.get(page.as_uri() + fragment)
        self.rest()

    def wait(self, condition: Callable[[], Found]) -> Found:
        found: Found = WebDriverWait(self.window, PATIENCE, 0.02).until(lambda _: condition())
        return found

    def find(self, selector: str) -> WebElement:
        return self.window.find_element("css selector", selector)

    def all(self, selector: str) -> list[WebElement]:
        found: list[WebElement] = self.window.find_elements("css selector", selector)
        return found

    def call(self, name: str, request: object = None) -> Any:
        """One of the functions that the page gives scripts. Its rejection is a RuntimeError."""
        result = self.window.execute_async_script(
            "const [name, request, done] = arguments;"
            "window.oscilla[name](request || undefined).then((value) => done({value}), (e) => done({cause: e.message}));",
            name, request)
        if "cause" in result:
            raise RuntimeError(result["cause"])
        return result["value"]

    def state(self) -> Any:
        return self.call("state")

    def rest(self) -> Any:
        """Waits until the page plays, or has drawn all of its curves at their final sizes."""
        self.window.execute_async_script("requestAnimationFrame(() => requestAnimationFrame(arguments[0]))")
        self.wait(lambda: ((state := self.state())["playing"] or not state["busy"]) and not self.all("[aria-busy=true]"))
        return self.state()

    def pixels(self, selector: str) -> str:
        picture: str = self.window.execute_script("return arguments[0].toDataURL()", self.find(selector))
        return picture

    def middle_of_colour(self, selector: str, colour: tuple[int, int, int]) -> Any:
        """Of a canvas's pixels with exactly that colour, from the middle of the canvas. None if there are none."""
        return self.window.execute_script("""
            const [canvas, colour] = arguments, {width, height} = canvas, scale = canvas.clientWidth / width;
            const {data} = canvas.getContext("2d").getImageData(0, 0, width, height);
            let [count, x, y] = [0, 0, 0];
            for (let k = 0; k < width * height; ++k) {
                if (data[4 * k + 3] === 255 && colour.every((channel, c) => data[4 * k + c] === channel))
                    [count, x, y] = [count + 1, x + k % width, y + Math.floor(k / width)];
            }
            return count ? [(x / count - width / 2) * scale, (y / count - height / 2) * scale] : null;
            """, self.find(selector), colour)

    def download(self, selector: str) -> Path:
        downloads = self.folder / "downloads"
        for old in downloads.iterdir():
            old.unlink()
        self.find(selector).click()
        return self.wait(lambda: [path for path in downloads.iterdir()
                                  if path.suffix in (".csv", ".oscilla") and path.stat().st_size > 0])[0]

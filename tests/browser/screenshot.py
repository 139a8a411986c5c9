#!/usr/bin/python3
"""screenshot.py FILE: the manual's picture of the live page, with a pinned run and a stiffer coupling."""

import sys

from selenium.webdriver import Keys

from pages import PageTest


class Screenshot(PageTest):
    def take(self, file: str) -> None:
        self.window.set_window_size(1120, 900)
        self.open(self.export("example:two-mass", "--sliders", "m2,c2,d2", "--signals", "q1,q2", "--analysis", "bode"))
        self.find("#pin").click()
        self.find("input[aria-label=c2] + input").send_keys(Keys.CONTROL, "a", Keys.NULL, "40", Keys.ENTER)
        self.find("h1").click()
        self.rest()
        self.window.save_screenshot(file)


if __name__ == "__main__":
    try:
        Screenshot.setUpClass()
        Screenshot().take(sys.argv[1])
    finally:
        Screenshot.doClassCleanups()

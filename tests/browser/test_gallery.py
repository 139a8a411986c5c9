"""Every example of the gallery runs in the page as it does in the program."""

import json

from pages import PageTest, oscilla, table


class Gallery(PageTest):
    names: list[str]

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.names = [line.split()[0].removeprefix("example:") for line in oscilla("examples").splitlines()]
        oscilla("site", "-o", cls.folder / "site")

    def test_the_index_leads_to_every_model_and_they_share_the_engine(self) -> None:
        self.window.get((self.folder / "site/index.html").as_uri())
        self.assertEqual([card.get_dom_attribute("href") for card in self.all("a.card")],
                         [f"{name}.html" for name in self.names])
        self.wait(lambda: self.find("a.card img").get_property("naturalWidth"))
        engine = (self.folder / "site/oscilla.js").stat().st_size
        for name in self.names:
            self.assertLess((self.folder / f"site/{name}.html").stat().st_size, engine / 2, name)
        self.find("a.card").click()
        self.wait(lambda: self.all("html[data-state=running]"))
        self.find("a.home").click()
        self.wait(lambda: self.all("a.card"))

    def test_every_model_runs_as_in_the_program(self) -> None:
        self.assertGreater(len(self.names), 20)
        for name in self.names:
            with self.subTest(name):
                self.open(self.folder / f"site/{name}.html")
                start = self.compare_run(f"example:{name}")
                self.compare_poles(f"example:{name}", start)
                self.play()
                self.walk_lesson()

    def compare_run(self, model: str) -> dict[str, float]:
        """For a second, in which no chaos has grown yet. Gives the start."""
        names, rows = table(oscilla("simulate", model, "--duration", 1, "--interval", 0.125))
        got = self.call("simulate", {"duration": 1, "interval": 0.125})
        self.assertEqual([len(row) for row in got], [len(row) for row in rows])
        for column, name in enumerate(names):
            size = max(1e-2, *(abs(row[column]) for row in rows))
            self.assertLess(max(abs(a[column] - b[column]) for a, b in zip(got, rows)), 1e-5 * size, name)
        return dict(zip(names[1:], rows[0][1:]))

    def compare_poles(self, model: str, start: dict[str, float]) -> None:
        """The program has them from LAPACK, and the page from Eigen."""
        near = [word for name, value in start.items() if value != 0 for word in ("--near", f"{name}={value!r}")]
        try:
            wanted = [complex(*pole) for pole in json.loads(oscilla("analyze", model, "--format", "json", *near))["poles"]]
        except RuntimeError:
            return  # it has no equilibrium
        got = [complex(*pole) for pole in self.call("poles")]
        self.assertEqual(len(got), len(wanted))
        for pole in wanted:
            self.assertLess(min(abs(pole - other) for other in got), 1e-5 * max(1, abs(pole)), pole)

    def play(self) -> None:
        self.assertTrue(self.all("#derivation .formula"))
        self.find("#play").click()
        self.wait(lambda: self.state()["time"] > 0)
        self.assertEqual(self.find("#problems").text, "")
        self.assertTrue(self.window.execute_script(
            "const {width, height} = stage; return stage.getContext('2d').getImageData(0, 0, width, height).data.some(Boolean)"))

    def walk_lesson(self) -> None:
        """In one call, since each takes long while the page plays. The page's own test has the real events."""
        visits = self.window.execute_async_script("""
            const find = (id) => document.getElementById(id), visits = [];
            (async () => {
                while (visits.length + 1 < find("steps").length) {
                    find("next").click();
                    if (find("predicting").offsetParent) find("go-on").click();
                    visits.push([(await oscilla.state()).step, find("problems").textContent + find("notice").textContent]);
                }
            })().finally(() => arguments[0](visits));""")
        self.assertEqual(visits, [[step, ""] for step in range(1, len(self.all("#steps option")))])

"""The live page, worked through real mouse, touch and key events. Expected values are closed forms."""

import json
import math
import unittest
from pathlib import Path
from typing import Any

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.support.select import Select

from pages import IS_FIREFOX, PageTest, oscilla, table

# x = x₀·cos(ωt) with ω = √(c/m), which is 2 rad/s as it stands.
SWINGER: dict[str, Any] = {
    "title": "Swinger",
    "parameters": {"m": 2, "c": {"value": 8, "min": 0, "max": 100}, "x0": 0.2},
    "inputs": {"F": 0},
    "parts": [{"id": "wall", "type": "anchor", "at": [0, 0]},
              {"id": "block", "type": "mass", "at": [1.5, 0], "mass": "m", "coordinate": "x", "start": "x0"},
              {"id": "spring", "type": "spring", "from": "wall", "to": "block", "stiffness": "c"},
              {"id": "push", "type": "force", "on": "block", "value": "F"}],
    "plots": [{"type": "time", "signals": ["x"]}],
    "view": {"speed": 1, "span": 10, "magnification": 1, "sliders": ["m", "c", "x0", "F"]},
}
LESSON = {**SWINGER, "lesson": [
    {"title": "First", "text": "It swings at $\\omega = \\sqrt{c/m}$.", "play": True, "until": 0.25},
    {"title": "Stiffer", "question": "Is it quicker?", "answer": "Twice as quick.", "set": {"c": 32},
     "view": {"panel": "analysis/poles", "sliders": ["m"]}}]}
BLOCK = (204, 227, 240)  # the first accent, washed as a body's inside is
GLOW = (255, 221, 129)


class Page(PageTest):
    swinger: Path
    lesson: Path

    @classmethod
    def setUpClass(cls) -> None:
        super().setUpClass()
        cls.swinger = cls.export(SWINGER, "--analysis", "poles,modes,bode")
        cls.lesson = cls.export(LESSON)

    def slider(self, name: str) -> Any:
        return self.find(f"input[type=range][aria-label={name}]")

    def type(self, name: str, text: str) -> None:
        field = self.find(f"input[type=range][aria-label={name}] + input")
        field.send_keys(Keys.CONTROL, "a")
        field.send_keys(text, Keys.ENTER)
        self.rest()

    def assert_swings(self, omega: float, amplitude: float = 0.2, **others: float) -> None:
        rows = self.call("simulate", {"duration": 2, "interval": 0.25, "signals": ["x"], "set": others})
        self.assertEqual([row[0] for row in rows], [k / 4 for k in range(9)])
        for time, x in rows:
            self.assertAlmostEqual(x, amplitude * math.cos(omega * time), 6)

    def plotted(self) -> list[list[float]]:
        names, rows = table(self.download("#charts figcaption > button").read_text(encoding="utf-8"))
        self.assertEqual(names, ["t (s)", "x (m)"])
        return rows

    def test_it_is_one_small_file_that_loads_nothing(self) -> None:
        self.assertLess(self.swinger.stat().st_size, 4e6)
        self.open(self.swinger)
        loaded = self.window.execute_script("return performance.getEntriesByType('resource').map(({name}) => name)")
        self.assertEqual([name for name in loaded if not name.startswith(("blob:", "data:"))], [])
        self.assert_swings(2)
        self.assert_swings(5, c=50)

    def test_the_plot_the_poles_and_the_modes_follow_a_dragged_slider(self) -> None:
        self.open(self.swinger)
        self.wait(lambda: "0.318 Hz" in [name.get_attribute("aria-label") for name in self.all("#modes .entry svg")])
        charts = ["#charts canvas", "#poles canvas", "#magnitude canvas", "#phase canvas"]
        before = [self.pixels(chart) for chart in charts]
        ActionChains(self.window).click_and_hold(self.slider("c")).move_by_offset(60, 0).perform()
        c = self.wait(lambda: (value := self.rest()["values"].get("c", 0)) > 55 and value)
        self.wait(lambda: all(self.pixels(chart) != old for chart, old in zip(charts, before)))
        ActionChains(self.window).release().perform()
        omega = math.sqrt(c / 2)
        self.assert_swings(omega)
        self.assertEqual(float(self.slider("c").get_attribute("aria-valuetext").removesuffix(" N/m")), c)
        self.wait(lambda: self.all(f"#modes svg[aria-label='{omega / 2 / math.pi:.3g} Hz']"))
        rows = self.plotted()
        self.assertEqual(rows[-1][0], 10)
        self.assertLess(max(abs(x - 0.2 * math.cos(omega * time)) for time, x in rows), 1e-6)
        for frequency, magnitude in table(self.download("#magnitude figcaption > button").read_text("utf-8"))[1][:20]:
            self.assertAlmostEqual(magnitude * abs(c - 2 * (2 * math.pi * frequency) ** 2), 1, 6)

    def test_values_are_typed_with_units_and_mistakes_are_named(self) -> None:
        self.open(self.swinger)
        self.type("m", "500 g")
        self.assert_swings(4)
        self.type("m", "3 s")
        self.assertIn("kg", self.wait(lambda: self.find("#complaint-m").text))
        place = self.slider("m").rect
        self.type("m", "-1")
        self.assertIn("'block', field 'mass': must be greater than 0", self.find("#problems").text)
        self.assertEqual(self.slider("m").rect, place)
        with self.assertRaisesRegex(RuntimeError, "must be greater than 0"):
            self.assert_swings(2)
        self.type("m", "c/9")
        self.assertEqual(self.find("#problems").text + self.find("#complaint-m").text, "")
        self.assert_swings(3)
        self.type("c", "-1e9")
        self.type("m", "1")
        self.assertIn("blows up", self.find("#problems").text)
        self.find("#restore").click()
        self.assertEqual((self.rest()["values"], self.find("#problems").text), ({}, ""))
        with self.assertRaisesRegex(RuntimeError, "nothing"):
            self.call("simulate", {"duration": 1, "interval": 1, "signals": ["nothing"]})

    def pull(self, kind: str) -> None:
        self.open(self.swinger, "#step=0&set-x0=0&end")
        x, y = self.middle_of_colour("#stage", BLOCK)
        hand = ActionBuilder(self.window, mouse=PointerInput(kind, kind))
        hand.pointer_action.move_to(self.find("#stage"), round(x), round(y)).pointer_down().move_by(-60, 0)
        hand.perform()
        self.wait(lambda: self.middle_of_colour("#stage", BLOCK)[0] < x - 40)
        hand.clear_actions()  # lets go
        self.wait(lambda: self.middle_of_colour("#stage", BLOCK)[0] > x)
        self.find("#play").click()
        self.assertFalse(self.state()["playing"])

    def test_the_mouse_pulls_a_body(self) -> None:
        self.pull("mouse")

    def test_a_finger_pulls_a_body(self) -> None:
        self.pull("touch")

    def swipe(self, target: Any, x: int, across: int, down: int) -> None:
        finger = ActionBuilder(self.window, mouse=PointerInput("touch", "touch"), duration=20)
        finger.pointer_action.move_to(target, x, 0).pointer_down()
        for _ in range(5):
            finger.pointer_action.move_by(across // 5, down // 5)
        finger.pointer_action.pause(0.2).pointer_up()
        finger.perform()

    def open_as_on_a_phone(self) -> None:
        self.window.set_window_size(500, 900)  # the narrowest window that browsers allow
        self.addCleanup(self.window.set_window_size, 1280, 1000)
        self.open(self.swinger)

    @unittest.skipIf(IS_FIREFOX, "its driver's finger does not scroll")
    def test_a_finger_that_scrolls_leaves_the_sliders_and_the_time_alone(self) -> None:
        self.open_as_on_a_phone()
        for target in self.find("#timeline"), self.slider("c"), self.find("#charts canvas"):
            self.window.execute_script("scrollTo(0, 0); arguments[0].scrollIntoView({block: 'nearest'})", target)
            top = self.window.execute_script("return scrollY")
            self.swipe(target, 40, 0, -60)
            self.wait(lambda: self.window.execute_script("return scrollY") > top)
            self.assertEqual([self.rest()[key] for key in ("time", "values")], [0, {}])
        self.swipe(self.find("#charts canvas"), 0, 60, 0)
        self.wait(lambda: self.rest()["time"] > 5)
        self.window.execute_script("scrollTo(0, 0)")
        self.assertEqual(self.slider("c").get_property("value"), "16")
        self.swipe(self.slider("c"), 0, 0, 0)
        self.wait(lambda: 45 < self.rest()["values"].get("c", 0) < 55)
        self.swipe(self.slider("c"), 0, 60, 0)
        self.wait(lambda: self.rest()["values"]["c"] > 60)

    def test_on_a_phone_the_last_slider_stays_in_reach_beside_the_bode_plot(self) -> None:
        self.open_as_on_a_phone()
        self.type("c", "18")
        self.window.execute_script("document.querySelector('#magnitude').scrollIntoView({block: 'end'})")
        self.wait(lambda: self.all(".docked"))
        top, before = self.window.execute_script("return scrollY"), self.pixels("#magnitude canvas")
        self.slider("c").click()
        self.wait(lambda: self.pixels("#magnitude canvas") != before)
        self.assertEqual(self.window.execute_script("return scrollY"), top)
        self.window.execute_script("scrollTo(0, 0)")
        self.wait(lambda: not self.all(".docked"))

    def test_the_keyboard_alone_pulls_scrubs_and_slides(self) -> None:
        self.open(self.swinger, "#step=0&set-x0=0&end")
        x, _ = self.middle_of_colour("#stage", BLOCK)

        def tab_to(wanted: Any) -> None:
            self.wait(lambda: ActionChains(self.window).send_keys(Keys.TAB).perform() or
                      self.window.switch_to.active_element == wanted)

        tab_to(self.find("#stage"))
        ActionChains(self.window).send_keys(Keys.ENTER).key_down(Keys.RIGHT).perform()
        self.wait(lambda: self.middle_of_colour("#stage", BLOCK)[0] > x + 10)
        ActionChains(self.window).key_up(Keys.RIGHT).perform()
        self.assertEqual(self.find("#chosen").text, "block")
        tab_to(self.find("#timeline"))
        ActionChains(self.window).send_keys(Keys.HOME, Keys.RIGHT).perform()
        self.wait(lambda: not (state := self.rest())["playing"] and 0 < state["time"] < 0.3)
        tab_to(self.slider("c"))
        ActionChains(self.window).send_keys(Keys.END).perform()
        self.assertEqual(self.rest()["values"]["c"], 100)

    def test_every_control_has_a_name_in_both_languages(self) -> None:
        self.open(self.lesson, "#step=2&end")
        self.find("#go-on").click()
        for language, play, problem in ("de", "Abspielen", "größer als 0"), ("en", "Play", "greater than 0"):
            Select(self.find("#language")).select_by_value(language)
            self.type("m", "-1")
            self.assertIn(problem, self.find("#problems").text)
            self.assertEqual((self.find("html").get_attribute("lang"), self.find("#play").accessible_name), (language, play))
            self.type("m", "2")
            self.assertEqual(self.find("#poles canvas").accessible_name, self.find("#poles h3").text)
            for control in self.all("button, input, select, canvas, summary"):
                if control.is_displayed():
                    self.assertTrue(control.accessible_name, control.get_attribute("outerHTML"))

    def test_a_pinned_run_stays_beside_the_new_one(self) -> None:
        self.open(self.swinger)
        self.find("#pin").click()
        self.type("c", "50")
        self.assertTrue(self.all("#charts svg[aria-label=pinned]"))
        self.assertIsNotNone(self.middle_of_colour("#charts canvas", (153, 199, 224)))
        self.find("#pin").click()
        self.rest()
        self.assertFalse(self.all("#charts svg[aria-label=pinned]"))

    def test_a_click_in_a_plot_moves_the_cursor(self) -> None:
        self.open(self.swinger)
        self.find("#charts canvas").click()
        time = self.rest()["time"]
        self.assertAlmostEqual(time, 5, delta=0.6)
        self.assertAlmostEqual(float(self.find("#charts .reading").text.replace("−", "-")), 0.2 * math.cos(2 * time), 3)

    def test_a_term_and_its_part_light_each_other(self) -> None:
        self.open(self.swinger)
        term = self.find(".term[data-parts='2']")
        self.window.execute_script("arguments[0].scrollIntoView({block: 'center'})", term)
        self.assertIsNone(self.middle_of_colour("#stage", GLOW))
        ActionChains(self.window).move_to_element(term).perform()
        x, y = self.middle_of_colour("#stage", BLOCK)
        self.assertLess(self.wait(lambda: self.middle_of_colour("#stage", GLOW))[0], x - 40)  # around the spring
        ActionChains(self.window).move_to_element_with_offset(self.find("#stage"), round(x), round(y)).perform()
        self.wait(lambda: {term.get_attribute("data-parts") for term in self.all(".term.lit")} == {"1"})

    def test_a_lesson_plays_pauses_and_waits_for_a_prediction(self) -> None:
        self.open(self.lesson)
        self.find("#go-on").click()
        self.wait(lambda: (state := self.state())["time"] == 0.25 and not state["playing"])
        self.assertTrue(self.all("#step-text .formula path"))
        self.find("#go-on").click()
        self.assertEqual((self.rest()["step"], self.find("#question").text, self.find("#answer").text),
                         (2, "Is it quicker?", ""))
        self.assertFalse(self.find("#plots").is_displayed() or self.find("#linear").is_displayed())
        self.find("#prediction").send_keys("Yes", Keys.ENTER)
        self.assertEqual(self.find("#answer").text, "Twice as quick.")
        self.assertTrue(self.find("#plots").is_displayed() and self.find("#poles").is_displayed())
        self.assertEqual([slider.get_attribute("aria-label") for slider in self.all("#settings input[type=range]")], ["m"])
        self.assert_swings(4)
        self.find("#previous").click()
        self.assert_swings(2)

    def test_a_link_and_a_saved_model_keep_the_step_and_the_values(self) -> None:
        self.open(self.lesson, "#step=2&end")
        self.type("m", "c/(4+5)")
        self.find("#copy").click()
        self.wait(lambda: "set-m" in self.window.current_url)
        link = self.window.current_url
        self.open(self.lesson, link[link.index("#"):])
        self.assertEqual((self.state()["step"], self.find("#notice").text), (2, ""))
        self.assert_swings(3)
        rows = table(oscilla("simulate", self.download("#save"), "--duration", 1, "--interval", 1, "--signals", "x"))[1]
        self.assertAlmostEqual(rows[1][1], 0.2 * math.cos(3), 6)

    def test_a_damaged_link_says_so(self) -> None:
        self.open(self.lesson)
        for fragment in ("step=2&set-m=12.", "step=3&end", "step=2&set-c=1&end", "step=0&set-m=%3Cb%3E&end", "%E0%A4%A",
                         "step=0&set-m=&end", "step=-1&end", "step=0&set-__proto__=1&end"):
            with self.subTest(fragment):
                self.window.execute_script("location.hash = 'step=0&set-m=8&end'")
                self.wait(lambda: self.state()["values"] == {"m": 8} and self.find("#notice").text == "")
                self.window.execute_script("location.hash = arguments[0]", fragment)
                self.assertIn("damaged", self.wait(lambda: self.find("#notice").text))
                self.assertEqual([self.rest()[key] for key in ("step", "values")], [0, {}])

    def test_what_a_lecturer_typed_stays_text(self) -> None:
        text = "</script></title><img src=x onerror=alert(1)> \"'&amp; {{script}} %1 ü"
        model: dict[str, Any] = {**SWINGER, "title": text, "notes": text, "lesson": [{"title": text, "text": text}]}
        model["parameters"] = {**SWINGER["parameters"], "m": {"value": 2, "unit": "<i>"}}
        page = self.export(model)
        self.open(page)
        self.assertEqual([self.window.title, self.find("h1").text, self.find("#notes").text], [text] * 3)
        self.find("#next").click()
        self.assertEqual([self.find("#step-title").text, self.find("#step-text").text], [text] * 2)
        self.assertEqual((len(self.all("img")), self.all("i")), (1, []))
        oscilla("site", page.with_suffix(".oscilla"), "--title", text, "-o", self.folder / "site")
        self.window.get((self.folder / "site/index.html").as_uri())
        self.assertEqual([self.find(tag).text for tag in ("h1", ".card h2", ".card p")], [text] * 3)

    def test_it_fits_a_phone_inside_a_sandboxed_frame(self) -> None:
        course = self.folder / "course.html"
        course.write_text(f'<iframe sandbox="allow-scripts" src="{self.swinger.name}" width="340" height="700"></iframe>')
        self.window.get(course.as_uri())
        self.window.switch_to.frame(0)
        self.addCleanup(self.window.switch_to.default_content)
        self.wait(lambda: self.all("html[data-state=running]"))
        self.type("c", "18")
        self.assert_swings(3)
        self.assertEqual(self.window.execute_script(
            "return document.documentElement.scrollWidth - document.documentElement.clientWidth"), 0)
        self.window.execute_script("scrollTo(0, 0)")
        self.find("#copy").click()
        self.wait(lambda: self.find("#link").is_displayed() or self.find("#copied").text)
        self.assertTrue(self.find("#link").get_property("value").endswith("#step=0&set-c=18&end"))

    def test_dark_colours_reach_the_picture(self) -> None:
        self.open(self.swinger)
        self.find("#dark").click()
        self.wait(lambda: self.middle_of_colour("#stage", (0x56, 0xB4, 0xE9)))
        self.assertIn("23, 27, 33", self.find("body").value_of_css_property("background-color"))

    def test_a_browser_that_cannot_run_it_shows_a_still_picture_and_why(self) -> None:
        text = self.swinger.read_text(encoding="utf-8")
        for changed, reason in ((text.replace("<body>", "<body><script>delete WebAssembly</script>"), "WebAssembly"),
                                (text.replace("<body>", "<body><script>delete WebAssembly.Tag</script>"), "too old"),
                                (text.replace("<body>", "<body><script>Worker = null</script>"), "not be started"),
                                (text.replace('wasm: "', 'wasm: "AAAA'), "not be started")):
            with self.subTest(reason):
                (self.folder / "still.html").write_text(changed, encoding="utf-8")
                self.window.get((self.folder / "still.html").as_uri())
                self.assertIn(reason, self.wait(lambda: self.find("#why").text))
                self.assertTrue(self.find("#still img").is_displayed() and self.find("#still img").get_property("naturalWidth"))
                self.assertFalse(self.find("main").is_displayed())
                with self.assertRaisesRegex(RuntimeError, reason):
                    self.assert_swings(2)

    def test_a_long_chain_has_the_modes_of_its_closed_form(self) -> None:
        """Few masses and many take different methods. Fixed at one end, ω = 2·√(c/m)·sin((2k − 1)·π/(4N + 2))."""
        self.open(self.export({"parameters": {"N": 5}, "view": {"sliders": ["N"]}, "parts": [
            {"id": "row", "type": "chain", "count": "N", "mass": 1, "stiffness": 100, "right": "free"}]},
            "--analysis", "modes"))
        for count in 5, 2000:
            self.type("N", str(count))
            wanted = [f"{20 * math.sin((2 * k - 1) * math.pi / (4 * count + 2)) / (2 * math.pi):.3g} Hz" for k in range(1, 6)]
            self.wait(lambda: wanted == self.window.execute_script(
                "return [...document.querySelectorAll('#modes .entry svg')].map((name) => name.ariaLabel)"))

    def test_measured_inputs_come_along_but_their_folder_does_not(self) -> None:
        """A free mass under F = 4·t moves as x = t³/3."""
        (self.folder / "lab.csv").write_text("t,F\n" + "".join(f"{k / 10},{0.4 * k:.1f}\n" for k in range(31)))
        self.open(self.export({**SWINGER, "measurements": {"file": "lab.csv", "map": {"t": "t", "F": "F"}}}))
        rows = self.call("simulate", {"duration": 3, "interval": 3, "signals": ["x"], "set": {"c": 0, "x0": 0}})
        self.assertAlmostEqual(rows[1][1], 9, 6)
        self.assertEqual(json.loads(self.download("#save").read_bytes())["measurements"]["file"], "lab.csv")

    def test_a_faulty_exercise_is_left_out_with_its_cause(self) -> None:
        self.open(self.export({**SWINGER, "exercise": {"questions": [{"answer": "rest(y)"}]}}))
        self.assertIn("the name 'y' is not known", self.find("#exercise").text)
        self.assertFalse(self.find("#practise").is_displayed())

    def test_an_answer_is_judged_and_then_the_model_shows_it(self) -> None:
        self.open(self.export({**SWINGER, "view": {"sliders": ["m"]}, "exercise": {
            "text": "<b>{{c}}", "vary": {"c": {"from": 18, "to": 98, "step": 1}},
            "questions": [{"text": "How fast?", "answer": "max(x_dot)", "unit": "mm/s", "duration": 3},
                          {"text": "How often?", "answer": "omega(1)"}]}}))
        self.assertIn("for practice", self.find("#exercise").text)
        self.find("#practise").click()
        stiffness = self.rest()["values"]["c"]
        self.assertIn(f"<b>{stiffness} N/m", self.find("#statement").text)
        self.assertEqual([self.find(name).is_displayed() for name in ("#plots", "#equations", "#parameters")], [False] * 3)
        speed = 0.2 * math.sqrt(stiffness / 2)
        fields, verdicts = self.all(".task input"), self.all(".task .verdict")

        def answer(index: int, text: str, verdict: str) -> None:
            fields[index].clear()
            fields[index].send_keys(text, Keys.ENTER)
            self.wait(lambda: verdict in verdicts[index].text)

        answer(0, "3 kg", "no unit for")
        self.assertFalse(self.state()["playing"])
        answer(0, f"{1020 * speed:.1f}", "Not right")
        self.wait(lambda: self.state()["playing"] and self.find("#plots").is_displayed())
        answer(0, f"{1.005 * speed:.5f} m/s".replace(".", ","), "Right")
        answer(1, "0", "Not right")
        self.all(".task .reveal")[1].click()
        self.assertIn(f"{math.sqrt(stiffness / 2):.4g} rad/s", verdicts[1].text)
        self.assertTrue(self.find("#equations").is_displayed())
        self.find("#practise").click()
        self.assertNotEqual(self.rest()["values"]["c"], stiffness)
        self.find("#leave").click()
        self.assertEqual(self.rest()["values"], {})

    @unittest.skipIf(IS_FIREFOX, "only Chromium can be told to switch scripts off")
    def test_without_scripts_it_shows_a_still_picture_and_why(self) -> None:
        window: Any = self.window
        window.execute_cdp_cmd("Emulation.setScriptExecutionDisabled", {"value": True})
        self.addCleanup(window.execute_cdp_cmd, "Emulation.setScriptExecutionDisabled", {"value": False})
        self.window.get(self.swinger.as_uri())
        self.assertIn("JavaScript is switched off", self.find("#still").text)
        self.assertTrue(self.find("#still img").is_displayed())

    def test_a_curve_loses_only_the_points_that_could_not_be_seen(self) -> None:
        source = (Path(__file__).parents[2] / "resources/web/live/polyline.js").read_text(encoding="utf-8")
        wave = [complex(k / 4, 80 * math.sin(k / 40)) for k in range(1000)]
        points = [*wave, 300, 300, 300 + 50j, 300 + 10j, 300 + 20j]  # which stands still, and then doubles back
        kept = [complex(*point) for point in self.window.execute_script(source.replace("export ", "") + """
            const kept = [], keep = (...point) => kept.push(point), line = new Polyline({moveTo: keep, lineTo: keep}, 0.15);
            for (const point of arguments[0]) line.add(...point);
            line.lift();
            return kept;""", [[point.real, point.imag] for point in points])]
        self.assertLess(len(kept), 150)
        self.assertEqual(kept[-4:], [300, 300 + 50j, 300 + 10j, 300 + 20j])
        for point in points:
            self.assertLess(min(abs(point - a - (b - a) * min(max(((point - a) / (b - a)).real, 0), 1))
                                for a, b in zip(kept, kept[1:])), 0.151)

#!/usr/bin/python3
"""How many frames the live page draws, and how soon a slider redraws a curve of 60 seconds. It prints a table."""

import statistics
import tempfile
from pathlib import Path

from selenium.webdriver.support.wait import WebDriverWait

from pages import PATIENCE, oscilla, start_browser

# The four original examples, and a heavy one. Each has the slider that is moved, and its further options.
MODELS: list[tuple[str, str, list[str]]] = [
    ("two-mass", "c2", []), ("double-pendulum", "m2", []), ("cantilever", "c2", []), ("heat-rod", "T0", []),
    ("wave", "", ["--set", "N=20000"])]

# The picture is cleared once for each frame that is drawn.
PLAYING = """
const done = arguments[0], seconds = 5, stamps = [];
const picture = stage.getContext("2d"), clear = picture.clearRect;
let drawn = 0;
picture.clearRect = (...box) => { ++drawn; clear.apply(picture, box); };
const tick = async (now) => {
    stamps.push(now);
    if (now - stamps[0] < 1000 * seconds) return requestAnimationFrame(tick);
    const count = drawn, {time} = await oscilla.state();
    play.click();
    done([(stamps.length - 1) / seconds, count / seconds, time / seconds / Number(speed.value)]);
};
play.click();
requestAnimationFrame(tick);
"""

# From the slider's event until the whole curve is in pixels, which reading one of them ensures. Asking for the state
# before the first picture has come would order a second one.
SLIDING = """
const [name, done] = arguments, slider = document.querySelector(`input[type=range][aria-label=${name}]`), times = [];
const rest = async () => { while ((await oscilla.state()).busy); };
const picture = stage.getContext("2d"), clear = picture.clearRect;
const drawn = () => new Promise((resolve) => picture.clearRect = (...box) => resolve(clear.apply(picture, box)));
(async () => {
    document.querySelector("#reset").click();
    span.value = 60;
    span.dispatchEvent(new Event("change"));
    await rest();
    for (let k = 0, first = slider.valueAsNumber; k < 60; ++k) {
        await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
        const before = performance.now();
        slider.value = first + k % 20 - 10;
        slider.dispatchEvent(new Event("input"));
        await drawn();
        await rest();
        for (const plot of document.querySelectorAll("#charts canvas")) plot.getContext("2d").getImageData(0, 0, 1, 1);
        times.push(performance.now() - before);
    }
    done(times);
})();
"""


def main() -> None:
    print("| Model | Page, MB | Page's frames/s | Pictures/s | Share of its speed | Slider, median | Slider, 90 % |")
    print("|---|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder, start_browser(Path(folder)) as window:
        for name, slider, options in MODELS:
            page = Path(folder, f"{name}.html")
            oscilla("render", f"example:{name}", "--live", "--sliders", slider, "-o", page, *options)
            window.get(page.as_uri())
            WebDriverWait(window, PATIENCE).until(lambda _: window.find_elements("css selector", "#charts canvas"))
            frames, pictures, share = window.execute_async_script(PLAYING)
            times = window.execute_async_script(SLIDING, slider) if slider else []
            delays = [f"{statistics.quantiles(times, n=10)[k]:.0f} ms" if times else "" for k in (4, 8)]
            print(f"| {' '.join([name, *options[1:]])} | {page.stat().st_size / 1e6:.2f} | {frames:.0f} | {pictures:.0f} "
                  f"| {share:.2f} | {' | '.join(delays)} |", flush=True)


if __name__ == "__main__":
    main()

"""Times each game's bot in the browser, as a visitor gets it: on `display auto` and `sound auto`, in a new tab."""

import argparse
import tempfile

from project import BUILD
from system.arcade import game_names
from web.browser import Tab, serving, start_browser

SEED = 7
WARMING_SECONDS = 10
TIMED_SECONDS = 20

# Glow flips a page for each picture. On the plain display, the kernel's own count of those that it skipped must do.
MEASURE = """
    const cpu = emulator.v86.cpu, { vga } = cpu.devices, mainLoop = cpu.main_loop;
    const wait = seconds => new Promise(resolve => setTimeout(resolve, seconds * 1000));
    await wait(arguments[0]);
    let flips = 0, skipped = 0, busy = 0, offset = vga.svga_offset;
    Object.defineProperty(vga, "svga_offset", { get: () => offset, set(to) { flips += to != offset; offset = to; } });
    remote.on("skipped", () => ++skipped);
    cpu.main_loop = () => {
        const start = performance.now(), result = mainLoop();
        busy += performance.now() - start;
        return result;
    };
    const start = performance.now();
    await wait(arguments[1]);
    const seconds = (performance.now() - start) / 1000;
    return [vga.svga_bpp == 32 ? flips / seconds : 100 / 3 - skipped / seconds, busy / seconds / 10];
"""


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slower", type=int, default=1, help="throttles Chromium's CPU by this factor")
    slower = parser.parse_args().slower
    with tempfile.TemporaryDirectory() as downloads, start_browser(downloads) as browser, \
            serving(BUILD / "web") as server:
        browser.set_script_timeout(4 * (WARMING_SECONDS + TIMED_SECONDS))
        tab = Tab(browser, server.address).load()
        if slower > 1:
            browser.execute_cdp_cmd("Emulation.setCPUThrottlingRate", {"rate": slower})
        for game in game_names(tab):
            tab.load().tap("shift")  # A key lets the sound start.
            tab.start(f"demo {game} --seed {SEED}")
            rate, busy = tab.script(MEASURE, WARMING_SECONDS, TIMED_SECONDS)
            tab.tap("esc")
            tab.wait_for_prompt()
            choices = tab.run("display").split()[1] + (", digital" if "(digital)" in tab.run("sound") else ", speaker")
            print(f"{game:<12}{rate:5.1f} FPS  {busy:3.0f}% of the page's thread  {choices}", flush=True)


if __name__ == "__main__":
    main()

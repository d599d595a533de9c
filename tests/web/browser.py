"""A headless browser, and a server for the site on loopback. PHOSPHOR_GECKODRIVER chooses Firefox over Chromium."""

import base64
import io
import os
import re
import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By

from system.pc import Computer, wait_until

GECKODRIVER = os.environ.get("PHOSPHOR_GECKODRIVER")
FLAGS = ["--headless", "--window-size=1366,900", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
NO_BROWSER = "These tests need Chromium or Chrome, and its chromedriver. On Ubuntu, `snap install chromium` gives both."
KEYS = {"spc": Keys.SPACE, "ret": Keys.RETURN, "esc": Keys.ESCAPE, "left": Keys.LEFT, "right": Keys.RIGHT,
        "up": Keys.UP, "down": Keys.DOWN, "shift": Keys.SHIFT, "tab": Keys.TAB, "equal": "="}

LISTEN = """
    Object.assign(window, machine, { com1: machine.remote.text });
    if (remote.message !== null) window.com1 += "\\x1b_";
    emulator.add_listener("serial0-output-byte", byte => { window.com1 += String.fromCharCode(byte); });
"""

chromium_only = pytest.mark.skipif(bool(GECKODRIVER), reason="it needs what only Chromium's driver can do")


class Handler(SimpleHTTPRequestHandler):
    """Hangs up on the files in its server's `unreachable`, which may hold "*"."""

    def do_GET(self):
        if not self.server.unreachable & {"*", self.path.rpartition("/")[2]}:
            del self.headers["If-Modified-Since"]  # It counts whole seconds, and a test is quicker than that.
            super().do_GET()

    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """The site is not at the server's root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder.parent)) as server:
        server.unreachable = set()
        server.address = f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield server
        server.shutdown()


def start_chromium(downloads):
    options = webdriver.ChromeOptions()
    driver = shutil.which("chromium.chromedriver")  # A snap's driver starts the browser that is in its own sandbox.
    if not driver:
        driver, browser = shutil.which("chromedriver"), next(filter(None, map(shutil.which, BROWSERS)), None)
        if not driver or not browser:
            pytest.fail(NO_BROWSER)
        options.binary_location = browser
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.add_experimental_option("prefs", {"download.default_directory": str(downloads)})
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    try:
        return webdriver.Chrome(service=webdriver.chrome.service.Service(driver), options=options)
    except WebDriverException as problem:
        pytest.fail(f"{driver} would not start a browser ({problem.msg.strip()}). {NO_BROWSER}")


def start_firefox(downloads):
    options = webdriver.FirefoxOptions()
    for flag in "--headless", "--width=1366", "--height=900":
        options.add_argument(flag)
    options.set_preference("browser.download.folderList", 2)  # The folder below.
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    options.set_preference("focusmanager.testmode", False)  # Or every window would think that it had the focus.
    return webdriver.Firefox(service=webdriver.firefox.service.Service(GECKODRIVER, log_path=os.devnull),
                             options=options)


start_browser = start_firefox if GECKODRIVER else start_chromium


class Tab(Computer):
    """The page, with Pc's interface. Keys and touches are the browser's own events."""

    def __init__(self, browser, address):
        browser.switch_to.new_window("tab")
        self._browser, self._handle, self.address = browser, browser.current_window_handle, address
        self._fingers = {}

    @property
    def driver(self):
        """Brings the tab to the front."""
        if self._handle != self._browser.current_window_handle:
            self._browser.switch_to.window(self._handle)
        return self._browser

    def resize(self, width, height, phone=False):
        self.driver.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", {
            "width": width, "height": height, "deviceScaleFactor": 2 if phone else 1, "mobile": phone})
        self.driver.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": phone, "maxTouchPoints": 5})
        return self

    def load(self, link=""):
        self.driver.get("about:blank")
        self.driver.get(self.address + link)
        return self.await_boot()

    def reload(self):
        self.driver.refresh()
        return self.await_boot()

    def await_boot(self):
        wait_until(lambda: not self.find("#loading").is_displayed(), lambda: self.find("body").text)
        self.script(LISTEN)
        self._seen = len(self.serial())
        return self

    def close(self):
        self.driver.close()
        self._browser.switch_to.window(self._browser.window_handles[0])

    def script(self, body, *arguments):
        return self.driver.execute_script(f"return (async () => {{ {body} }})()", *arguments)

    def await_true(self, expression):
        return wait_until(lambda: self.script(f"return {expression}"), lambda: f"{expression}, in {self.state()}")

    def await_screen(self, screen, game=None):
        self.await_true(f"remote.screen == '{screen}'" + (f" && remote.game?.name == '{game}'" if game else ""))

    def await_notice(self, words):
        wait_until(lambda: words in self.find("#notice").text, lambda: f"{words!r} in {self.find('#notice').text!r}")

    def state(self):
        return self.script("return [location.hash, remote.screen, remote.hints, com1.slice(-200)]")

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector)

    def launch(self, game):
        self.find(f"#games [href='#{game}']").click()
        self.await_screen("card", game)

    @property
    def received(self):
        """Without the page's own messages."""
        return re.sub(r"(?s)\x1b_.*?(\x1b\\|\Z)", "", self.script("return com1")).encode("latin-1")

    def send(self, text):
        self.script("emulator.serial0_send(arguments[0])", text)

    def key(self, name, down):
        actions = ActionChains(self.driver)
        (actions.key_down if down else actions.key_up)(KEYS.get(name, name)).perform()

    def place_of(self, label, across=0, down=0):
        """Of a control that is on show, by its words or a selector. Its edges are at -1 and 1."""
        left, top, width, height = wait_until(lambda: self.script("""
            const all = [...document.querySelectorAll(/^[#.]/.test(arguments[0]) ? arguments[0] : ".key, a, button")];
            const found = all.find(e => e.offsetWidth && (/^[#.]/.test(arguments[0]) || e.textContent == arguments[0]));
            const box = found?.getBoundingClientRect();
            return box && [box.left, box.top, box.width, box.height];
        """, label), lambda: f"{label} among {self.texts('#deck .key')}")
        return {"x": left + width * (1 + across) / 2, "y": top + height * (1 + down) / 2}

    @contextmanager
    def touching(self, label, across=0, down=0):
        finger = {"id": len(self._fingers), **self.place_of(label, across, down)}
        self._fingers[finger["id"]] = finger
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent",
                                    {"type": "touchStart", "touchPoints": list(self._fingers.values())})
        yield
        del self._fingers[finger["id"]]
        self.driver.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": [finger]})

    def touch(self, label, across=0, down=0):
        with self.touching(label, across, down):
            pass

    def screenshot(self):
        url = self.script("return document.querySelector('#tube canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.split(",")[1]))).convert("RGB")

"""Headless Chromium, and a server for the site on loopback."""

import base64
import io
import os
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
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By

from system.pc import Computer, wait_until

FLAGS = ["--headless", "--window-size=1366,900", "--disable-gpu", "--disable-quic", "--no-first-run",
         "--disable-background-networking", "--disable-component-update", "--disable-sync",
         "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
BROWSERS = ["chromium", "chromium-browser", "google-chrome"]
NO_BROWSER = "These tests need Chromium or Chrome, and its chromedriver. On Ubuntu, `snap install chromium` gives both."
KEYS = {"spc": Keys.SPACE, "ret": Keys.RETURN, "esc": Keys.ESCAPE, "left": Keys.LEFT, "shift": Keys.SHIFT,
        "tab": Keys.TAB}

# The tests hear COM1 for themselves, because the page forgets what came before its last command.
LISTEN = """
    const { machine } = await import("./main.js");
    Object.assign(window, machine, { com1: machine.shell.transcript });
    emulator.add_listener("serial0-output-byte", byte => { com1 += String.fromCharCode(byte); });
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@contextmanager
def serving(folder):
    """Gives the address of a site that is not at its server's root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=folder.parent)) as server:
        threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/{folder.name}/"
        server.shutdown()


def start_chromium():
    options = webdriver.ChromeOptions()
    driver = shutil.which("chromium.chromedriver")  # A snap's driver starts the browser that is in its own sandbox.
    if not driver:
        driver, browser = shutil.which("chromedriver"), next(filter(None, map(shutil.which, BROWSERS)), None)
        if not driver or not browser:
            pytest.exit(NO_BROWSER, 1)
        options.binary_location = browser
    for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
        options.add_argument(flag)
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    try:
        return webdriver.Chrome(service=Service(driver), options=options)
    except WebDriverException as problem:
        pytest.exit(f"{driver} would not start a browser ({problem.msg.strip()}). {NO_BROWSER}", 1)


class Tab(Computer):
    """The page, with Pc's interface. Keys are the browser's own key events."""

    def __init__(self, chromium, address):
        chromium.switch_to.new_window("tab")
        self._chromium, self._handle, self.address = chromium, chromium.current_window_handle, address

    @property
    def driver(self):
        """Brings the tab to the front."""
        if self._chromium.current_window_handle != self._handle:
            self._chromium.switch_to.window(self._handle)
        return self._chromium

    def load(self):
        self.driver.get(self.address)
        wait_until(lambda: not self.find("#loading").is_displayed(), lambda: self.find("body").text)
        self.script(LISTEN)
        self._seen = len(self.serial())
        return self

    def script(self, body, *arguments):
        return self.driver.execute_script(f"return (async () => {{ {body} }})()", *arguments)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def texts(self, selector):
        return self.script("return [...document.querySelectorAll(arguments[0])].map(e => e.textContent)", selector)

    def launch(self, game):
        self.find(f"#games [value={game}]").click()
        self.expect(f"phosphor> {game}\n")

    @property
    def received(self):
        return self.script("return com1").encode("latin-1")

    def send(self, text):
        self.script("emulator.serial0_send(arguments[0])", text)

    def key(self, name, down):
        actions = ActionChains(self.driver)
        (actions.key_down if down else actions.key_up)(KEYS.get(name, name)).perform()

    def screenshot(self):
        url = self.script("return document.querySelector('#tube canvas').toDataURL()")
        return Image.open(io.BytesIO(base64.b64decode(url.split(",")[1]))).convert("RGB")

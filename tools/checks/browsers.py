"""Chromium and WebKit behind one small interface, for try_phones."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from playwright.sync_api import sync_playwright
from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

QUIET = "--disable-background-networking", "--disable-component-update", "--disable-quic"


class Tab(NamedTuple):
    """One page. `run` evaluates a JavaScript expression, and the others take CSS selectors."""

    run: Callable[[str], Any]
    tap: Callable[[str], object]
    type: Callable[[str, str], object]
    reload: Callable[[], object]
    resize: Callable[[int, int], object] | None = None
    save_picture: Callable[[Path], object] | None = None


# Opens an address in a new tab, in a language. Tabs of one language share their storage.
Browser = Callable[[str, str], Tab]


@contextmanager
def chromium(faults: list[str]) -> Iterator[Browser]:
    def open_tab(url: str, language: str) -> Tab:
        if language not in profiles:
            profiles[language] = browser.new_context(locale=language, has_touch=True)
        page = profiles[language].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))
        page.goto(url)
        return Tab(
            page.evaluate,
            page.tap,
            page.fill,
            page.reload,
            lambda width, height: page.set_viewport_size({"width": width, "height": height}),
            lambda path: page.screenshot(path=path),
        )

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        profiles: dict[str, Any] = {}
        yield open_tab


@contextmanager
def webkit(faults: list[str]) -> Iterator[Browser]:
    """Debian's WebKitGTK, which is Safari's engine, on a display of its own."""

    def start(language: str) -> WebKitGTK:
        options = WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser")))
        options.add_argument("--automation")
        # Its sandbox cannot start in a container. It opens only our page, on loopback.
        own = {"DISPLAY": display, "WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS": "1"}
        service = WebKitGTKService(shutil.which("WebKitWebDriver"), env=os.environ | own)
        return closing.enter_context(WebKitGTK(options=options, service=service))

    def open_tab(url: str, language: str) -> Tab:
        if driver := drivers.get(language):
            driver.switch_to.new_window("window")
        else:
            driver = drivers[language] = start(language)
        driver.get(url)
        handle = driver.current_window_handle

        def here() -> WebKitGTK:
            driver.switch_to.window(handle)
            return driver

        def type_in(selector: str, text: str) -> None:
            (field := here().find_element("css selector", selector)).clear()
            field.send_keys(text)

        return Tab(
            lambda script: here().execute_script(f"return {script}"),
            lambda selector: here().find_element("css selector", selector).click(),
            type_in,
            lambda: here().refresh(),
        )

    with ExitStack() as closing:
        screen = "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1024x24"
        xvfb = closing.enter_context(subprocess.Popen(screen, stdout=subprocess.PIPE, text=True))
        closing.callback(xvfb.terminate)
        display, drivers = ":" + xvfb.stdout.readline().strip(), dict[str, WebKitGTK]()
        yield open_tab

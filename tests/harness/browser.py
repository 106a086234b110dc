"""A real browser, and a real server for it to talk to."""

import base64
import json
import os
import re
import shutil
import subprocess
import sys
import zlib
from contextlib import contextmanager

_QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def chromium_path():
    return next(filter(None, map(shutil.which, (os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser"))), None)


@contextmanager
def chromium():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(), args=_QUIET)
        yield browser
        browser.close()


@contextmanager
def server(*options):
    """Gives its address."""
    command = [sys.executable, "-m", "deduce", "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        try:
            yield re.search(r"http://\S+", child.stdout.readline())[0]
        finally:
            child.terminate()


def settled(page):
    """Waits until the screen that the address names is shown."""
    page.wait_for_selector("#screen > [aria-busy=false]")


def packed(value):
    deflated = zlib.compress(json.dumps(value).encode(), wbits=-zlib.MAX_WBITS)
    return base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def control(page, name):
    return page.get_by_role("button", name=name, exact=True)

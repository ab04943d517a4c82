"""Reading the reports."""

import json
import os
import shutil
import subprocess
from html.parser import HTMLParser

MARKUP = "</script><script>document.title='ran'</script><img src=x onerror=\"document.title='ran'\"><!--<script>"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.texts.append((self.tags[-1] if self.tags else "", data))

    def text(self, tag):
        return [text for inside, text in self.texts if inside == tag and text.strip()]


def in_browser(url, tmp_path):
    browser = [CHROMIUM, "--headless", "--disable-gpu", f"--user-data-dir={tmp_path / 'profile'}"]
    browser += ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND", "--dump-dom"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        browser.append("--no-sandbox")
    return Page(subprocess.run([*browser, url], capture_output=True, timeout=120).stdout.decode())


def viewer_data(path):
    return json.loads(Page(path.read_text("utf-8")).text("script")[0])

"""How soon Solve works, against an empty page of stock PyScript."""

import shutil
from statistics import median

from playwright.sync_api import Page

from benchmarks.browser import WWW, probed, site
from benchmarks.common import table, target
from tools import ROOT

STOCK = """<!doctype html><script type="module" src="pyscript/core.js"></script><p id="result"></p>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.getElementById("result").textContent = "Ready"
</script>"""


def visit(page: Page, url: str) -> float:
    page.goto("about:blank")
    page.wait_for_timeout(1000)
    page.goto(url, wait_until="commit")
    return float(page.evaluate("probe.ready"))


def against_stock_pyscript() -> None:
    times: dict[str, list[float]] = {"stock": [], "first visit": [], "return visit": []}
    with site() as (browser, url):
        shutil.copytree(ROOT / "node_modules/@pyscript/core/dist", WWW / "stock/pyscript")
        shutil.copytree(ROOT / "node_modules/pyodide", WWW / "stock/pyodide")
        (WWW / "stock/index.html").write_text(STOCK)
        for _ in range(5):
            with probed(browser) as page:
                times["stock"].append(visit(page, url + "stock/"))
            with probed(browser) as page:
                times["first visit"].append(visit(page, url + "lab/"))
                page.evaluate("navigator.serviceWorker.ready")
                times["return visit"].append(visit(page, url + "lab/"))
    middle = {name: median(values) for name, values in times.items()}
    table("Until Solve works, over loopback, median of five", ("page", "ms"), middle.items())
    target("first visit / stock", middle["first visit"] / middle["stock"], most=0.6)
    target("return visit / stock", middle["return visit"] / middle["stock"], most=0.3)

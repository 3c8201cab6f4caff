from benchmarks.support.paths import REPO
from tests.support.needs import absent

AXE = REPO / ".ci/node_modules/axe-core/axe.min.js"


def serious_violations(page):
    if not AXE.exists():
        absent("axe-core is missing: run `npm ci` in .ci/")
    page.evaluate(AXE.read_text())
    return [
        (violation["id"], [node["html"] for node in violation["nodes"]])
        for violation in page.evaluate("axe.run()")["violations"]
        if violation["impact"] in ("serious", "critical")
    ]

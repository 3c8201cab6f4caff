"""Runs docker-compose.yml's own commands, settings and Caddyfile as local processes."""

import json
import shutil
import subprocess
import sys

import pytest
import requests
from playwright.sync_api import expect

from benchmarks.support.app import PASSWORD, new_app
from benchmarks.support.browser import log_in
from benchmarks.support.paths import REPO
from benchmarks.support.review_page import ReviewPage
from benchmarks.support.services import free_port, wait_until
from tests.support.needs import program, team_programs
from tests.support.village import MIDDLE, village_file

# Keeps Caddy on loopback and out of the system's trust store.
CADDY_ON_LOOPBACK = (
    "{\nadmin off\nskip_install_trust\nauto_https disable_redirects\ndefault_bind 127.0.0.1\n}\n"
)


def compose_config(folder, *profiles, **variables):
    shutil.copy(REPO / "docker-compose.yml", folder)
    (folder / ".env").write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
    command = [program("docker-compose", "Docker Compose"), *(f"--profile={name}" for name in profiles)]
    done = subprocess.run([*command, "config", "--format=json"], cwd=folder, capture_output=True, text=True)
    return done.stderr if done.returncode else json.loads(done.stdout)


def test_there_is_no_default_password(tmp_path):
    assert "ROOFPIN_DB_PASSWORD" in compose_config(tmp_path)


def test_only_the_web_port_is_published_and_all_that_lasts_has_a_health_check(tmp_path):
    services = compose_config(tmp_path, "gpu", ROOFPIN_DB_PASSWORD="x")["services"]
    assert [name for name, service in services.items() if "ports" in service] == ["web"]
    assert [name for name, service in services.items() if "healthcheck" not in service] == ["prepare"]


@pytest.fixture
def deployed(tmp_path):
    """The app behind Caddy. Only addresses differ from the file: each host is a loopback port here."""
    team_programs()
    domain = f"localhost:{free_port()}"
    config = compose_config(tmp_path, "https", ROOFPIN_DB_PASSWORD="x", ROOFPIN_DOMAIN=domain)
    services = config["services"]
    with new_app(team=True, ROOFPIN_IMAGERY_ROOTS=str(village_file().parent)) as app:
        app.env = services["web"]["environment"] | app.env | {"ROOFPIN_HOST": "127.0.0.1"}
        printed = app.run(*services["prepare"]["command"])
        for name in ("drafting", "training", "scheduler"):
            app.spawn(*services[name]["command"])
        app.start(*services["web"]["command"])
        caddyfile = config["configs"]["caddyfile"]["content"].replace("web:8000", app.url)
        (tmp_path / "Caddyfile").write_text(CADDY_ON_LOOPBACK + caddyfile)
        caddy = [program("caddy", "Caddy"), "run"]
        app.processes.append(
            subprocess.Popen(caddy, cwd=tmp_path, env={"HOME": str(tmp_path)}, process_group=0)
        )
        app.url, authority = (
            f"https://{domain}",
            tmp_path / ".local/share/caddy/pki/authorities/local/root.crt",
        )
        wait_until(lambda: requests.get(f"{app.url}/healthz", verify=authority).ok, "Caddy")
        yield app, services, printed, authority


def test_a_team_is_invited_and_reviews_offline_through_the_https_proxy(deployed, browser):
    app, services, printed, authority = deployed
    # A service worker needs the whole browser to accept Caddy's own certificate.
    trusting = browser.browser_type.launch(
        executable_path=shutil.which("chromium"), args=["--ignore-certificate-errors"]
    )
    admin, contractor = trusting.new_page(), trusting.new_page()
    join(admin, printed.split()[-1], "founder")
    project_id, people = app.add_project()
    ops, project = people["ops"], f"/api/projects/{project_id}"
    ops.session.trust_env, ops.session.verify = False, str(authority)
    source = ops.post(f"{project}/sources/", name="Village", way="folder", path=str(village_file()))
    job = ops.post(f"{project}/jobs/", source_id=source["id"], areas=[{"name": "Village", "bbox": MIDDLE}])
    admin.goto(f"{app.url}/people/")
    admin.get_by_role("button", name="Create invite link").click()
    join(contractor, admin.get_by_label("Send this link").input_value(), "newcomer")
    log_in(contractor, app.url, "newcomer", PASSWORD)
    assert ops.finished_job(job["id"])["state"] == "done"

    desk = ReviewPage(contractor, f"{app.url}/projects/{project_id}/review/")
    desk.ready()
    desk.wait_until_preloaded()
    contractor.locator("html[data-offline=ready]").wait_for()
    contractor.context.set_offline(True)
    contractor.reload()
    desk.ready()
    desk.press("Enter")
    expect(contractor.locator("#saved")).not_to_have_text("All saved")
    contractor.context.set_offline(False)
    desk.wait_until_saved()
    trusting.close()

    assert len(ops.get(f"{project}/approvals/")["reviews"]) == 1
    app.run("check", "--deploy", "--fail-level=WARNING")
    programs = {"python": [sys.executable], "roofpin": app.program}
    for name in ("web", "drafting", "training", "scheduler"):
        _, first, *rest = services[name]["healthcheck"]["test"]
        subprocess.run([*programs[first], *rest], env=app.env, check=True)


def join(page, link, name):
    assert link.startswith("https://localhost:")
    page.goto(link)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password", exact=True).fill(PASSWORD)
    page.get_by_label("Password confirmation").fill(PASSWORD)
    page.get_by_role("button", name="Continue").click()
    expect(page.get_by_role("heading", name="Projects", exact=True)).to_be_visible()

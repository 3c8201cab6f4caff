import json
import zipfile
from pathlib import Path

import pytest
import requests
from moto.server import ThreadedMotoServer

from benchmarks.support.app import new_app
from tests.support.needs import team_programs

# One backup for each release's format. A later release must open them all.
STORED = sorted(Path(__file__).with_name("stored").glob("*.zip"))


def contents(backup):
    """Every file, and every table's rows in any order."""
    with zipfile.ZipFile(backup) as archive:
        return {
            name: sorted(
                json.dumps(json.loads(row), sort_keys=True) for row in archive.read(name).splitlines()
            )
            if name.startswith("tables/")
            else archive.read(name)
            for name in archive.namelist()
        }


@pytest.fixture
def bucket():
    """The settings for a bucket on a loopback stand-in for S3."""
    server = ThreadedMotoServer("127.0.0.1", 0, verbose=False)
    server.start()
    url = "http://{}:{}".format(*server.get_host_and_port())
    requests.put(f"{url}/roofpin").raise_for_status()
    keys = {"AWS_ACCESS_KEY_ID": "test", "AWS_SECRET_ACCESS_KEY": "test", "AWS_EC2_METADATA_DISABLED": "true"}
    yield {"ROOFPIN_S3_BUCKET": "roofpin", "AWS_ENDPOINT_URL": url, "AWS_DEFAULT_REGION": "us-east-1", **keys}
    server.stop()


def test_everything_moves_from_sqlite_and_a_folder_to_postgresql_and_a_bucket(bucket, tmp_path):
    team_programs()
    with new_app() as embedded, new_app(team=True, **bucket) as team:
        embedded.run("restore", str(STORED[-1]))
        embedded.run("backup", str(tmp_path / "embedded.zip"))
        team.run("restore", str(tmp_path / "embedded.zip"))
        team.run("backup", str(tmp_path / "team.zip"))
        assert contents(tmp_path / "team.zip") == contents(tmp_path / "embedded.zip")
        assert not (team.data_dir / "files").exists()
        assert_whole(team)


@pytest.mark.parametrize("backup", STORED, ids=lambda path: path.stem)
def test_what_a_release_stored_still_opens(backup):
    with new_app() as app:
        app.run("restore", str(backup))
        assert_whole(app)


def assert_whole(app):
    new_project_id, people = app.add_project()
    assert new_project_id > 1
    app.start("web")
    admin = people["admin"]
    assert admin.get("/api/jobs/1/")["state"] == "done"
    assert admin.send("GET", "/api/cells/1/picture").headers["Content-Type"] == "image/jpeg"
    assert admin.get("/api/jobs/1/pins/")["lon"]


def test_a_restore_never_overwrites_work():
    with new_app() as app:
        app.run("restore", str(STORED[-1]))
        with pytest.raises(RuntimeError, match="holds work already"):
            app.run("restore", str(STORED[-1]))


def test_a_damaged_backup_is_refused_before_anything_is_stored(tmp_path):
    damaged = bytearray(STORED[-1].read_bytes())
    damaged[len(damaged) // 2] ^= 1
    (tmp_path / "damaged.zip").write_bytes(damaged)
    with new_app() as app:
        with pytest.raises(RuntimeError, match="is damaged"):
            app.run("restore", str(tmp_path / "damaged.zip"))
        assert not (app.data_dir / "files").exists()

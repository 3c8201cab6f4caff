import os
import re
import signal
import socket

import pytest
import requests

from benchmarks.support.app import new_app
from benchmarks.support.services import wait_until


def test_a_first_start_offers_an_admin_link_and_ctrl_c_stops_every_part():
    with new_app() as app:
        supervisor = app.start()
        link = re.search(r"http://\S+/join/\S+", printed := app.log.read_text())
        assert link, printed
        assert "Create your account" in requests.get(link[0]).text
        assert (app.data_dir / "secret_key").stat().st_mode & 0o077 == 0
        os.killpg(supervisor.pid, signal.SIGINT)
        assert supervisor.wait(30) == 0
        wait_until(lambda: not group_lives(supervisor.pid), "every part to end", 10)


def group_lives(group_id):
    try:
        os.killpg(group_id, 0)
    except ProcessLookupError:
        return False
    return True


def test_a_port_in_use_is_named():
    with (
        new_app() as app,
        socket.create_server(("127.0.0.1", int(app.env["PORT"]))),
        pytest.raises(RuntimeError, match="Set PORT"),
    ):
        app.run("serve")


def test_the_web_process_imports_neither_torch_nor_openvino():
    with new_app() as app:
        code = "import sys, qc.wsgi; print({'torch', 'openvino'} & set(sys.modules))"
        assert app.run("shell", "--no-imports", "-c", code).strip() == "set()"

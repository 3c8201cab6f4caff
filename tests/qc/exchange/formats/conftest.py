import pytest

from qc.exchange.formats.reading import read_pins
from qc.exchange.formats.records import Answers


@pytest.fixture
def skipped():
    return []


@pytest.fixture
def read(tmp_path, skipped):
    def pins(name, content, **answers):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_pins(path, Answers(**answers), skipped.append))

    return pins

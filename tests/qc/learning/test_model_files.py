import io
import json
import pickle
import zipfile

import numpy as np
import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from hypothesis import given
from hypothesis import strategies as st
from safetensors.numpy import save

from inference.imagery.opening import open_imagery
from inference.rooftops.detector import load_detector
from inference.rooftops.model_folder import DEFAULT_MODEL
from qc.learning import uploads
from qc.learning.models import Model
from qc.learning.stored_models import folder_of
from tests.support.learning import copied_model, work
from tests.support.village import MIDDLE, village_file

INFO = json.loads((DEFAULT_MODEL / "model.json").read_text())
SOUND = {"model.json": json.dumps(INFO), "weights.safetensors": save({"head": np.zeros(3)})}


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", compression) as archive:
        for name, member in files.items():
            archive.writestr(name, member)
    return content.getvalue()


def with_info(**changes):
    return zipped(SOUND | {"model.json": json.dumps(INFO | changes)})


@pytest.fixture
def upload(client_of, ops, api):
    return lambda content: client_of(ops).post(
        f"{api}/models/", {"file": SimpleUploadedFile("m.zip", content)}
    )


def stored_files(settings):
    return [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]


def test_a_downloaded_model_drafts_alike_once_uploaded_and_its_program_is_not_trusted(
    outsider, client_of, upload, post
):
    original = copied_model(outsider.memberships.get().project, "Kenya")
    download = client_of(outsider).get(f"/api/models/{original.pk}/file/")
    archive = zipfile.ZipFile(io.BytesIO(b"".join(download.streaming_content)))
    files = {name: archive.read(name) for name in archive.namelist()}
    model_id = upload(zipped(files | {"openvino.xml": "<net/>", "../hook.py": "raise"})).json()["id"]
    assert post(f"/api/models/{model_id}/promote/", override="Soon").status_code == 409

    model = work().model
    assert (model.name, model.ready, model.info["weights_id"]) == ("Kenya", True, INFO["weights_id"])
    assert "hook.py" not in model.files
    folders = DEFAULT_MODEL, folder_of(model, "pins")
    old, new = (
        len(load_detector(each).detect(open_imagery(village_file()), MIDDLE).pins.lon) for each in folders
    )
    assert new == pytest.approx(old, rel=0.15)
    assert post(f"/api/models/{model_id}/promote/").status_code == 409


REFUSALS = {
    "not a zip": pickle.dumps({}),
    "no weights.safetensors": zipped({"model.json": "{}", "weights.pt": pickle.dumps({})}),
    "Pickles are never read": zipped(SOUND | {"weights.safetensors": pickle.dumps({})}),
    "not numbers": zipped(SOUND | {"weights.safetensors": save({"head": np.array([np.nan])})}),
    "model.json is over": zipped(SOUND | {"model.json": " " * 10**6}),
    "unusual compression": zipped(SOUND, zipfile.ZIP_BZIP2),
    "at most 100 files": zipped(SOUND | {str(number): "" for number in range(100)}),
    "twice": zipped(SOUND | {"other/model.json": "{}"}),
    "format 1 only": zipped(SOUND | {"roofpin.json": '{"version": 2}'}),
    "unknown recipe": with_info(recipe_name="hf-hub:someone/encoder"),
    "finite numbers": with_info(decoding={"min_area_m2": "nan"}),
    "plain text": with_info(parent_id="\0"),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_bad_file_is_refused_with_its_cause_and_nothing_is_stored(upload, settings, cause):
    response = upload(REFUSALS[cause])
    assert response.status_code == 400
    assert cause in response.json()["detail"]
    assert not Model.objects.exists()
    assert not stored_files(settings)


def test_a_file_over_the_limit_is_refused(upload, monkeypatch):
    monkeypatch.setattr("qc.learning.api.models.MAX_FILE_MB", 1)
    assert upload(bytes(2 << 20)).status_code == 413


def test_weights_of_another_network_are_thrown_out_by_the_worker(upload, settings):
    assert upload(zipped({f"folder/{name}": member for name, member in SOUND.items()})).status_code == 201
    run = work()
    assert (run.state, run.can_resume) == ("failed", False)
    assert "weights.safetensors" in run.error
    assert not Model.objects.exists()
    assert not stored_files(settings)


@given(st.lists(st.tuples(st.floats(0, 1, exclude_max=True), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_zip_is_read_right_or_refused(damage):
    files = {"model.json": b"{}", "weights.safetensors": b"weights"}
    content = bytearray(zipped(files))
    for where, byte in damage:
        content[int(where * len(content))] = byte
    try:
        assert uploads._unzipped(bytes(content)) == files
    except uploads.BadModelFileError as error:
        assert str(error)

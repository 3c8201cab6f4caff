"""Takes in a model file, trusting nothing in it.

Only numbers and settings are taken. The network is always Roofpin's own code: a worker loads the weights
into it, and makes the OpenVINO files anew, since those describe a program.
"""

import hashlib
import io
import json
import re
import tempfile
import zipfile
import zlib
from pathlib import Path, PurePosixPath
from typing import Any

import numpy as np
from django.db import transaction
from safetensors import SafetensorError
from safetensors.numpy import load

from inference.errors import RoofpinError
from inference.model_files import INFO_FILE, WEIGHTS_FILE
from inference.roof_age.model_folder import AgeModelInfo
from inference.rooftops.model_folder import ModelInfo
from inference.runtime import UnreadableModelError
from qc.accounts.models import Project, User
from qc.learning.models import Model
from qc.learning.runs import start_comparison
from qc.learning.stored_models import store_folder
from qc.review.models import ReviewKind

FORMAT_VERSION = 1
MANIFEST_FILE = "roofpin.json"
MAX_FILE_MB = 128
MAX_BYTES = {MANIFEST_FILE: 4096, INFO_FILE: 256 << 10, WEIGHTS_FILE: MAX_FILE_MB << 20}
MAX_MEMBERS = 100
MAX_TENSOR_INDEX_BYTES = 1 << 20
MAX_SETTINGS_DEPTH = 3
ZIP_MEMBER_MARK = b"PK\x01\x02"
ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    EOFError,
    NotImplementedError,
    OverflowError,
    RuntimeError,
    ValueError,
)
UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class BadModelFileError(RoofpinError):
    pass


def upload_model(project: Project, user: User, content: bytes, file_name: str) -> Model:
    files = _unzipped(content)
    info = _settings(files, INFO_FILE)
    manifest = _settings(files, MANIFEST_FILE) if MANIFEST_FILE in files else {"version": FORMAT_VERSION}
    if manifest.get("version") != FORMAT_VERSION:
        raise BadModelFileError(f"This Roofpin reads model files of format {FORMAT_VERSION} only.")
    _check_weights(files[WEIGHTS_FILE])
    info["weights_id"] = hashlib.sha256(files[WEIGHTS_FILE]).hexdigest()[:12]
    kind = ReviewKind.YEARS if "method" in info else ReviewKind.PINS
    name = str(manifest.get("name") or UNSTORABLE.sub("", Path(file_name).stem))[:100].strip()
    model = Model(project=project, kind=kind, name=name or "Uploaded model", created_by=user, ready=False)
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        (folder / INFO_FILE).write_text(json.dumps(info))
        (folder / WEIGHTS_FILE).write_bytes(files[WEIGHTS_FILE])
        try:
            (AgeModelInfo if kind == ReviewKind.YEARS else ModelInfo).read(folder).write(folder)
        except UnreadableModelError as error:
            raise BadModelFileError(str(error).replace(f"{folder}/", "").replace(scratch, "This")) from None
        # Once more as it was understood, since text such as "nan" has become a number by now.
        _settings({INFO_FILE: (folder / INFO_FILE).read_bytes()}, INFO_FILE)
        store_folder(model, folder)
    with transaction.atomic():
        model.save()
        start_comparison(model, user)
    return model


def _unzipped(content: bytes) -> dict[str, bytes]:
    """The files that are wanted, by name, from the top of the archive or from a folder in it."""
    if content.count(ZIP_MEMBER_MARK) > MAX_MEMBERS:
        raise BadModelFileError(f"A model file holds at most {MAX_MEMBERS} files.")
    files = {}
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            for member in archive.infolist():
                name = PurePosixPath(member.filename).name
                if name in files:
                    raise BadModelFileError(f"The file holds {name} twice. Upload one model at a time.")
                if name in MAX_BYTES:
                    files[name] = _member(archive, member, MAX_BYTES[name])
    except ZIP_FAULTS:
        raise BadModelFileError("This is not a model file: it is not a zip, or it is damaged.") from None
    if missing := [name for name in (INFO_FILE, WEIGHTS_FILE) if name not in files]:
        raise BadModelFileError(f"This is not a model file: it has no {' and no '.join(missing)}.")
    return files


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, limit: int) -> bytes:
    if member.file_size > limit:
        most = f"{limit >> 20} MB" if limit >> 20 else f"{limit >> 10} kB"
        raise BadModelFileError(f"Its {PurePosixPath(member.filename).name} is over {most}.")
    # `zipfile` unpacks the other methods without a bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise BadModelFileError("The zip uses an unusual compression. Zip it again with the default one.")
    with archive.open(member) as file:
        return file.read(limit)


def _settings(files: dict[str, bytes], name: str) -> dict[str, Any]:
    try:
        settings = json.loads(files[name])
    except (RecursionError, ValueError):
        settings = None
    if not isinstance(settings, dict) or not _is_plain(settings, MAX_SETTINGS_DEPTH):
        raise BadModelFileError(f"Its {name} is not a JSON object of plain text and finite numbers.")
    return settings


def _is_plain(value: object, depth: int) -> bool:
    if isinstance(value, dict | list):
        parts = [*value, *value.values()] if isinstance(value, dict) else value
        return depth > 0 and all(_is_plain(part, depth - 1) for part in parts)
    if isinstance(value, str):
        return len(value) <= 500 and not UNSTORABLE.search(value)
    return not isinstance(value, int | float) or abs(value) < 2**53


def _check_weights(content: bytes) -> None:
    try:
        tensors = load(content) if int.from_bytes(content[:8], "little") <= MAX_TENSOR_INDEX_BYTES else {}
    except (SafetensorError, KeyError, TypeError, ValueError):
        tensors = {}
    if not tensors:
        raise BadModelFileError(f"Its {WEIGHTS_FILE} is not a safetensors file. Pickles are never read.")
    if not all(np.isfinite(tensor).all() for tensor in tensors.values()):
        raise BadModelFileError("Some of its weights are not numbers.")

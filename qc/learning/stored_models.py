"""Models' folders in storage, and which of them drafts in a project."""

import json
import uuid
from pathlib import Path
from typing import NamedTuple

from django.core.files.storage import default_storage

from inference.model_files import INFO_FILE
from inference.roof_age.model_folder import DEFAULT_AGE_MODEL
from inference.rooftops.model_folder import DEFAULT_MODEL
from qc.learning.models import Loop, Model
from qc.review.models import ReviewKind
from qc.storage import local_path, store

SHIPPED_FOLDERS: dict[str, Path] = {ReviewKind.PINS: DEFAULT_MODEL, ReviewKind.YEARS: DEFAULT_AGE_MODEL}


class ActiveModel(NamedTuple):
    folder: Path
    model_id: int | None


def active_model(project_id: int, kind: str) -> Model | None:
    loop = Loop.objects.filter(project_id=project_id, kind=kind).select_related("active").first()
    return loop.active if loop else None


def drafting_model(project_id: int, kind: str) -> ActiveModel:
    model = active_model(project_id, kind)
    return ActiveModel(folder_of(model, kind), model.pk if model else None)


def folder_of(model: Model | None, kind: str) -> Path:
    """On this machine."""
    if model is None:
        return SHIPPED_FOLDERS[kind]
    paths = [local_path(f"{model.folder}/{name}") for name in model.files]
    return paths[0].parent


def store_folder(model: Model, folder: Path) -> None:
    """Fills in the model's files, for the caller to save."""
    model.folder = f"models/{model.project_id}/{uuid.uuid4()}"
    model.files = sorted(path.name for path in folder.iterdir() if path.is_file())
    model.info = json.loads((folder / INFO_FILE).read_bytes())
    for name in model.files:
        store(f"{model.folder}/{name}", folder / name)


def delete_files(model: Model) -> None:
    for name in model.files:
        default_storage.delete(f"{model.folder}/{name}")

"""One zip file with the database and every stored file."""

import contextlib
import json
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from inference.errors import RoofpinError
from qc.accounts.models import Project, User
from qc.operations import tables

FORMAT_VERSION = 1
MANIFEST = "roofpin-backup.json"


class BackupError(RoofpinError):
    pass


def back_up(target: Path) -> None:
    """Safe while the app runs. Only its owner can read the file, which holds keys and password hashes."""
    if target.exists():
        raise BackupError(f"{target} exists already. Choose another name.")
    if not (migrations := tables.applied_migrations()):
        raise BackupError(f"There is no Roofpin database to back up. The data folder is {settings.DATA_DIR}.")
    with tempfile.TemporaryDirectory(dir=target.parent) as folder:
        partial = Path(folder, "partial")
        partial.touch(0o600)
        with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT_VERSION, "migrations": migrations}))
            with tables.snapshot():
                for model in tables.models_at(migrations):
                    with archive.open(f"tables/{model._meta.label}.jsonl", "w", force_zip64=True) as member:
                        member.writelines(tables.dump(model))
            # Files are stored before the rows that name them, so copying them afterwards misses none.
            for name in _stored_names():
                _copy_in(archive, name)
        partial.rename(target)


def restore(backup: Path) -> None:
    if tables.applied_migrations() and (User.objects.exists() or Project.objects.exists()):
        raise BackupError(
            "This installation holds work already. Restore into an empty data folder and database."
        )
    try:
        with zipfile.ZipFile(backup) as archive:
            migrations = _checked_migrations(archive)
            MigrationExecutor(connection).migrate(migrations)
            for member in archive.namelist():
                if member.startswith("files/") and not member.endswith("/"):
                    default_storage.delete(name := member.removeprefix("files/"))
                    default_storage.save(name, File(archive.open(member)))
            models = tables.models_at(migrations)
            tables.replace_rows(
                (model, archive.open(f"tables/{model._meta.label}.jsonl")) for model in models
            )
    except (zipfile.BadZipFile, zlib.error) as error:
        raise BackupError(f"{backup} is damaged, or is no backup: {error}.") from error
    call_command("migrate", verbosity=0)


def _checked_migrations(archive: zipfile.ZipFile) -> list[tables.Migration]:
    if MANIFEST not in archive.namelist():
        raise zipfile.BadZipFile(f"it has no {MANIFEST}")
    if damaged := archive.testzip():
        raise zipfile.BadZipFile(f"{damaged} fails its checksum")
    manifest = json.loads(archive.read(MANIFEST))
    migrations = [(app, name) for app, name in manifest["migrations"]]
    known = MigrationExecutor(connection).loader.graph.nodes
    if manifest["format"] > FORMAT_VERSION or not all(migration in known for migration in migrations):
        raise BackupError("A later release of Roofpin made this backup. Upgrade first.")
    return migrations


def _copy_in(archive: zipfile.ZipFile, name: str) -> None:
    # A ZipInfo is stored as it is: imagery and weights do not shrink.
    with (
        contextlib.suppress(FileNotFoundError),  # The running app has deleted it meanwhile.
        default_storage.open(name) as stored,
        archive.open(zipfile.ZipInfo(f"files/{name}"), "w", force_zip64=True) as member,
    ):
        shutil.copyfileobj(stored, member)


def _stored_names(folder: str = "") -> Iterator[str]:
    try:
        folders, files = default_storage.listdir(folder)
    except FileNotFoundError:
        return
    yield from (folder + name for name in files)
    for name in folders:
        yield from _stored_names(f"{folder}{name}/")

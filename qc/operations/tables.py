"""Roofpin's tables as lines of JSON that either database can read back."""

import base64
import contextlib
import datetime
import itertools
import json
from collections.abc import Iterable, Iterator

import shapely
from django.apps import apps
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import Model

Migration = tuple[str, str]
BATCH_ROWS = 2000


def applied_migrations() -> list[Migration]:
    """The newest of each of Roofpin's own apps. Sessions and failed logins are not worth carrying."""
    ours = {config.label for config in apps.get_app_configs() if config.name.startswith("qc.")}
    applied = sorted(MigrationExecutor(connection).loader.applied_migrations)
    return [(app, name) for app, name in dict(applied).items() if app in ours]


def models_at(migrations: list[Migration]) -> list[type[Model]]:
    """As they were then, so that a later release can load an earlier one's rows and then migrate them."""
    state = MigrationExecutor(connection).loader.project_state(migrations)
    models = state.apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.app_label in dict(migrations)]


@contextlib.contextmanager
def snapshot() -> Iterator[None]:
    """All reads see one moment, and nobody's writes wait. SQLite's `atomic` would take the write lock."""
    begin = "BEGIN DEFERRED" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ"
    with connection.cursor() as cursor:
        cursor.execute(begin)
        try:
            yield
        finally:
            cursor.execute("ROLLBACK")


def dump(model: type[Model]) -> Iterator[bytes]:
    names = [field.attname for field in model._meta.concrete_fields]
    yield _line(names)
    yield from map(_line, model._base_manager.order_by().values_list(*names).iterator(BATCH_ROWS))


@transaction.atomic
def replace_rows(dumps: Iterable[tuple[type[Model], Iterator[bytes]]]) -> None:
    quote, loaded = connection.ops.quote_name, []
    with connection.cursor() as cursor:
        for model, lines in dumps:
            by_name = {field.attname: field for field in model._meta.concrete_fields}
            fields = [by_name[name] for name in json.loads(next(lines))]
            table, columns = (
                quote(model._meta.db_table),
                ", ".join(quote(str(field.column)) for field in fields),
            )
            insert = f"INSERT INTO {table} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
            cursor.execute(f"DELETE FROM {table}")
            while batch := list(itertools.islice(lines, BATCH_ROWS)):
                rows = (zip(fields, json.loads(line), strict=True) for line in batch)
                cursor.executemany(
                    insert,
                    [
                        [field.get_db_prep_save(field.to_python(value), cursor.db) for field, value in row]
                        for row in rows
                    ],
                )
            loaded.append(model)
        for statement in connection.ops.sequence_reset_sql(no_style(), loaded):
            cursor.execute(statement)


def _line(row: object) -> bytes:
    return json.dumps(row, default=_as_text, separators=(",", ":")).encode() + b"\n"


def _as_text(value: object) -> str:
    if isinstance(value, shapely.Geometry):
        value = shapely.to_wkb(value)
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, datetime.date) else str(value)

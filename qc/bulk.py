from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from django.db import connection, models


def insert_rows(blank: models.Model, rows: Iterable[Mapping[str, object]]) -> None:
    """Several times as fast as bulk_create. Values go to the database as they are, or else from `blank`."""
    defaults = {
        field.attname: field.get_db_prep_save(getattr(blank, field.attname), connection)
        for field in blank._meta.concrete_fields
    }
    columns = ", ".join(connection.ops.quote_name(name) for name in defaults)
    sql = f"INSERT INTO {blank._meta.db_table} ({columns}) VALUES ({', '.join(['%s'] * len(defaults))})"
    with connection.cursor() as cursor:
        cursor.executemany(sql, [tuple({**defaults, **row}.values()) for row in rows])


def update_rows(model: type[models.Model], names: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    """Far faster than bulk_update. Each row is the database's own values of `names`, and then its id."""
    changes = ", ".join(f"{connection.ops.quote_name(name)} = %s" for name in names)
    with connection.cursor() as cursor:
        cursor.executemany(f"UPDATE {model._meta.db_table} SET {changes} WHERE id = %s", rows)

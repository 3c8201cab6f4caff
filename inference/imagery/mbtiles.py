"""An MBTiles file: tiles in SQLite, with rows counted from the south."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from inference.errors import UnreadableImageryError
from inference.geo import TILE_PX, Box, Tile
from inference.imagery.picture_grid import Grid, PictureSource, as_tile, imagery_in, plain_text, zoom_offset
from inference.imagery.pictures import NotAPictureError, decode
from inference.imagery.source import Pixels
from inference.imagery.tile_memo import Cell
from inference.imagery.web.client import MAX_BODY_BYTES

SUFFIX = ".mbtiles"
QUERY_LIMIT_S = 30
ONE_TILE = "SELECT tile_data FROM tiles WHERE zoom_level = ? AND tile_column = ? AND tile_row = ?"
MIDDLE_TILE = """SELECT tile_column, tile_row FROM tiles WHERE zoom_level = ?1
    LIMIT 1 OFFSET (SELECT COUNT(*) / 2 FROM tiles WHERE zoom_level = ?1)"""
SPAN = (
    "SELECT MIN(tile_column), MAX(tile_column), MIN(tile_row), MAX(tile_row) FROM tiles WHERE zoom_level = ?"
)


class MbtilesSource(PictureSource):
    def __init__(self, path: Path, grid: Grid | None = None, name: str = "") -> None:
        self._path, self._name = path, name or path.name
        self.grid = grid or self._survey()

    @property
    def credit(self) -> str:
        row = None
        with self._database() as database, suppress(sqlite3.OperationalError):  # no metadata
            row = database.execute("SELECT value FROM metadata WHERE name = 'attribution'").fetchone()
        return plain_text(str(row[0])) if row else ""

    @property
    def somewhere(self) -> tuple[float, float]:
        """Lon and lat of a tile that it holds."""
        level = self.grid.max_zoom - zoom_offset(self.grid.width_px)
        with self._database() as database:
            x, row = database.execute(MIDDLE_TILE, (level,)).fetchone()
        box = Tile(level, x, (1 << level) - 1 - row).box
        return (box.west + box.east) / 2, box.centre_lat

    def pictures(self, zoom: int, cells: list[Cell]) -> Sequence[Pixels | None]:
        level = zoom - zoom_offset(self.grid.width_px)
        with self._database() as database:
            rows = [database.execute(ONE_TILE, (level, x, (1 << level) - 1 - y)).fetchone() for x, y in cells]
            return [
                as_tile(imagery_in(row[0]), self.grid.width_px) if row and row[0] else None for row in rows
            ]

    def zooms_for(self, zoom: float) -> Sequence[int]:
        """Files often skip levels, so a finer one fills in."""
        return [
            z for best in super().zooms_for(zoom) for z in range(best, min(best + 2, self.grid.max_zoom) + 1)
        ]

    def _survey(self) -> Grid:
        """From the tiles themselves, because the metadata is often wrong."""
        with self._database() as database:
            low, high = (
                database.execute(f"SELECT {end}(zoom_level) FROM tiles").fetchone()[0]
                for end in ("MIN", "MAX")
            )
            if high is None or not 0 <= low <= high <= 30:
                raise UnreadableImageryError(f"{self._name} holds no tiles.")
            west, east, south, north = database.execute(SPAN, (high,)).fetchone()
            first = database.execute("SELECT tile_data FROM tiles WHERE zoom_level = ?", (high,)).fetchone()
            side_px = 2 * TILE_PX if len(decode(first[0]).valid) > TILE_PX else TILE_PX
            last = (1 << high) - 1
            top_left, bottom_right = Tile(high, west, last - north).box, Tile(high, east, last - south).box
        box = Box(top_left.west, bottom_right.south, bottom_right.east, top_left.north)
        return Grid(side_px, side_px, low + zoom_offset(side_px), high + zoom_offset(side_px), box)

    @contextmanager
    def _database(self) -> Iterator[sqlite3.Connection]:
        name, deadline = self._name, time.monotonic() + QUERY_LIMIT_S
        try:
            with closing(
                sqlite3.connect(f"{self._path.absolute().as_uri()}?mode=ro&immutable=1", uri=True)
            ) as db:
                # `tiles` may be a view, which is a program of the file's own.
                db.set_progress_handler(lambda: time.monotonic() > deadline, 100_000)
                db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_BODY_BYTES)
                db.execute("PRAGMA trusted_schema = OFF")
                yield db
        except NotAPictureError:
            raise UnreadableImageryError(f"{name} holds vector or damaged tiles, not pictures.") from None
        except (sqlite3.Error, TypeError):
            raise UnreadableImageryError(f"{name} cannot be read as MBTiles.") from None

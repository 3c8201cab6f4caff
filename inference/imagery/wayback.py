"""Esri World Imagery Wayback, by the date a picture was taken and not the date it was released."""

import json
import re
from collections import defaultdict
from dataclasses import dataclass
from datetime import UTC, date, datetime
from functools import cached_property
from typing import NamedTuple
from urllib.parse import urlencode

import numpy as np
import shapely

from inference.errors import UnreadableImageryError
from inference.geo import Box, Tile, Window, m_per_px_at, tiles_covering
from inference.imagery.captures import Capture
from inference.imagery.pixels import Rect, blank, view
from inference.imagery.source import Pixels, Source
from inference.imagery.tiles import TileService, TileSource
from inference.imagery.web.client import Reply, Request
from inference.imagery.web.fetcher import Fetcher, Json, expecting, json_object

ZOOM = 19  # Dates hold for one zoom only, so every capture is dated and read at this one.
PLOT_ZOOM = 17  # One area can mix dates, so each tile of this zoom is dated by itself.
MAX_PLOTS = 400


class Release(NamedTuple):
    number: int
    released: date
    tile_url: str
    metadata_url: str


class Wayback:
    def __init__(self, config_url: str, tilemap_url: str, fetcher: Fetcher, zoom: int = ZOOM) -> None:
        self._config_url, self._tilemap_url, self._fetcher, self._zoom = (
            config_url,
            tilemap_url,
            fetcher,
            zoom,
        )

    @cached_property
    def releases(self) -> list[Release]:
        """Newest first. Their numbers are in no order."""
        config = self._fetcher.fetch(Request(self._config_url), json_object)
        with expecting("Wayback's list of releases"):
            releases = [_release(number, entry) for number, entry in (config or {}).items()]
            if not releases:
                raise ValueError
        return sorted(releases, key=lambda release: release.released, reverse=True)

    def source(self, release: Release) -> Source:
        service = TileService(release.tile_url, max_level=self._zoom)
        return TileSource(service, self._fetcher, f"releases/{release.number}")

    def captures(self, box: Box) -> list[Capture]:
        """Oldest first. Each holds only the land that was photographed in its year."""
        if (
            Window.covering(box, PLOT_ZOOM).width_px * Window.covering(box, PLOT_ZOOM).height_px
            > MAX_PLOTS << 16
        ):
            raise UnreadableImageryError("Wayback dates are looked up for at most about 5 km a side at once.")
        with expecting("Wayback's history of a tile"):
            changes = self._changes(list(tiles_covering(box, PLOT_ZOOM)))
            answers = self._fetcher.fetch_all([self._date_request(*change) for change in changes], _answer)
            dated = [(_taken(answer), *change) for answer, change in zip(answers, changes, strict=True)]
        years: dict[int, dict[Tile, tuple[date, Release]]] = defaultdict(dict)
        for taken, plot, release in dated:
            if taken and (plot not in years[taken.year] or taken > years[taken.year][plot][0]):
                years[taken.year][plot] = taken, release
        return [self._capture(year, years[year]) for year in sorted(years)]

    def _capture(self, year: int, plots: dict[Tile, tuple[date, Release]]) -> Capture:
        days = {taken for taken, _ in plots.values()}
        sources = {plot: self.source(release) for plot, (_, release) in plots.items()}
        return Capture(year, Patchwork(sources, self._zoom), days.pop() if len(days) == 1 else None)

    def _changes(self, plots: list[Tile]) -> list[tuple[Tile, Release]]:
        """The releases in which each plot changed, newest first. All plots step back in time together."""
        position = {release.number: index for index, release in enumerate(self.releases)}
        changes, asking = [], dict.fromkeys(plots, 0)
        while asking:
            requests = [self._tilemap_request(plot, self.releases[index]) for plot, index in asking.items()]
            asked, asking = asking, {}
            for plot, answer in zip(asked, self._fetcher.fetch_all(requests, _answer), strict=True):
                if answer and answer["data"][0]:
                    found = position[int(answer["select"][0])] if answer.get("select") else asked[plot]
                    changes.append((plot, self.releases[found]))
                    if asked[plot] <= found < len(self.releases) - 1:
                        asking[plot] = found + 1
        return changes

    def _middle(self, plot: Tile) -> Tile:
        across = 1 << (self._zoom - plot.z)
        return Tile(self._zoom, plot.x * across + across // 2, plot.y * across + across // 2)

    def _tilemap_request(self, plot: Tile, release: Release) -> Request:
        z, x, y = self._middle(plot)
        path = f"{release.number}/{z}/{y}/{x}"
        return Request(f"{self._tilemap_url}/{path}", keep_as=f"history/{path}")

    def _date_request(self, plot: Tile, release: Release) -> Request:
        tile = self._middle(plot)
        point = {"x": (tile.box.west + tile.box.east) / 2, "y": tile.box.centre_lat}
        query = {
            "f": "json",
            "where": "1=1",
            "outFields": "SRC_DATE2",
            "geometry": json.dumps(point | {"spatialReference": {"wkid": 4326}}),
            "geometryType": "esriGeometryPoint",
            "spatialRel": "esriSpatialRelIntersects",
            "returnGeometry": "false",
        }
        url = f"{release.metadata_url}/{min(23 - tile.z, 13)}/query?{urlencode(query)}"
        return Request(url, keep_as=f"dates/{release.number}/{tile.z}/{tile.y}/{tile.x}")


def _release(number: str, entry: Json) -> Release:
    released = date.fromisoformat(re.findall(r"\d{4}-\d\d-\d\d", entry["itemTitle"])[0])
    return Release(int(number), released, entry["itemURL"], entry["metadataLayerUrl"])


def _answer(reply: Reply) -> Json:
    """ArcGIS reports faults inside a successful reply."""
    if "error" in (answer := json_object(reply)):
        raise ValueError
    return answer


def _taken(answer: Json | None) -> date | None:
    epoch_ms = answer["features"][0]["attributes"]["SRC_DATE2"] if answer and answer["features"] else None
    return datetime.fromtimestamp(epoch_ms / 1000, UTC).date() if epoch_ms else None


@dataclass(frozen=True)
class Patchwork:
    """Plots of land, each from a source of its own."""

    plots: dict[Tile, Source]
    zoom: int

    @property
    def footprint(self) -> shapely.Geometry:
        return shapely.union_all([plot.box.polygon for plot in self.plots])

    def m_per_px(self, lat: float) -> float:
        return m_per_px_at(self.zoom, lat)

    def read(self, window: Window) -> Pixels:
        canvas, whole = blank(window.width_px, window.height_px), Rect.of(window)
        for plot, source in self.plots.items():
            edges = np.array(Rect.of(plot.window(plot.z))) * 2 ** (window.zoom - plot.z)
            if not (part := Rect(*map(round, edges.tolist())) & whole).empty:
                target = view(canvas, whole, part)
                target.rgb[:], target.valid[:] = source.read(
                    Window(window.zoom, *part[:2], part.width, part.height)
                )
        return canvas

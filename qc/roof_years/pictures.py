"""Pictures cut from kept captures."""

from collections import defaultdict
from collections.abc import Sequence

import cv2
import numpy as np
from django.urls import reverse

from inference.errors import InvalidBoxError
from inference.geo import Box, Window
from inference.imagery.pictures import encode_jpeg
from inference.imagery.source import Rgb
from qc.roof_years.models import KeptCapture, RoofYear
from qc.roof_years.permits import box_around

# Enough for the widest crop, and for the map to show a roof's neighbours.
MARGIN_M = 60
MAX_PX = 2048
FRAME_PX = 128
QUALITY = 82


def pictures_for(years: Sequence[RoofYear]) -> list[dict[str, object]]:
    """One picture a capture holds all of a cell's roofs. The page cuts its filmstrips from these."""
    places = defaultdict(list)
    for year in years:
        places[year.block_id].append((year.lon, year.lat))
    pictures: list[dict[str, object]] = []
    for capture in KeptCapture.objects.filter(block__in=places).select_related("block__job__years_source"):
        box = Box(*np.round(box_around(places[capture.block_id], MARGIN_M), 7).tolist())
        url = f"{reverse('api-capture-picture', args=[capture.pk])}?bbox={','.join(map(str, box))}"
        # Browsers keep it, and another installation at this address may reuse the capture's id.
        url += f"&made={int(capture.block.job.created_at.timestamp())}"
        window = Window.covering(box, capture.block.imagery_zoom)
        credit = getattr(capture.block.job.years_source, "credit", "")
        pictures.append(
            {
                "block_id": capture.block_id,
                "year": capture.year,
                "url": url,
                "box": window.box,
                "credit": credit,
            }
        )
    return pictures


def picture_of(capture: KeptCapture, box: Box) -> bytes:
    window = Window.covering(box, capture.block.imagery_zoom)
    if max(window.width_px, window.height_px) > MAX_PX:
        raise InvalidBoxError(f"A picture is at most {MAX_PX:,} px a side. Ask for a smaller box.")
    return encode_jpeg(capture.open().source.read(window).rgb, QUALITY)


def filmstrip_of(year: RoofYear) -> bytes:
    """The aligned crops side by side, oldest first."""
    frames = {int(frame["date"][:4]): frame for frame in year.frames}
    crops = [_crop(year, capture, frames[capture.year]) for capture in year.block.captures.all()]
    return encode_jpeg(np.hstack(crops), QUALITY)


def _crop(year: RoofYear, capture: KeptCapture, frame: dict[str, float]) -> Rgb:
    box = Box(year.lon, year.lat, year.lon, year.lat).grown(year.crop_m / 2)
    window = Window.covering(box, year.block.imagery_zoom)
    right_px, up_px = (round(frame[way] / window.m_per_px) for way in ("east_m", "north_m"))
    aligned = window._replace(left_px=window.left_px + right_px, top_px=window.top_px - up_px)
    rgb = capture.open().source.read(aligned).rgb
    return np.asarray(cv2.resize(rgb, (FRAME_PX, FRAME_PX), interpolation=cv2.INTER_AREA), np.uint8)

import math
import uuid
from datetime import date
from pathlib import Path

import shapely
from django.conf import settings
from django.db import models
from django.urls import reverse

from inference.errors import UnreadableImageryError
from inference.geo import Box, zoom_for
from inference.imagery.captures import Capture
from inference.imagery.geotiff_file import GeoTiffFile
from inference.imagery.source import Source as Imagery
from qc.accounts.models import Project, User
from qc.fields import LandField
from qc.sources import estimates, reading
from qc.sources.kinds import Kind, Vendor

MIN_ZOOM, MAX_ZOOM = 17, 20


class Source(models.Model):
    """Where imagery comes from. A row exists only for imagery that could be read when it was added."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="sources")
    name = models.CharField(max_length=100)
    kind = models.CharField(max_length=20, choices=Kind)
    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    created_at = models.DateTimeField(auto_now_add=True)

    footprint = LandField()
    m_per_px = models.FloatField()
    zoom = models.PositiveSmallIntegerField(null=True)  # of a service; files have a ground size instead
    years = models.JSONField(default=list)
    dates = models.CharField(max_length=100, blank=True)
    credit = models.CharField(max_length=300, blank=True)
    origin = models.CharField(max_length=300, blank=True)  # a host or a folder: safe to show
    preview_lon = models.FloatField(null=True)
    preview_lat = models.FloatField(null=True)

    # These three never leave the server.
    config = models.JSONField(default=dict)
    key = models.CharField(max_length=2000, blank=True)
    secret = models.CharField(max_length=200, blank=True)

    vendor = models.CharField(max_length=10, choices=Vendor, blank=True)
    licence_confirmed_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    licence_confirmed_at = models.DateTimeField(null=True)

    requests_per_s = models.FloatField(default=100)
    usd_per_1000 = models.FloatField(default=0)
    cap_usd = models.FloatField(default=50)
    # Shared by all workers: see ledger.py.
    requests = models.BigIntegerField(default=0)
    spent_usd = models.FloatField(default=0)
    next_request_at = models.FloatField(default=0)
    turn_ends_at = models.FloatField(default=0)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("source", args=[self.pk])

    @property
    def folder(self) -> str:
        """In Django's storage."""
        return f"sources/{self.uuid}"

    @property
    def is_fetched(self) -> bool:
        return self.kind not in (Kind.UPLOAD, Kind.FOLDER, Kind.MBTILES)

    @property
    def dated(self) -> bool:
        return len(self.years) > 1 or self.kind == Kind.WAYBACK

    def zoom_for(self, lat: float) -> int:
        """The whole zoom at which a job keeps this imagery."""
        exact = self.zoom or zoom_for(self.m_per_px, lat)
        # Zoom 19 shows a roof well, so four times its pixels must bring clearly more detail.
        return min(max(math.ceil(exact - (0.4 if exact > 19 else 0.05)), MIN_ZOOM), MAX_ZOOM)

    def open(self) -> Imagery:
        """The newest imagery of each place."""
        return self.reader().newest

    def captures(self, box: Box) -> list[Capture]:
        """The dated captures that reach into the box, oldest first."""
        return self.reader().captures(box)

    def estimate(self, land: shapely.Geometry, dated: bool = False) -> estimates.Estimate:
        """What reading the land takes, or with `dated` reading all its captures. Refuses past the cap."""
        self._require_licence()
        return estimates.estimate(self, land, dated)

    def reader(self, patient: bool = True) -> reading.Reader:
        self._require_licence()
        return reading.reader_of(self, patient)

    def _require_licence(self) -> None:
        if self.vendor and not self.licence_confirmed_at:
            raise UnreadableImageryError(f"{self} is off until an admin confirms a licence for it.")


class SourceFile(models.Model):
    """One GeoTIFF of a source. Of two that overlap, the one stored first is on top."""

    source = models.ForeignKey(Source, models.CASCADE, related_name="files")
    name = models.TextField()  # in storage, on the server or on the web, where it may hold a key
    outline = LandField()
    m_per_px = models.FloatField()
    deep = models.BooleanField()
    overviews = models.BooleanField()
    year = models.PositiveSmallIntegerField(null=True)
    taken = models.DateField(null=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"File {self.pk} of source {self.source_id}"

    @classmethod
    def of(cls, file: GeoTiffFile, year: int | None, taken: date | None = None) -> "SourceFile":
        return cls(**file._asdict(), year=year, taken=taken)

    @property
    def geotiff(self) -> GeoTiffFile:
        return GeoTiffFile(self.name, self.outline, self.m_per_px, self.deep, self.overviews)


class Upload(models.Model):
    """A file on its way in. What has arrived of it lies at `path`."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="+")
    uuid = models.UUIDField(default=uuid.uuid4, unique=True)
    name = models.CharField(max_length=300)
    size = models.BigIntegerField()
    stamp = models.CharField(max_length=100, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def path(self) -> Path:
        return Path(settings.DATA_DIR, "uploads", str(self.uuid))

    @property
    def received(self) -> int:
        return self.path.stat().st_size if self.path.exists() else 0

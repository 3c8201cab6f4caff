from datetime import timedelta

import shapely
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone

from inference.geo import Tile, area_km2
from qc.accounts.models import Project, User
from qc.fields import LandField
from qc.jobs.claims import Claimable
from qc.sources.models import Source

HEARTBEAT_S = 5
BLOCK_ZOOMS = (15, 16)


class Area(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="areas")
    name = models.CharField(max_length=100)
    region = models.CharField(max_length=100, blank=True)
    priority = models.SmallIntegerField(
        default=0,
        validators=[MinValueValidator(-100), MaxValueValidator(100)],
        help_text="Higher goes first.",
    )
    land = LandField()
    # With nobody assigned, the area is in the pool.
    assignees = models.ManyToManyField(User, blank=True, related_name="areas")

    def __str__(self) -> str:
        return self.name


class Job(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="jobs")
    name = models.CharField(max_length=100)
    # Where it drafts pins from, and where roof years. A redraft has neither: it reads kept imagery.
    source = models.ForeignKey(Source, models.PROTECT, null=True, related_name="jobs")
    years_source = models.ForeignKey(Source, models.PROTECT, null=True, related_name="year_jobs")
    areas = models.ManyToManyField(Area, related_name="jobs")
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("job", args=[self.pk])


class BlockKind(models.TextChoices):
    PINS = "pins"
    YEARS = "years"
    REDRAFT = "redraft"


class OnTile(models.Model):
    """The part of one Web Mercator tile that is `land`."""

    z = models.PositiveSmallIntegerField()
    x = models.IntegerField()
    y = models.IntegerField()
    land = LandField()
    land_km2 = models.FloatField()

    class Meta:
        abstract = True

    def set_land(self, land: shapely.Geometry) -> None:
        self.land, self.land_km2 = land, area_km2(land)

    @property
    def tile(self) -> Tile:
        return Tile(self.z, self.x, self.y)


class Block(Claimable, OnTile):
    """The lands of a project's `pins` blocks never overlap. Other kinds work on the block they follow."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="blocks", db_index=False)
    job = models.ForeignKey(Job, models.CASCADE, related_name="blocks")
    area = models.ForeignKey(Area, models.CASCADE, related_name="blocks")
    kind = models.CharField(max_length=10, choices=BlockKind, default=BlockKind.PINS)
    follows = models.ForeignKey("self", models.CASCADE, null=True, related_name="followers")
    # Workers take the lowest first.
    rank = models.IntegerField(default=0)
    # The storage name of the GeoTIFF that holds the pixels the model saw, and the zoom of those pixels.
    imagery = models.CharField(max_length=200, blank=True)
    imagery_zoom = models.PositiveSmallIntegerField()
    # A small copy of it for maps that show many blocks.
    overview = models.CharField(max_length=200, blank=True)
    pin_count = models.PositiveIntegerField(default=0)
    seconds = models.FloatField(default=0)
    finished_at = models.DateTimeField(null=True)

    class Meta:
        indexes = [
            models.Index(fields=["project", "z", "x", "y"]),
            models.Index(fields=["state", "rank"]),
        ]

    def __str__(self) -> str:
        return f"Block {self.z}/{self.x}/{self.y}"


class Worker(models.Model):
    """A worker's sign of life. The SQLite transport cannot ask workers, so they write here."""

    name = models.CharField(max_length=200, primary_key=True)
    queue = models.CharField(max_length=20)  # or "scheduler"
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def alive(cls, queue: str) -> QuerySet["Worker"]:
        since = timezone.now() - timedelta(seconds=4 * HEARTBEAT_S)
        return Worker.objects.filter(seen_at__gte=since, queue=queue)

from pathlib import Path

from django.db import models
from django.urls import reverse
from django.utils import timezone

from qc.accounts.models import Project, User
from qc.exchange.formats.records import Answers
from qc.fields import LandField
from qc.jobs.claims import UNFINISHED, Claimable
from qc.jobs.models import Job
from qc.review.models import Cell
from qc.sources.models import Source
from qc.storage import local_path


class ExportedFile(models.Model):
    """What one KML file held when it left, to compare with when it comes back corrected."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="exported_files", db_index=False)
    # A digest of `pins`, written in the file's description.
    mark = models.CharField(max_length=20)
    pins = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "mark"], name="one_file_per_mark")]

    def __str__(self) -> str:
        return self.mark


class Purpose(models.TextChoices):
    DRAFTS = "drafts", "Drafts to review"
    FIELD_TAGS = "field_tags", "Field tags to train on"
    SITES = "sites", "Sites for roof age"
    PERMITS = "permits", "Reroof permits"
    CORRECTIONS = "corrections", "Corrections to an export"


class Stage(models.TextChoices):
    PREVIEW = "preview"
    READING = "reading"
    # The whole file has been read. Its pins are in cells, or wait for them.
    STORED = "stored"
    UNDONE = "undone"


class Import(Claimable):
    """`stage` says what is wanted of the import, and `state` whether a worker has got there."""

    project = models.ForeignKey(Project, models.CASCADE, related_name="imports")
    name = models.CharField(max_length=200)
    # The storage name of the uploaded file.
    file = models.CharField(max_length=200)
    created_by = models.ForeignKey(User, models.PROTECT, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.PREVIEW)
    purpose = models.CharField(max_length=12, choices=Purpose, default=Purpose.DRAFTS)
    answers = models.JSONField(default=dict)
    east_m = models.FloatField(default=0)
    north_m = models.FloatField(default=0)
    # Of field tags: the land on which every roof was tagged.
    complete = LandField(null=True)
    # Of sites: the dated imagery, and the job that drafts their years.
    source = models.ForeignKey(Source, models.SET_NULL, null=True, related_name="+")
    job = models.ForeignKey(Job, models.SET_NULL, null=True, related_name="+")
    row_count = models.PositiveIntegerField(default=0)
    skipped_count = models.PositiveIntegerField(default=0)
    # Of corrections: each is [where, reason].
    clashes = models.JSONField(default=list)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("import", args=[self.pk])

    @property
    def path(self) -> Path:
        return local_path(self.file)

    @property
    def given(self) -> Answers:
        return Answers(**self.answers)

    @property
    def busy(self) -> bool:
        return self.stage != Stage.PREVIEW and self.state in UNFINISHED


class Waiting(models.Model):
    """An import's rows on one tile, until there are cells to file them in."""

    imported = models.ForeignKey(Import, models.CASCADE, related_name="waiting")
    x = models.IntegerField()
    y = models.IntegerField()
    # Each is [lon, lat, name, attributes].
    rows = models.JSONField()
    row_count = models.PositiveIntegerField()
    # Set when some of them wait only for a contractor to let go of a cell.
    retry_at = models.DateTimeField(null=True, db_index=True)

    class Meta:
        indexes = [models.Index(fields=["x", "y", "imported"])]

    def __str__(self) -> str:
        return f"{self.row_count} rows of {self.imported}"


class Filing(models.Model):
    """What an import did to one cell, with all that undoing it takes."""

    imported = models.ForeignKey(Import, models.CASCADE, related_name="filings")
    cell = models.ForeignKey(Cell, models.CASCADE, related_name="filings")
    at = models.DateTimeField(default=timezone.now)
    # The ids of the pins that it made.
    pins = models.JSONField(default=list)
    pin_count = models.PositiveIntegerField(default=0)
    # The drafts that gave way to them. Each is [id, lon, lat, confidence].
    displaced = models.JSONField(default=list)
    # By id, the earlier name and attributes of pins that were on an imported roof already.
    renamed = models.JSONField(default=dict)
    # Of corrections: each is [action, pin id, after], and takes one edit back.
    inverse = models.JSONField(default=list)
    # The earlier values of the fields that it changed in the cell's review.
    review = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"{self.imported} in {self.cell}"

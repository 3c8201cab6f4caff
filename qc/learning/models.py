from django.db import models
from django.db.models import Q
from django.urls import reverse

from qc.accounts.models import Project, User
from qc.jobs.claims import RETRYABLE, UNFINISHED, Claimable
from qc.jobs.models import Area, Block
from qc.review.models import Cell, ReviewKind

KIND_NAMES: dict[str, str] = {ReviewKind.PINS: "Rooftops", ReviewKind.YEARS: "Roof years"}
SHIPPED = "Shipped model"


class OfKind(models.Model):
    """Rooftops and roof years are learnt apart from each other."""

    project = models.ForeignKey(Project, models.CASCADE)
    kind = models.CharField(max_length=5, choices=ReviewKind)

    class Meta:
        abstract = True


class Record(OfKind):
    # Null for what the project did by itself.
    created_by = models.ForeignKey(User, models.PROTECT, null=True, related_name="+")
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True
        ordering = ["-pk"]


class Split(models.TextChoices):
    TRAIN = "train", "Training"
    VAL = "val", "Validation"
    TEST = "test"
    DIVIDED = "divided", "Divided by cell"


class Placement(OfKind):
    """The split of an area, or of one cell of a divided area. It never changes."""

    area = models.ForeignKey(Area, models.CASCADE, related_name="+")
    cell = models.ForeignKey(Cell, models.CASCADE, null=True, related_name="+")
    split = models.CharField(max_length=7, choices=Split)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["area", "kind"], condition=Q(cell=None), name="one_area_split"),
            models.UniqueConstraint(fields=["cell", "kind"], name="one_cell_split"),
        ]

    def __str__(self) -> str:
        return f"{self.cell or self.area}: {self.split}"


class LabelSet(Record):
    # The storage name of its cells: see labels/cells.py.
    file = models.CharField(max_length=200)
    # For each split: cells, roofs, negatives, empty cells and borrowed cells.
    counts = models.JSONField()

    def __str__(self) -> str:
        return f"Label set {self.pk}"


class Model(Record):
    """Wherever a model may be null, that stands for the shipped one."""

    name = models.CharField(max_length=100)
    parent = models.ForeignKey("self", models.CASCADE, null=True, related_name="+")
    # An uploaded model has none.
    label_set = models.ForeignKey(LabelSet, models.CASCADE, null=True, related_name="+")
    # In storage, with the names of the files in it.
    folder = models.CharField(max_length=200)
    files = models.JSONField()
    # Its model.json.
    info = models.JSONField()
    # False until a worker has checked an uploaded model's weights.
    ready = models.BooleanField(default=True)

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("model", args=[self.pk])


class Loop(OfKind):
    """Which model drafts in a project, and whether it improves by itself."""

    active = models.ForeignKey(Model, models.SET_NULL, null=True, related_name="+")
    # It trains after this many newly approved cells. At 0 it waits to be told.
    every_cells = models.PositiveIntegerField(default=0)
    # When it last found too few labels, so that it looks again only after another approval.
    short_at = models.DateTimeField(null=True)
    # Other projects whose labels an admin lets it train on.
    lenders = models.ManyToManyField(Project, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["project", "kind"], name="one_loop_of_a_kind")]

    def __str__(self) -> str:
        return KIND_NAMES[self.kind]

    @classmethod
    def of(cls, project_id: int, kind: str) -> "Loop":
        return cls.objects.get_or_create(project_id=project_id, kind=kind)[0]

    @classmethod
    def locked(cls, project_id: int, kind: str) -> "Loop":
        """Whatever places cells, starts a run or changes the active model takes its turn here."""
        return cls.objects.select_for_update().get(pk=cls.of(project_id, kind).pk)


class TrainingRun(Claimable, Record):
    """Trains a model and compares it with the active one, or only compares a model that exists."""

    trains = models.BooleanField(default=True)
    parent = models.ForeignKey(Model, models.CASCADE, null=True, related_name="+")
    label_set = models.ForeignKey(LabelSet, models.CASCADE, null=True, related_name="+")
    model = models.ForeignKey(Model, models.SET_NULL, null=True, related_name="runs")
    # Null leaves it to the trainer.
    steps = models.PositiveIntegerField(null=True)
    done = models.FloatField(default=0)
    # Each point is [step, loss].
    curve = models.JSONField(default=list)
    log = models.TextField(blank=True)
    cpu_seconds = models.FloatField(default=0)

    class Meta(Record.Meta):
        constraints = [
            models.UniqueConstraint(
                fields=["project", "kind"],
                condition=Q(trains=True, state__in=UNFINISHED),
                name="one_training_at_a_time",
            )
        ]

    def __str__(self) -> str:
        return f"{'Training' if self.trains else 'Comparison'} {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("training-run", args=[self.pk])

    @property
    def is_unfinished(self) -> bool:
        return self.state in UNFINISHED

    @property
    def can_resume(self) -> bool:
        return self.state in RETRYABLE and (self.trains or self.model_id is not None)


class Comparison(models.Model):
    model = models.ForeignKey(Model, models.CASCADE, related_name="comparisons")
    against = models.ForeignKey(Model, models.CASCADE, null=True, related_name="+")
    label_set = models.ForeignKey(LabelSet, models.CASCADE, related_name="+")
    # See comparing.py. The first row is for all regions together.
    scores = models.JSONField()
    # Why the model counts as worse. Empty if it does not.
    objection = models.TextField(blank=True)
    # Places to show side by side.
    mistakes = models.JSONField()

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return f"{self.model} against {self.against or SHIPPED}"


class Promotion(Record):
    model = models.ForeignKey(Model, models.CASCADE, null=True, related_name="promotions")
    previous = models.ForeignKey(Model, models.CASCADE, null=True, related_name="+")
    is_rollback = models.BooleanField(default=False)
    # What stood against it, and the reason for which someone went ahead all the same.
    objection = models.TextField(blank=True)
    override = models.CharField(max_length=500, blank=True)

    def __str__(self) -> str:
        return f"{self.model or SHIPPED} replaced {self.previous or SHIPPED}"


class Survey(models.Model):
    """What a block looked like when it was drafted. Only an area's first blocks in a job have one."""

    block = models.OneToOneField(Block, models.CASCADE, primary_key=True, related_name="+")
    # Of the model that drafted it last, as in Cell.
    model_id = models.IntegerField(null=True)
    # An inference.rooftops.looks.Look.
    look = models.JSONField(null=True)
    # Its most instructive cells, each as [review id, worth, *traits].
    candidates = models.JSONField()

    def __str__(self) -> str:
        return f"Survey of {self.block}"

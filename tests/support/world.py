"""A project with one of everything that a URL can name."""

from datetime import timedelta

from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.urls import get_resolver, reverse
from django.utils import timezone

from inference.geo import Tile
from inference.model_files import SWEEP_PICTURE_FILE
from qc.accounts.models import Invite, Token
from qc.exchange.models import Import
from qc.learning.labels.cells import store_cells
from qc.learning.models import LabelSet, TrainingRun
from qc.review.models import Edit
from qc.roof_years.models import KeptCapture
from qc.sources.models import Upload
from tests.support.factories import member
from tests.support.learning import approved_town, copied_model, town
from tests.support.reviewing import Reviewer
from tests.support.years import HOUSES, with_years


def routes(patterns=None):
    """Every URL pattern of the app."""
    for pattern in get_resolver().url_patterns if patterns is None else patterns:
        yield from routes(pattern.url_patterns) if hasattr(pattern, "url_patterns") else [pattern]


class World:
    def __init__(self, project, ops, contractor, client_of):
        self.project, self.ops, self.client_of, self.towns = project, ops, client_of, 0
        [pin] = with_years(project, {HOUSES[0]: ("reroofed/2016/2018", 0.9)})
        Reviewer(client_of(contractor), project).accept_everything()
        review = pin.cell.reviews.get(kind="pins")
        clash = Edit.objects.create(
            review=review, user=contractor, action="delete", named_pin=pin.pk, applied=False
        )
        self.ids = {
            "project_id": project.pk,
            "area_id": pin.cell.area_id,
            "job_id": pin.cell.block.job_id,
            "source_id": project.sources.get().pk,
            "cell_id": pin.cell_id,
            "review_id": review.pk,
            "pin_id": pin.pk,
            "edit_id": clash.pk,
            "user_id": contractor.pk,
            "capture_id": KeptCapture.objects.first().pk,
            "token_id": Token.issue(user=contractor, name="script")[0].pk,
            **Tile.at(*HOUSES[0], 18)._asdict(),
            **self._add_records(),
        }

    def grow(self):
        """More of all that pages list."""
        for _ in range(3):
            self.towns += 2
            approved_town(self.project, self.ops, self.towns, side=4, region=f"Region {self.towns}")
            town(self.project, self.towns + 1, side=4)
            person = member(self.project, f"person{self.towns}", "contractor")
            Reviewer(self.client_of(person), self.project).accept_everything()
            self._add_records()

    def url(self, route):
        return reverse(route.name, kwargs={name: self.ids[name] for name in route.pattern.converters})

    def _add_records(self):
        project, mine = self.project, {"project": self.project, "created_by": self.ops}
        file = default_storage.save("pins.csv", ContentFile(b"lon,lat\n36.8,-1.3\n"))
        invite, secret = Invite.issue(
            project=project, role="ops", expires_at=timezone.now() + timedelta(days=1)
        )
        model = copied_model(project)
        model.files.append(SWEEP_PICTURE_FILE)
        model.save()
        default_storage.save(f"{model.folder}/{SWEEP_PICTURE_FILE}", ContentFile(b""))
        return {
            "invite_id": invite.pk,
            "secret": secret,
            "upload_id": Upload.objects.create(project=project, name="a.tif", size=1).pk,
            "import_id": Import.objects.create(name="pins.csv", file=file, state="done", **mine).pk,
            "model_id": model.pk,
            "run_id": TrainingRun.objects.create(kind="pins", state="failed", **mine).pk,
            "label_set_id": LabelSet.objects.create(
                kind="pins", file=store_cells(project.pk, []), counts={}, **mine
            ).pk,
        }

"""Carries out one run. Each step is skipped if an earlier attempt finished it."""

import logging
import shutil
from collections import Counter

from django.conf import settings
from django.db import DatabaseError, transaction
from django.utils import timezone

from inference.errors import RoofpinError
from qc.jobs.claims import WorkState
from qc.jobs.finishing import ClaimLostError
from qc.learning.automatic import follow_through
from qc.learning.comparing import SCORE_NAMES, objection, score_rows
from qc.learning.labels.cells import LabelledCell, cells_of
from qc.learning.labels.choosing import cells_for_a_run
from qc.learning.labels.freezing import freeze
from qc.learning.labels.scenes import scenes_of, write_scenes
from qc.learning.labels.splits import TooFewLabelsError
from qc.learning.models import KIND_NAMES, Comparison, Model, Split, TrainingRun
from qc.learning.stored_models import active_model, delete_files, folder_of, store_folder
from qc.learning.worker.journal import Journal, WorkerStoppingError
from qc.learning.worker.trade import trade_of
from qc.learning.worker.workshops import clear_workshops, workshop_of

log = logging.getLogger(__name__)


def carry_out(run: TrainingRun) -> None:
    try:
        with run.renewing():
            Attempt(run).complete()
    except ClaimLostError:
        pass
    except WorkerStoppingError:
        run.if_held().update(state=WorkState.PENDING, attempts=0, due_at=timezone.now())
    except RoofpinError as error:
        run.fail(
            str(error).replace(f"{workshop_of(run)}/", "").replace(f"{settings.DATA_DIR}/", ""),
            may_pass=False,
        )
    except Exception as error:  # One bad run must hold up no other.
        log.exception("%s failed", run)
        run.fail(f"{type(error).__name__}: {error}", may_pass=isinstance(error, DatabaseError | OSError))
    clear_workshops()


class Attempt:
    def __init__(self, run: TrainingRun) -> None:
        self.run, self.journal = run, Journal(run)
        self.journal.say("Carrying on after a break" if run.log else "Started")
        self.trade = trade_of(run.kind)
        self.scenes, self.out = workshop_of(run) / "scenes", workshop_of(run) / "model"

    def complete(self) -> None:
        run = self.run
        if run.model and not run.model.ready:
            self._prepare(run.model)
        cells = self._lay_out_labels()
        model = run.model or self._train()
        comparison = self._compare(model, cells) if cells else None
        with transaction.atomic():
            self.journal.save()
            if comparison:
                comparison.save()
            if run.created_by_id is None:
                self.journal.say(follow_through(model))
            self.journal.save(state=WorkState.DONE, done=1, error="")

    def _prepare(self, model: Model) -> None:
        self.journal.say("Checking the uploaded weights")
        shutil.rmtree(self.out, ignore_errors=True)
        shutil.copytree(folder_of(model, model.kind), self.out)
        uploaded = Model(folder=model.folder, files=model.files)
        try:
            self.trade.prepare(self.out, model.project_id)
        except RoofpinError:
            model.delete()
            delete_files(uploaded)
            raise
        store_folder(model, self.out)
        model.ready = True
        model.save()
        delete_files(uploaded)

    def _lay_out_labels(self) -> list[LabelledCell]:
        run = self.run
        try:
            run.label_set = run.label_set or freeze(run.project_id, run.kind, run.created_by)
        except TooFewLabelsError:
            if run.trains:
                raise
            self.journal.say("Too few cells are approved to compare it with the active model.")
            return []
        self.journal.save(label_set=run.label_set)
        cells = cells_for_a_run(cells_of(run.label_set))
        for split, counts in run.label_set.counts.items():
            used = [cell for cell in cells if cell.split == split]
            self.journal.say(
                f"{run.label_set}, {Split(split).label.lower()}: using {len(used)} "
                f"of {counts['cells']} cells, with {sum(cell.roofs for cell in used)} roofs"
            )
        shutil.rmtree(self.scenes, ignore_errors=True)
        write_scenes(cells, self.scenes)
        return cells

    def _train(self) -> Model:
        run = self.run
        self.journal.say(f"Fine-tuning {run.parent or 'the shipped model'}")
        parent = folder_of(run.parent, run.kind)
        self.trade.train(self.scenes, parent, run.steps, self.out, self.journal.on_progress)
        alike = {"project_id": run.project_id, "kind": run.kind}
        name = f"{KIND_NAMES[run.kind]} {Model.objects.filter(**alike).count() + 1}"
        model = Model(
            **alike, name=name, parent=run.parent, label_set=run.label_set, created_by=run.created_by
        )
        store_folder(model, self.out)
        try:
            with transaction.atomic():
                model.save()
                self.journal.save(model=model)
        except ClaimLostError:
            delete_files(model)
            raise
        return model

    def _compare(self, model: Model, cells: list[LabelledCell]) -> Comparison:
        kind, active = model.kind, active_model(model.project_id, model.kind)
        self.journal.say(f"Comparing {model} with {active or 'the shipped model'} on the test cells")
        tests = [cell for cell in cells if cell.split == Split.TEST]
        scenes = {self.scenes / folder: members for folder, members in scenes_of(tests).items()}
        plots, mistakes = self.trade.compare(folder_of(active, kind), folder_of(model, kind), scenes)
        opened: Counter[str] = Counter()
        for cell in tests:
            opened[cell.region] += cell.roofs * cell.opened
        scores = score_rows(kind, plots, opened)
        old, new, against_it = scores[0]["old"], scores[0]["new"], objection(kind, scores)
        self.journal.say(
            against_it or f"{SCORE_NAMES[kind]} goes from {old['value']:.3f} to {new['value']:.3f}."
        )
        found = {"scores": scores, "objection": against_it, "mistakes": mistakes}
        return Comparison(model=model, against=active, label_set=self.run.label_set, **found)

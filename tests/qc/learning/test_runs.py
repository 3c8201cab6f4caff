"""Runs, shown on roof years, whose model is the quicker to train."""

from unittest import mock

import pytest
from django.utils import timezone

from qc.drafting.tasks import draft_blocks
from qc.jobs.workers import stopping
from qc.learning import runs
from qc.learning.automatic import start_due_runs
from qc.learning.models import LabelSet, Model, TrainingRun
from qc.learning.stored_models import active_model
from qc.learning.worker import roof_years
from qc.learning.worker.journal import Journal
from qc.learning.worker.workshops import workshop_of
from qc.roof_years.models import RoofYear
from tests.support.factories import spot
from tests.support.learning import approve_reviews, work
from tests.support.years import HOUSES, UNCHANGED, with_years

# 40 in the north-west cell, which so becomes the one that trains, and 25 in each of the others.
FILLER = [spot(0.02 + n / 60, 0.45) for n in range(28)] + [
    spot(east + n / 60, south) for east, south in ((0.52, 0.2), (0.02, 0.7), (0.52, 0.7)) for n in range(25)
]


@pytest.fixture
def pins(project, ops):
    """The model took the first house for unchanged, and a person corrected that. One cell is untouched."""
    pins = with_years(project, dict.fromkeys(HOUSES + FILLER, (UNCHANGED, 0.98)))
    reviews = project.reviews.filter(kind="years").exclude(cell=pins[-1].cell)
    RoofYear.objects.filter(pin__cell__reviews__in=reviews).update(answer=UNCHANGED)
    RoofYear.objects.filter(pin=pins[0]).update(answer="reroofed/2016/2018")
    approve_reviews(reviews, ops)
    return pins


@pytest.fixture
def run(pins, post, api):
    return TrainingRun.objects.get(pk=post(f"{api}/training-runs/", kind="years", steps=2).json()["id"])


def at_first_step(interrupt):
    def on_progress(journal, progress):
        if progress.step == 1:
            interrupt()
        report(journal, progress)

    report = Journal.on_progress
    return mock.patch.object(Journal, "on_progress", on_progress)


def test_a_confirmed_year_reaches_the_roof_age_trainer(pins, run, ops, client_of):
    with mock.patch.object(roof_years, "train_age_model", wraps=roof_years.train_age_model) as trainer:
        run = work()
    [reroof] = [example for example in trainer.call_args.args[0] if example.label == "reroof"]
    assert (reroof.name, reroof.is_new) == (str(pins[0].pk), [False, True, True])
    assert (run.state, run.model.info["roofs"]) == ("done", {"same": 39, "reroof": 1})
    assert "new accuracy" in client_of(ops).get(run.model.get_absolute_url()).text.lower()
    assert not workshop_of(run).exists()


def test_a_cancelled_run_resumes_from_its_checkpoint(run, post):
    with at_first_step(lambda: runs.cancel(run)):
        assert work().state == "cancelled"
    assert not Model.objects.exists()
    assert post(f"/api/training-runs/{run.pk}/resume/").status_code == 200
    run = work()
    assert (run.state, LabelSet.objects.count()) == ("done", 1)
    assert "Resuming from step 1" in run.log


def test_a_run_whose_worker_died_is_taken_up_once_its_claim_lapses(run):
    with at_first_step(mock.Mock(side_effect=SystemExit)), pytest.raises(SystemExit):
        work()
    assert (work().state, work().attempts) == ("running", 1)
    TrainingRun.objects.update(due_at=timezone.now())
    run = work()
    assert run.state == "done"
    assert "Resuming from step 1" in run.log


def test_a_worker_that_is_told_to_stop_hands_its_run_back(run, request):
    request.addfinalizer(stopping.clear)
    with at_first_step(stopping.set):
        assert work().state == "pending"


def test_a_fault_is_shown_and_can_be_resumed(run):
    with mock.patch.object(roof_years, "train_age_model", side_effect=MemoryError("no room")):
        run = work()
    assert (run.state, run.error, run.can_resume) == ("failed", "MemoryError: no room", True)


def test_only_one_training_of_a_kind_goes_on_at_a_time(run, post, api):
    assert "under way" in post(f"{api}/training-runs/", kind="years").json()["detail"]


def test_a_project_can_train_promote_and_redraft_by_itself(project, pins, post, api):
    post(f"{api}/loop/", kind="years", every_cells=4)
    start_due_runs()
    assert not TrainingRun.objects.exists()
    post(f"{api}/loop/", kind="years", every_cells=3)
    start_due_runs()
    with mock.patch("qc.learning.worker.running.objection", return_value=""):
        run = work(steps=1)
    draft_blocks()
    assert active_model(project.pk, "years") == run.model
    assert set(RoofYear.objects.filter(model_id=run.model_id)) == set(RoofYear.objects.filter(answer=""))
    assert work() == run


def test_a_project_never_promotes_a_worse_model_by_itself(project, pins, post, api):
    post(f"{api}/loop/", kind="years", every_cells=1)
    start_due_runs()
    with mock.patch("qc.learning.worker.running.objection", return_value="Accuracy falls."):
        assert "Not promoted. Accuracy falls." in work(steps=1).log
    assert active_model(project.pk, "years") is None

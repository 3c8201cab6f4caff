from datetime import timedelta

from django.utils import timezone

from qc.jobs.models import Block, Job, Worker
from tests.support.factories import drafted


def test_the_status_page_tells_live_workers_from_dead_ones(admin, client_of):
    Worker.objects.create(name="drafting-1@here", queue="drafting", seen_at=timezone.now())
    Worker.objects.create(
        name="training-2@here", queue="training", seen_at=timezone.now() - timedelta(minutes=1)
    )
    page = client_of(admin).get("/status/").text
    assert "drafting-1@here" in page
    assert "training-2@here" not in page
    assert "scheduler is not running" in page


def test_a_job_is_stuck_once_nothing_has_finished_for_five_minutes(admin, project, client_of):
    job = drafted(project).job
    Block.objects.update(state="pending")
    assert not client_of(admin).get("/status/").context["stuck_jobs"]
    Job.objects.update(created_at=timezone.now() - timedelta(minutes=6))
    assert list(client_of(admin).get("/status/").context["stuck_jobs"]) == [job]

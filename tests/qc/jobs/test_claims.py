import pytest
from django.utils import timezone

from qc.jobs.claims import MAX_ATTEMPTS
from qc.jobs.finishing import ClaimLostError, finishing
from qc.jobs.models import Block
from qc.jobs.planning import Place
from qc.jobs.submitting import Order, cancel, submit
from tests.support.factories import TILE


@pytest.fixture
def job(project, source):
    return submit(project, None, Order("Job", [Place("Village", TILE.box.polygon)], source))


def claim():
    return Block.claim_first(Block.objects.all())


def let_time_pass():
    Block.objects.update(due_at=timezone.now())


def test_a_block_is_claimed_by_one_worker_at_a_time(job):
    assert claim() is not None
    assert claim() is None


def test_a_silent_worker_loses_its_block_and_cannot_finish_it(job):
    first = claim()
    let_time_pass()
    assert claim() == first
    with pytest.raises(ClaimLostError), finishing(first):
        pass


def test_a_cancelled_block_cannot_be_finished(job):
    block = claim()
    cancel(job)
    with pytest.raises(ClaimLostError), finishing(block):
        pass


def test_a_passing_fault_is_tried_again_after_a_pause(job):
    claim().fail("Timed out.", may_pass=True)
    assert claim() is None
    let_time_pass()
    assert claim().attempts == 2


def test_a_block_that_kills_every_worker_fails_in_the_end(job):
    for _ in range(MAX_ATTEMPTS):
        assert claim()
        let_time_pass()
    assert claim() is None
    assert "died" in job.blocks.get(state="failed").error

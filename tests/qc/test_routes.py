"""Every route at once: who may use it, what it costs, and that no input makes it fail."""

import contextlib

import pytest
import schemathesis
from django.core.signals import request_finished, request_started
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections, connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from qc.accounts.models import Token
from tests.support.world import World, routes

ADMINS = {"admin"}
OPS = ADMINS | {"ops"}
MEMBERS = OPS | {"contractor", "teammate"}
ACCOUNTS = MEMBERS | {"outsider"}
ANYONE = ACCOUNTS | {"nobody"}

RULES = [
    (ANYONE, "healthz login join"),
    (ACCOUNTS, "home logout account password api-projects api-schema offline-worker"),
    # Their own token, and a cell that they have held.
    ({"contractor"}, "revoke-token api-review"),
    (ADMINS, "people person reset-password withdraw-invite status"),
    (
        MEMBERS,
        """dashboard review review-years api-leases api-edits api-submissions api-kept-tile
        api-cell-picture api-cell-small-picture api-capture-picture""",
    ),
    (
        OPS,
        """project-settings
        sources new-source source api-sources api-source api-source-search api-source-tile
        api-uploads api-upload
        jobs new-job job api-jobs api-job api-job-estimate api-job-blocks api-job-pins api-job-cancel
        api-job-retry
        area assign-areas approvals approve clashes dismiss-clash find-pin pin work draw-sample approve-rest
        review-approval api-progress api-progress-map api-pay api-areas api-area api-approvals api-clashes
        api-draw-sample api-approve-rest api-reopen-person api-approval api-approve api-return api-reopen
        api-withdraw api-fixes api-settle-clash api-pin-history api-pin-filmstrip
        export api-export api-export-summary api-read-areas
        imports import api-imports api-import api-import-preview api-import-skipped api-import-store
        api-import-undo
        models year-models model training-run api-loop api-corrections api-label-sets api-label-set-file
        api-train api-training-run api-training-cancel api-training-resume api-redraft api-models api-model
        api-model-file api-model-sweep api-model-compare api-model-promote api-model-roll-back""",
    ),
]
ALLOWED = {name: people for people, names in RULES for name in names.split()}


@pytest.fixture
def world(project, ops, contractor, client_of):
    return World(project, ops, contractor, client_of)


@contextlib.contextmanager
def undone():
    with transaction.atomic():
        yield
        transaction.set_rollback(True)


def answers(client, url):
    """The status of each method, with a login page counted as 401."""
    for method in ("GET", "POST", "PUT", "PATCH", "DELETE"):
        cookies = client.cookies.copy()
        with undone():
            response = client.generic(method, url, "{}", "application/json")
        client.cookies = cookies
        yield 401 if response.get("Location", "").startswith("/login/?next") else response.status_code


def test_every_route_has_a_rule():
    assert sorted(route.name for route in routes()) == sorted(ALLOWED)


def test_each_route_admits_exactly_those_whom_its_rule_names(world, admin, teammate, outsider, request):
    clients = {name: world.client_of(request.getfixturevalue(name)) for name in ACCOUNTS} | {
        "nobody": Client()
    }
    wrong = {}
    for route in routes():
        for person, client in clients.items():
            statuses = set(answers(client, world.url(route)))
            # Someone outside a project must not even learn that a thing exists.
            refusals = (
                {404, 405} if person == "outsider" and ALLOWED[route.name] >= OPS else {401, 403, 404, 405}
            )
            if bool(statuses - refusals) != (person in ALLOWED[route.name]):
                wrong[route.name, person] = statuses
    assert wrong == {}


def test_no_pages_query_count_grows_with_the_data(world, admin):
    def counts():
        for route in routes():
            with CaptureQueriesContext(connection) as queries:
                client.get(world.url(route)).getvalue()
            yield route.name, len(queries)

    client = world.client_of(admin)
    world.grow()
    before = dict(counts())
    world.grow()
    # An export reads one area at a time, to bound its memory.
    assert [name for name, count in counts() if count > before[name]] == ["api-export"]


@pytest.fixture
def schema(world, admin):
    headers = {"Authorization": f"Token {Token.issue(user=admin, name='script')[1]}"}
    # As Django's own test client does, so that requests leave the test's transaction open.
    for signal in (request_started, request_finished):
        signal.disconnect(close_old_connections)
    yield schemathesis.openapi.from_wsgi("/api/schema/", get_wsgi_application(), headers=headers), headers
    for signal in (request_started, request_finished):
        signal.connect(close_old_connections)


def test_schemathesis_finds_no_server_error(world, schema):
    (api, headers), failures, statuses = schema, {}, set()
    for operation in (result.ok() for result in api.get_all_operations()):

        @settings(max_examples=12, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
        @given(st.one_of(operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode))
        def send(case):
            case.path_parameters = {name: str(world.ids[name]) for name in case.path_parameters or {}}
            if isinstance(case.body, dict) and "url" in case.body:
                case.body["url"] = "unset"  # A made-up address must not be fetched.
            with undone():
                statuses.add(status := case.call(headers=headers).status_code)
            if status >= 500:
                failures[case.operation.label] = (case.query, case.body)

        send()
    assert failures == {}
    assert statuses >= {200, 400}

import re
from datetime import timedelta

from django.utils import timezone

from qc.accounts.invites import first_admin_path
from qc.accounts.models import Invite, Token, User
from tests.support.factories import drafted

NEW_ACCOUNT = {"username": "newcomer", "password1": "tin-roof-rusted", "password2": "tin-roof-rusted"}


def secret_in(response):
    return re.search(r'id="secret" readonly value="([^"]+)"', response.text)[1]


def test_the_first_link_makes_an_admin_and_no_more_are_offered(db, client):
    client.post(first_admin_path(), NEW_ACCOUNT)
    assert User.objects.get().is_superuser
    assert first_admin_path() is None


def test_an_invite_gives_its_role_and_works_once(admin, project, client_of, client):
    link = secret_in(client_of(admin).post("/people/", {"role": "contractor", "project": project.pk}))
    client.post(link, NEW_ACCOUNT)
    assert User.objects.get(username="newcomer").role_in(project.pk) == "contractor"
    assert client.get(link).status_code == 404


def test_an_old_invite_is_refused(db, client):
    link = first_admin_path()
    Invite.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert client.post(link, NEW_ACCOUNT).status_code == 404
    assert not User.objects.exists()


def test_a_reset_link_sets_a_new_password(admin, contractor, client_of, client):
    link = secret_in(client_of(admin).post(f"/people/{contractor.pk}/reset/"))
    client.post(link, {"new_password1": "tin-roof-rusted", "new_password2": "tin-roof-rusted"})
    contractor.refresh_from_db()
    assert contractor.check_password("tin-roof-rusted")


def test_an_admin_changes_a_role(admin, project, contractor, client_of):
    client_of(admin).post(f"/people/{contractor.pk}/", {"is_active": "on", f"project_{project.pk}": "ops"})
    assert contractor.memberships.get().role == "ops"


def test_deactivating_ends_logins_tokens_and_assignments(admin, project, contractor, client_of, client):
    session, (_, secret) = client_of(contractor), Token.issue(user=contractor, name="script")
    drafted(project).area.assignees.add(contractor)
    client_of(admin).post(f"/people/{contractor.pk}/", {f"project_{project.pk}": "contractor"})
    assert session.get("/api/projects/").status_code == 401
    assert client.get("/api/projects/", headers={"Authorization": f"Token {secret}"}).status_code == 401
    assert not contractor.areas.exists()


def test_the_only_admin_cannot_step_down(admin, client_of):
    assert "only admin" in client_of(admin).post(f"/people/{admin.pk}/", {"is_active": "on"}).text
    assert User.objects.get().is_superuser


def test_a_token_works_until_it_is_revoked(contractor, outsider, client_of, client):
    session = client_of(contractor)
    headers = {"Authorization": f"Token {secret_in(session.post('/account/', {'name': 'script'}))}"}
    assert [each["name"] for each in client.get("/api/projects/", headers=headers).json()] == ["Mini-grids"]
    session.post(f"/account/tokens/{Token.objects.get().pk}/revoke/")
    assert client.get("/api/projects/", headers=headers).status_code == 401


def test_ten_wrong_passwords_lock_that_name_only(contractor, teammate, client):
    for _ in range(10):
        client.post("/login/", {"username": "contractor", "password": "guess"})
    assert client.post("/login/", {"username": "contractor", "password": "password"}).status_code == 429
    assert client.post("/login/", {"username": "teammate", "password": "password"}).status_code == 302


def test_solar_thresholds_cannot_overlap(ops, project, client_of):
    fields = {"name": "x", "check_percent": 5, "permit_radius_m": 25}
    ages = {"new_roof_max_years": 30, "old_roof_min_years": 25}
    assert "must be older" in client_of(ops).post(f"/projects/{project.pk}/settings/", fields | ages).text

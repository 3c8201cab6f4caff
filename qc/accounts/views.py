"""Pages about one's own projects and account."""

from django.contrib import messages
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from qc.accounts import invites
from qc.accounts.access import for_ops, projects_of, require_admin, user_of
from qc.accounts.forms import JoinForm, NewProjectForm, ProjectForm, TokenForm
from qc.accounts.models import Project, Token, User, digest_of

log_in = LoginView.as_view(template_name="accounts/login.html", extra_context={"accounts": User.objects})


def home(request: HttpRequest) -> HttpResponse:
    form = NewProjectForm(request.POST or None)
    if request.method == "POST":
        require_admin(request)
        if form.is_valid():
            return redirect("dashboard", form.save().pk)
    return render(request, "accounts/home.html", {"projects": projects_of(user_of(request)), "form": form})


def project_settings(request: HttpRequest, project_id: int) -> HttpResponse:
    project = for_ops(request, Project, project_id)
    form = ProjectForm(request.POST or None, instance=project)
    if form.is_valid():
        form.save()
        messages.success(request, "Settings saved.")
        return redirect("project-settings", project.pk)
    members = project.memberships.select_related("user").order_by("role", "user__username")
    return render(request, "accounts/settings.html", {"project": project, "form": form, "members": members})


def account(request: HttpRequest) -> HttpResponse:
    user, form, secret = user_of(request), TokenForm(request.POST or None), None
    if form.is_valid():
        _, secret = Token.issue(user=user, **form.cleaned_data)
        form = TokenForm()
    context = {"tokens": user.tokens.all(), "form": form, "secret": secret}
    return render(request, "accounts/account.html", context)


@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    get_object_or_404(user_of(request).tokens, pk=token_id).delete()
    messages.success(request, "Token revoked.")
    return redirect("account")


@login_not_required
@transaction.atomic
def join(request: HttpRequest, secret: str) -> HttpResponse:
    invite = invites.open_invites().select_for_update(of=["self"]).filter(digest=digest_of(secret)).first()
    if invite is None:
        return render(request, "accounts/join.html", status=404)
    form = (
        SetPasswordForm(invite.user, request.POST or None) if invite.user else JoinForm(request.POST or None)
    )
    if not form.is_valid():
        return render(request, "accounts/join.html", {"invite": invite, "form": form})
    user = form.save()
    invites.accept(invite, user)
    login(request, user, backend="django.contrib.auth.backends.ModelBackend")
    return redirect("home")

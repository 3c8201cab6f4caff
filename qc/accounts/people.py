"""The admin's pages about people."""

from axes.utils import reset as unlock
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from qc.accounts.access import require_admin
from qc.accounts.forms import InviteForm, PersonForm
from qc.accounts.invites import invite_path, open_invites
from qc.accounts.models import Invite, User


def people(request: HttpRequest) -> HttpResponse:
    require_admin(request)
    form = InviteForm(request.POST or None)
    context = {
        "link": request.build_absolute_uri(invite_path(**form.cleaned_data)) if form.is_valid() else None,
        "form": form,
        "people": User.objects.prefetch_related("memberships__project").order_by("-is_active", "username"),
        "invites": open_invites(),
    }
    return render(request, "accounts/people.html", context)


@transaction.atomic
def person(request: HttpRequest, user_id: int) -> HttpResponse:
    require_admin(request)
    user = get_object_or_404(User, pk=user_id)
    form = PersonForm(request.POST if request.method == "POST" else None, instance=user)
    if form.is_valid():
        form.save()
        messages.success(request, f"{user} saved.")
        return redirect("people")
    return render(request, "accounts/person.html", {"person": user, "form": form})


@require_POST
def reset_password(request: HttpRequest, user_id: int) -> HttpResponse:
    require_admin(request)
    user = get_object_or_404(User, pk=user_id)
    user.resets.all().delete()
    unlock(username=user.username)
    link = request.build_absolute_uri(invite_path(user=user))
    context = {"person": user, "form": PersonForm(instance=user), "link": link}
    return render(request, "accounts/person.html", context)


@require_POST
def withdraw_invite(request: HttpRequest, invite_id: int) -> HttpResponse:
    require_admin(request)
    get_object_or_404(Invite, pk=invite_id).delete()
    return redirect("people")

from typing import Any

from django import forms
from django.contrib.auth.forms import UserCreationForm

from qc.accounts.models import Membership, Project, Role, Token, User


class JoinForm(UserCreationForm[User]):
    class Meta:
        model = User
        fields = ["username"]
        help_texts = {"username": "It stands beside your work. Letters, digits and @ . + - _ only."}


class NewProjectForm(forms.ModelForm[Project]):
    class Meta:
        model = Project
        fields = ["name"]


class ProjectForm(forms.ModelForm[Project]):
    class Meta:
        model = Project
        fields = [
            "name",
            "instructions",
            "one_person",
            "check_percent",
            "new_roof_max_years",
            "old_roof_min_years",
            "permit_radius_m",
        ]

    def clean(self) -> dict[str, Any] | None:
        new, old = (self.cleaned_data.get(name) for name in ("new_roof_max_years", "old_roof_min_years"))
        if new is not None and old is not None and new >= old:
            self.add_error("old_roof_min_years", f"An old roof must be older than a new one ({new} years).")
        return super().clean()


class InviteForm(forms.Form):
    role = forms.ChoiceField(choices=[*reversed(Role.choices), ("admin", "Admin of every project")])
    project = forms.ModelChoiceField(Project.objects.all(), required=False, empty_label=None)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("role") == "admin":
            return {"admin": True}
        if not self.cleaned_data.get("project"):
            self.add_error("project", "Create a project first.")
        return self.cleaned_data


class PersonForm(forms.ModelForm[User]):
    """A person's standing, with one choice of role for each project."""

    class Meta:
        model = User
        fields = ["is_active", "is_superuser"]
        labels = {"is_active": "Active", "is_superuser": "Admin"}
        help_texts = {
            "is_active": "Untick to end their logins and tokens. Their work stays.",
            "is_superuser": "Manages people, keys and licences, and is ops in every project.",
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.projects = {f"project_{project.pk}": project for project in Project.objects.all()}
        for name, project in self.projects.items():
            self.fields[name] = forms.ChoiceField(
                label=f"Role in {project}",
                choices=[("", "No access"), *Role.choices],
                initial=self.instance.roles.get(project.pk),
                required=False,
            )

    def clean(self) -> dict[str, Any] | None:
        other_admins = User.objects.filter(is_superuser=True, is_active=True).exclude(pk=self.instance.pk)
        if not (
            (self.cleaned_data["is_active"] and self.cleaned_data["is_superuser"]) or other_admins.exists()
        ):
            raise forms.ValidationError("This is the only admin. Make someone else an admin first.")
        return super().clean()

    def save(self, commit: bool = True) -> User:
        user = super().save(commit)
        user.memberships.all().delete()
        roles = {project: self.cleaned_data[name] for name, project in self.projects.items()}
        Membership.objects.bulk_create(
            Membership(project=project, user=user, role=role) for project, role in roles.items() if role
        )
        # An area assigned only to someone who has gone would never be served.
        user.areas.set(user.areas.filter(project__memberships__user=user) if user.is_active else [])
        return user


class TokenForm(forms.ModelForm[Token]):
    class Meta:
        model = Token
        fields = ["name"]
        labels = {"name": "What it is for"}

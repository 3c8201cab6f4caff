from django import forms
from django.http import QueryDict

from qc.accounts.models import Project
from qc.approval.areas import assignable
from qc.jobs.models import Area


class AreaForm(forms.ModelForm[Area]):
    class Meta:
        model = Area
        fields = ["name", "region", "priority", "assignees"]

    def __init__(self, data: QueryDict | None, instance: Area) -> None:
        super().__init__(data, instance=instance)
        self.fields["assignees"] = forms.ModelMultipleChoiceField(
            assignable(instance.project), required=False, widget=forms.CheckboxSelectMultiple
        )


class AssignForm(forms.Form):
    """Gives several areas to one person, or to the pool."""

    def __init__(self, data: QueryDict | None = None, *, project: Project) -> None:
        super().__init__(data)
        self.fields["areas"] = forms.ModelMultipleChoiceField(
            project.areas.defer("land"), error_messages={"required": "Tick at least one area."}
        )
        self.fields["person"] = forms.ModelChoiceField(
            assignable(project), required=False, empty_label="the pool"
        )


class ReopenForm(forms.Form):
    comment = forms.CharField(label="Comment for the next reviewer", max_length=1000, required=False)
    sure = forms.BooleanField(label="I understand that this cannot be undone in one step")

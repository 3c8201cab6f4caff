from django.db import models

from qc.accounts.models import Project


class Source(models.Model):
    project = models.ForeignKey(Project, models.CASCADE, related_name="sources")
    name = models.CharField(max_length=100)

    def __str__(self) -> str:
        return self.name

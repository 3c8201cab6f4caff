import uuid

import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import qc.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
        ("jobs", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Cell",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("z", models.PositiveSmallIntegerField()),
                ("x", models.IntegerField()),
                ("y", models.IntegerField()),
                ("land", qc.fields.LandField()),
                ("land_km2", models.FloatField()),
                ("hints", models.JSONField(default=list)),
                ("model_id", models.IntegerField(null=True)),
                (
                    "flag",
                    models.CharField(
                        blank=True,
                        choices=[("cloud", "Cloud"), ("bad_imagery", "Bad Imagery")],
                        max_length=12,
                    ),
                ),
                ("flag_note", models.CharField(blank=True, max_length=500)),
                (
                    "area",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="cells", to="jobs.area"
                    ),
                ),
                (
                    "block",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="cells", to="jobs.block"
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cells",
                        to="accounts.project",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Pin",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("lon", models.FloatField()),
                ("lat", models.FloatField()),
                (
                    "origin",
                    models.CharField(
                        choices=[("drafted", "Drafted"), ("added", "Added"), ("imported", "Imported")],
                        default="drafted",
                        max_length=8,
                    ),
                ),
                ("origin_lon", models.FloatField()),
                ("origin_lat", models.FloatField()),
                ("confidence", models.FloatField(null=True)),
                (
                    "kind",
                    models.CharField(
                        choices=[("house", "House"), ("other", "Other")], default="house", max_length=5
                    ),
                ),
                ("accepted", models.BooleanField(default=False)),
                ("unsure", models.BooleanField(default=False)),
                ("note", models.CharField(blank=True, max_length=500)),
                ("deleted", models.BooleanField(default=False)),
                ("name", models.TextField(blank=True)),
                ("attributes", models.JSONField(null=True)),
                (
                    "cell",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="pins", to="review.cell"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Review",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[("pins", "Pins"), ("years", "Years")], default="pins", max_length=5
                    ),
                ),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "Open"),
                            ("in_review", "In Review"),
                            ("submitted", "Submitted"),
                            ("returned", "Returned"),
                            ("approved", "Approved"),
                        ],
                        default="open",
                        max_length=10,
                    ),
                ),
                ("touched", models.BooleanField(default=False)),
                ("empty", models.BooleanField(default=False)),
                ("rank", models.FloatField(default=0)),
                ("lease_until", models.DateTimeField(null=True)),
                ("submitted_at", models.DateTimeField(null=True)),
                ("approved_at", models.DateTimeField(null=True)),
                ("opened_by_approver", models.BooleanField(default=False)),
                ("comment", models.CharField(blank=True, max_length=1000)),
                (
                    "approver",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "area",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="jobs.area",
                    ),
                ),
                (
                    "cell",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="review.cell",
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="reviews",
                        to="accounts.project",
                    ),
                ),
                (
                    "reviewer",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="reviews",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Edit",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, primary_key=True, serialize=False)),
                ("named_pin", models.UUIDField(null=True)),
                ("at", models.DateTimeField(default=django.utils.timezone.now)),
                ("action", models.CharField(max_length=20)),
                ("before", models.JSONField(null=True)),
                ("after", models.JSONField(null=True)),
                ("applied", models.BooleanField(default=True)),
                ("seconds", models.FloatField(default=0)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="edits",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "pin",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="edits",
                        to="review.pin",
                    ),
                ),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="edits", to="review.review"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Check",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("hidden_pin", "Hidden Pin"),
                            ("false_pin", "False Pin"),
                            ("false_empty", "False Empty"),
                        ],
                        max_length=12,
                    ),
                ),
                ("lon", models.FloatField()),
                ("lat", models.FloatField()),
                ("hidden", models.JSONField(default=list)),
                ("false_pin", models.UUIDField(null=True)),
                ("overlay", models.JSONField(default=dict)),
                ("hints", models.JSONField(null=True)),
                ("caught", models.BooleanField(null=True)),
                ("ended", models.BooleanField(default=False)),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="checks",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "review",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="checks", to="review.review"
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Turn",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("since", models.DateTimeField(default=django.utils.timezone.now)),
                ("submitted", models.BooleanField(default=False)),
                (
                    "review",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to="review.review",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="turns",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.AddIndex(
            model_name="cell",
            index=models.Index(fields=["project", "z", "x", "y"], name="review_cell_project_e4e620_idx"),
        ),
        migrations.AddIndex(
            model_name="cell",
            index=models.Index(
                condition=models.Q(("flag", ""), _negated=True), fields=["project"], name="flagged_cells"
            ),
        ),
        migrations.AddIndex(
            model_name="pin",
            index=models.Index(condition=models.Q(("unsure", True)), fields=["cell"], name="unsure_pins"),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                fields=["area", "kind", "state", "empty", "rank", "id"], name="review_revi_area_id_4741aa_idx"
            ),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(fields=["project", "kind", "state"], name="review_revi_project_72db19_idx"),
        ),
        migrations.AddIndex(
            model_name="review",
            index=models.Index(
                fields=["reviewer", "state", "submitted_at"], name="review_revi_reviewe_297a3e_idx"
            ),
        ),
        migrations.AddConstraint(
            model_name="review",
            constraint=models.UniqueConstraint(fields=("cell", "kind"), name="one_review_of_a_kind"),
        ),
        migrations.AddIndex(
            model_name="edit",
            index=models.Index(
                condition=models.Q(("applied", False)), fields=["review"], name="clashing_edits"
            ),
        ),
        migrations.AddConstraint(
            model_name="turn",
            constraint=models.UniqueConstraint(fields=("review", "user"), name="one_turn_each"),
        ),
    ]

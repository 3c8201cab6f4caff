import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models

import qc.fields


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("accounts", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Source",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sources",
                        to="accounts.project",
                    ),
                ),
                ("name", models.CharField(max_length=100)),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("upload", "Uploaded GeoTIFFs"),
                            ("folder", "GeoTIFFs on the server"),
                            ("mbtiles", "MBTiles"),
                            ("geotiff_url", "GeoTIFF on the web"),
                            ("tiles", "Tile service"),
                            ("static_maps", "Google Static Maps"),
                            ("wayback", "Esri Wayback"),
                            ("openaerialmap", "OpenAerialMap"),
                            ("naip", "NAIP"),
                        ],
                        max_length=20,
                    ),
                ),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("footprint", qc.fields.LandField()),
                ("m_per_px", models.FloatField()),
                ("zoom", models.PositiveSmallIntegerField(null=True)),
                ("years", models.JSONField(default=list)),
                ("dates", models.CharField(blank=True, max_length=100)),
                ("credit", models.CharField(blank=True, max_length=300)),
                ("origin", models.CharField(blank=True, max_length=300)),
                ("preview_lon", models.FloatField(null=True)),
                ("preview_lat", models.FloatField(null=True)),
                ("config", models.JSONField(default=dict)),
                ("key", models.CharField(blank=True, max_length=2000)),
                ("secret", models.CharField(blank=True, max_length=200)),
                (
                    "vendor",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("google", "Google"),
                            ("esri", "Esri"),
                            ("mapbox", "Mapbox"),
                            ("bing", "Bing"),
                        ],
                        max_length=10,
                    ),
                ),
                (
                    "licence_confirmed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("licence_confirmed_at", models.DateTimeField(null=True)),
                ("requests_per_s", models.FloatField(default=100)),
                ("usd_per_1000", models.FloatField(default=0)),
                ("cap_usd", models.FloatField(default=50)),
                ("requests", models.BigIntegerField(default=0)),
                ("spent_usd", models.FloatField(default=0)),
                ("next_request_at", models.FloatField(default=0)),
                ("turn_ends_at", models.FloatField(default=0)),
            ],
        ),
        migrations.CreateModel(
            name="SourceFile",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "source",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="files", to="sources.source"
                    ),
                ),
                ("name", models.TextField()),
                ("outline", qc.fields.LandField()),
                ("m_per_px", models.FloatField()),
                ("deep", models.BooleanField()),
                ("overviews", models.BooleanField()),
                ("year", models.PositiveSmallIntegerField(null=True)),
                ("taken", models.DateField(null=True)),
            ],
            options={
                "ordering": ["pk"],
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "project",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.project"
                    ),
                ),
                ("uuid", models.UUIDField(default=uuid.uuid4, unique=True)),
                ("name", models.CharField(max_length=300)),
                ("size", models.BigIntegerField()),
                ("stamp", models.CharField(blank=True, max_length=100)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
            ],
        ),
    ]

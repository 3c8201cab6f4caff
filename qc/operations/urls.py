from django.urls import path

from qc.operations import views

urlpatterns = [
    path("healthz", views.healthz, name="healthz"),
]

from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView

urlpatterns = [
    path("", include("qc.accounts.urls")),
    path("", include("qc.sources.urls")),
    path("", include("qc.jobs.urls")),
    path("", include("qc.drafting.urls")),
    path("", include("qc.review.urls")),
    path("", include("qc.approval.urls")),
    path("", include("qc.roof_years.urls")),
    path("", include("qc.learning.urls")),
    path("", include("qc.exchange.urls")),
    path("", include("qc.operations.urls")),
    path("api/schema/", SpectacularAPIView.as_view(), name="api-schema"),
]

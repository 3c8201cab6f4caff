from django.contrib.auth.views import LogoutView, PasswordChangeView
from django.urls import path, reverse_lazy

from qc.accounts import api, people, views

change_password = PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("account")
)

urlpatterns = [
    path("", views.home, name="home"),
    path("login/", views.log_in, name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("join/<slug:secret>/", views.join, name="join"),
    path("account/", views.account, name="account"),
    path("account/password/", change_password, name="password"),
    path("account/tokens/<int:token_id>/revoke/", views.revoke_token, name="revoke-token"),
    path("people/", people.people, name="people"),
    path("people/<int:user_id>/", people.person, name="person"),
    path("people/<int:user_id>/reset/", people.reset_password, name="reset-password"),
    path("invites/<int:invite_id>/withdraw/", people.withdraw_invite, name="withdraw-invite"),
    path("projects/<int:project_id>/settings/", views.project_settings, name="project-settings"),
    path("api/projects/", api.projects, name="api-projects"),
]

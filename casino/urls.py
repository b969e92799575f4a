"""The API under `/api/v1`, and the pages."""

from django.urls import include, path

from casino.api import problems

urlpatterns = [
    path("api/v1/", include("casino.api.urls")),
    path("", include("casino.web.urls")),
]

handler400 = problems.bad_request
handler404 = problems.no_such_route
handler500 = problems.server_error

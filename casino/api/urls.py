"""The URL map, built from every module in `casino.api.routes`."""

import pkgutil
from collections import defaultdict
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any

from django.urls import URLPattern, path
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import (
    OpenApiJsonRenderer,
    OpenApiJsonRenderer2,
    OpenApiYamlRenderer,
    OpenApiYamlRenderer2,
)
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView
from rest_framework.negotiation import DefaultContentNegotiation

from casino.api import routes
from casino.api.openapi import describe
from casino.api.operations import Operation
from casino.api.paths import django_route
from casino.api.views import OperationView

OPERATIONS: list[Operation] = [
    operation
    for module in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}.")
    for operation in import_module(module.name).routes.operations
]
FILE_OPERATIONS = [replace(each, as_file=True) for each in OPERATIONS if each.is_tabular]
"""A `files/` twin of each list and report, since a generated function reads one type of answer."""


def _method(operation: Operation) -> Any:
    def method(view: OperationView, request: Any, **arguments: Any) -> Any:
        return view.perform(request, **arguments)

    return describe(operation)(method)


def _patterns() -> list[URLPattern]:
    by_route: dict[str, dict[str, Operation]] = defaultdict(dict)
    for operation in (*OPERATIONS, *FILE_OPERATIONS):
        by_route[django_route(operation)][operation.method] = operation
    patterns = []
    for route, operations in by_route.items():
        methods = {name.lower(): _method(operation) for name, operation in operations.items()}
        view: type[OperationView] = type(
            "View", (OperationView,), {"operations": operations, **methods}
        )
        patterns.append(path(route, view.as_view()))
    # Django tries patterns in order, and calls to tables far outnumber all others.
    return sorted(patterns, key=lambda pattern: not str(pattern.pattern).startswith("tables/"))


@cache
def _document() -> Any:
    return SchemaGenerator().get_schema(public=True)


class _BuiltOnce(SchemaGenerator):
    """Builds the document only once, since it takes a second and anyone may ask for it."""

    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        return _document()


class _AlwaysThePage(DefaultContentNegotiation):
    def select_renderer(self, request: Any, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type


_JSON_FIRST = [OpenApiJsonRenderer2, OpenApiJsonRenderer, OpenApiYamlRenderer, OpenApiYamlRenderer2]

urlpatterns = [
    *_patterns(),
    path(
        "schema",
        SpectacularAPIView.as_view(generator_class=_BuiltOnce, renderer_classes=_JSON_FIRST),
        name="schema",
    ),
    path(
        "docs",
        SpectacularSwaggerSplitView.as_view(
            url_name="schema", content_negotiation_class=_AlwaysThePage
        ),
        name="docs",
    ),
]

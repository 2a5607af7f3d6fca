"""Tells a supervisor or a proxy that the service can answer."""

from dataclasses import dataclass
from typing import Literal

from rozjemca_service.web.routes import ApiBlueprint

blueprint = ApiBlueprint("health", __name__, url_prefix="")


@dataclass(frozen=True, slots=True)
class Health:
    status: Literal["ok"]


@blueprint.operation("GET", "/healthz", summary="Czy usługa działa")
def health() -> Health:
    return Health("ok")

"""The OpenAPI 3.1 description, generated from the routes' own models."""

import re
from collections.abc import Iterator
from importlib.metadata import version
from typing import Any

from flask import Flask
from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
from pydantic_core import core_schema

from rozjemca_engine.validation import InputModel
from rozjemca_service.json_input import MOST_BYTES
from rozjemca_service.web.problems import KINDS, MEDIA_TYPE, Problem, code_of
from rozjemca_service.web.routes import ApiBlueprint, Operation

Json = dict[str, Any]

REFERENCE = "#/components/schemas/"
_PATH_PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
_DESCRIPTION = (
    "Rozjemca odpowiada na pytania o zasady i rozstrzyga sytuacje z gier Neuroshima Hex "
    "i Boss Monster. API nie wymaga klucza i nie pamięta stanu gry. Nazwy można pisać dowolną "
    "wielkością liter, z polskimi znakami albo po angielsku. Nieznany klucz jest błędem, a null "
    f"znaczy to samo co brak klucza. Treść żądania może mieć najwyżej {MOST_BYTES // 1024} kB. "
    "Błędy mają format application/problem+json i wskazują pole, którego dotyczą."
)


class _Schemas(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        """An InputModel takes null for any key that may be left out, a dictionary's too."""
        found = super().model_schema(schema)
        if self.mode == "validation" and issubclass(schema["cls"], InputModel):
            for key, value in found.get("properties", {}).items():
                if key not in found.get("required", ()):
                    found["properties"][key] = _with_null(value)
        return found


def _with_null(schema: Json) -> Json:
    notes: Json = {key: schema[key] for key in ("description", "default") if key in schema}
    kind = {key: value for key, value in schema.items() if key not in notes}
    if isinstance(entry := kind.get("additionalProperties"), dict):
        kind["additionalProperties"] = _with_null(entry)
    kinds = [each for each in kind.pop("anyOf", [{}]) if each != {"type": "null"}]
    return {"anyOf": [*({**kind, **each} for each in kinds), {"type": "null"}], **notes}


def _without_null(schema: Json) -> Json:
    kinds = [kind for kind in schema.get("anyOf", []) if kind != {"type": "null"}]
    rest = {key: value for key, value in schema.items() if key != "anyOf" and value is not None}
    return rest | (kinds[0] if len(kinds) == 1 else {"anyOf": kinds} if kinds else {})


def operations(app: Flask) -> Iterator[Operation]:
    for blueprint in app.blueprints.values():
        if isinstance(blueprint, ApiBlueprint):
            yield from blueprint.operations


def describe(app: Flask) -> Json:
    """The whole document but `servers`, which depends on the request's path prefix."""
    declared = list(operations(app))
    models: list[tuple[Any, JsonSchemaMode]] = [(Problem, "serialization")]
    models += [(operation.answer, "serialization") for operation in declared]
    models += [(operation.body, "validation") for operation in declared if operation.body]
    schemas, shared = TypeAdapter.json_schemas(
        [(model, mode, TypeAdapter(model)) for model, mode in dict.fromkeys(models)],
        ref_template=REFERENCE + "{model}",
        schema_generator=_Schemas,
    )
    components = shared["$defs"]
    paths: dict[str, Json] = {}
    for operation in declared:
        path = _PATH_PARAMETER.sub(r"{\1}", operation.rule)
        described = _operation(operation, schemas)
        described["parameters"] = [*_in_path(operation), *_in_query(operation, components)]
        paths.setdefault(path, {})[operation.method.lower()] = described
    return {
        "openapi": "3.1.0",
        "info": {"title": "Rozjemca", "version": version("rozjemca"), "description": _DESCRIPTION},
        "paths": paths,
        "components": {"schemas": components},
    }


def _operation(operation: Operation, schemas: dict[tuple[Any, JsonSchemaMode], Json]) -> Json:
    answer = {"application/json": {"schema": schemas[operation.answer, "serialization"]}}
    problem = {MEDIA_TYPE: {"schema": schemas[Problem, "serialization"]}}
    refusals = {
        400: operation.body,
        404: operation.example.path,
        413: operation.body,
        422: operation.body or operation.query,
        503: True,
    }
    described: Json = {
        "operationId": operation.name,
        "summary": operation.summary,
        "description": operation.description,
        "responses": {"200": {"description": "Odpowiedź", "content": answer}}
        | {
            str(status): {"description": KINDS[code_of(status)].title, "content": problem}
            for status, possible in refusals.items()
            if possible
        },
    }
    if operation.body:
        body = {"schema": schemas[operation.body, "validation"], "example": operation.example.body}
        described["requestBody"] = {"required": True, "content": {"application/json": body}}
    return described


def _in_path(operation: Operation) -> Iterator[Json]:
    for name in _PATH_PARAMETER.findall(operation.rule):
        example = operation.example.path[name]
        yield {
            "name": name,
            "in": "path",
            "required": True,
            "schema": {"type": "string"},
            "example": example,
        }


def _in_query(operation: Operation, components: Json) -> Iterator[Json]:
    if not operation.query:
        return
    model = operation.query.model_json_schema(
        ref_template=REFERENCE + "{model}", schema_generator=_Schemas
    )
    components.update(model.get("$defs", {}))
    # An example has the type of its parameter, however the route's declaration spells it.
    example = operation.query.model_validate(operation.example.query).model_dump(mode="json")
    for name, schema in model["properties"].items():
        parameter = {
            "name": name,
            "in": "query",
            "required": name in model.get("required", ()),
            "allowEmptyValue": True,
            "schema": _without_null(schema),
        }
        if name in operation.example.query:
            parameter["example"] = example[name]
        yield parameter

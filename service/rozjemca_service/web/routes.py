"""The one way to declare an API route: its signature is both its validation and its OpenAPI."""

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar, get_type_hints

from flask import Blueprint, Response, request
from pydantic import BaseModel

from rozjemca_engine.names import quoted
from rozjemca_engine.validation import Fault, InputError, parse, pointer
from rozjemca_service.json_input import read_json
from rozjemca_service.json_output import write_json

Method = Literal["GET", "POST"]
View = TypeVar("View", bound=Callable[..., object])


@dataclass(frozen=True, slots=True)
class Example:
    """A request that answers 200. /docs offers to run it, and the tests do."""

    body: Mapping[str, Any] | None = None
    query: Mapping[str, Any] = field(default_factory=dict)
    path: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Operation:
    name: str
    method: Method
    rule: str
    summary: str
    description: str
    example: Example
    body: type[BaseModel] | None
    query: type[BaseModel] | None
    answer: Any


class ApiBlueprint(Blueprint):
    def __init__(self, name: str, import_name: str, url_prefix: str = "/api/v1") -> None:
        super().__init__(name, import_name, url_prefix=url_prefix)
        self.operations: list[Operation] = []

    def operation(
        self,
        method: Method,
        rule: str,
        *,
        summary: str,
        description: str = "",
        example: Example | None = None,
    ) -> Callable[[View], View]:
        """Route to a view whose `body` and `query` parameters are annotated with their models.

        Other parameters come from the path. The view returns what its annotation says.
        """

        def declare(view: View) -> View:
            hints = get_type_hints(view)
            operation = Operation(
                name=view.__name__,
                method=method,
                rule=f"{self.url_prefix}{rule}",
                summary=summary,
                description=inspect.cleandoc(description),
                example=example or Example(),
                body=hints.get("body"),
                query=hints.get("query"),
                answer=hints["return"],
            )
            self.operations.append(operation)
            self.add_url_rule(rule, operation.name, _handler(operation, view), methods=[method])
            return view

        return declare


def json_response(answer: object) -> Response:
    return Response(write_json(answer), mimetype="application/json")


def _handler(operation: Operation, view: Callable[..., object]) -> Callable[..., Response]:
    def handle(**arguments: object) -> Response:
        if operation.query:
            arguments["query"] = parse(operation.query, _query())
        if operation.body:
            arguments["body"] = parse(operation.body, read_json(request.get_data()))
        return json_response(view(**arguments))

    return handle


def _query() -> dict[str, str | None]:
    """The query's parameters. An empty one is a missing one, as in `?q=mina&game=`."""
    repeated = [key for key, values in request.args.lists() if len(values) > 1]
    if repeated:
        raise InputError(
            Fault(
                pointer([key]), f"Parametr {quoted(key)} występuje więcej niż raz.", "repeated-key"
            )
            for key in repeated
        )
    return {key: value or None for key, value in request.args.items()}

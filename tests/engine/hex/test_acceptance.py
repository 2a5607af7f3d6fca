"""The model-written, model-labelled acceptance cases, run in process."""

from dataclasses import asdict
from pathlib import Path

import pytest

from rozjemca import InputError, rule
from tests.cases import fault, load

CASES = load(sorted((Path(__file__).parent / "cases").glob("*.json")))


def post(_path, body):
    try:
        return 200, rule(body).model_dump(mode="json")
    except InputError as error:
        return 422, {"errors": [asdict(found) for found in error.errors]}


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_case(case):
    assert fault(post, case) is None

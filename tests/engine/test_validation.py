import pytest

import rozjemca
from rozjemca import Fault, InputError


@pytest.mark.parametrize(
    ("unit", "pointer", "code"),
    [
        ({"tile": "klaun"}, "/units/0/at", "missing-key"),
        ({"tile": "klaun", "at": "c3", "wound": 1}, "/units/0/wound", "unknown-key"),
        ({"tile": "klaun", "at": "c3", "wounds": 0.5}, "/units/0/wounds", "wrong-type"),
        ({"tile": "klaun", "at": "c3", "wounds": -1}, "/units/0/wounds", "out-of-range"),
        ({"tile": "klaunn", "at": "c3"}, "/units/0/tile", "invalid-value"),
    ],
)
def test_an_error_has_a_code(unit, pointer, code):
    with pytest.raises(InputError) as refusal:
        rozjemca.rule({"units": [unit]})
    [fault] = refusal.value.errors
    assert (refusal.value.code, fault.code) == (code, code)
    assert fault == Fault(pointer, fault.detail)


def test_a_whole_number_may_be_written_with_a_point():
    def scenario(one):
        edges = {"N": {"melee": one}}
        tile = {"army": "moloch", "toughness": one, "initiative": [one], "edges": edges}
        return {"units": [{"tile": tile, "at": "c3", "wounds": one}], "actions": [{"do": "battle"}]}

    as_floats, as_integers = (rozjemca.rule(scenario(one)).model_dump_json() for one in (1.0, 1))
    assert as_floats == as_integers

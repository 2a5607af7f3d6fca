"""Case files: requests with what their answers must hold.

`python -m tests.cases URL [FILE…]` runs them against a service; by default, all that are kept here.
It needs only the standard library, so it can test any installation.

A file is a JSON list of {"name", "why", "post", "body"}, each with one of:
  "expect"   the keys that the answer must hold;
  "endings"  one such expectation for each way that the choices can end, with "asks",
             the army that chooses first;
  "http"     an error status, with the "pointer" that the error must name.
In an expectation, "units", "traps" and "foundations" list every occupied hex, and "cites" are
rule ids, or their leading parts, that some step must cite.
"""

import json
import sys
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

FILES = sorted(Path(__file__).parent.glob("**/cases/*.json"))
BY_HEX = ("units", "traps", "foundations")
UNORDERED = ("markers", "used_traps", "winners", "needs_xp")


def load(files):
    return [case for file in files for case in json.loads(Path(file).read_text("utf-8"))]


def http_poster(address):
    """`post(path, body) -> (status, answer)` for the service at `address`."""
    parts = urlsplit(address.rstrip("/"))

    def post(path, body):
        connection = HTTPConnection(parts.netloc, timeout=30)
        try:
            headers = {"Content-Type": "application/json"}
            connection.request("POST", parts.path + path, json.dumps(body), headers)
            response = connection.getresponse()
            return response.status, json.load(response)
        finally:
            connection.close()

    return post


def fault(post, case):
    """How the answer falls short of the case, or None."""
    status, answer = post(case["post"], case["body"])
    if status != case.get("http", 200):
        return f"HTTP {status}: {answer}"
    if "http" in case:
        pointers = [error["pointer"] for error in answer["errors"]]
        named = any(_starts(found, case.get("pointer", ""), "/") for found in pointers)
        return None if named else f"the errors point at {pointers}"
    acted = case["body"].get("actions") and answer["status"] != "needs_choice"
    if (acted or answer["status"] == "finished") and not answer["steps"]:
        return "the answer has no steps"
    if "expect" in case:
        return mismatch(case["expect"], answer)
    asked = answer["choice"]["army"] if answer["choice"] else "nobody"
    if asked != case.get("asks", asked):
        return f"the first to choose is {asked}, not {case['asks']}"
    return _endings_fault(case["endings"], list(_endings(post, case["post"], case["body"])))


def mismatch(expected, answer):
    """The first thing that `expected` asks for and `answer` lacks, or None."""
    steps = answer.get("steps", [])
    if not all(step["text"] and step["rules"] for step in steps):
        return "a step has no text or cites no rule"
    cited = {rule for step in steps for rule in step["rules"]}
    for rule in expected.get("cites", []):
        if not any(_starts(found, rule, ".") for found in cited):
            return f"no step cites {rule}; cited: {sorted(cited)}"
    keys = {key: value for key, value in expected.items() if key != "cites"}
    return next(_differences(keys, _by_hex(answer), ""), None)


def _starts(text, parts, separator):
    return f"{text}{separator}".startswith(f"{parts}{separator}")


def _by_hex(answer):
    if not (after := answer.get("after")):
        return answer
    return {
        **answer,
        **after,
        "units": {unit["at"]: unit for unit in after["units"]},
        "traps": {trap["at"]: trap["kind"] for trap in after["traps"]},
        "foundations": {tile["at"]: tile["kind"] for tile in after["foundations"]},
    }


def _differences(expected, found, path):
    key = path.rpartition("/")[2]
    if isinstance(expected, dict) and isinstance(found, dict):
        if key in BY_HEX and expected.keys() != found.keys():
            yield f"{path}: on {sorted(found)}, expected on {sorted(expected)}"
        for name, value in expected.items():
            yield from _differences(value, found.get(name), f"{path}/{name}")
    elif isinstance(expected, list) and isinstance(found, list) and len(expected) == len(found):
        order = sorted if key in UNORDERED else list
        for index, pair in enumerate(zip(order(expected), order(found), strict=True)):
            yield from _differences(*pair, f"{path}/{index}")
    elif expected != found:
        yield f"{path}: {found!r}, expected {expected!r}"


def _endings(post, path, body):
    status, answer = post(path, body)
    chosen = body.get("choices") or {}
    assert status == 200, f"HTTP {status} with the choices {chosen}: {answer}"
    if answer["status"] != "needs_choice":
        yield answer
        return
    choice = answer["choice"]
    assert choice["id"] not in chosen, f"{choice['id']} is asked twice"
    for option in choice["options"]:
        choices = {**chosen, choice["id"]: option["value"]}
        yield from _endings(post, path, {**body, "choices": choices})


def _endings_fault(endings, reached):
    misses = [[mismatch(ending, answer) for ending in endings] for answer in reached]
    for row in misses:
        if all(row):
            return f"an unexpected ending: {row}"
    for number, column in enumerate(zip(*misses, strict=True)):
        if all(column):
            return f"ending {number} is never reached: {column[0]}"
    return None if reached else "no ending is reached"


def main(address, *files):
    post = http_poster(address)
    cases = load(files or FILES)
    faults = [f"{case['name']}: {found}" for case in cases if (found := fault(post, case))]
    print(*faults, f"{len(cases) - len(faults)} passed, {len(faults)} failed", sep="\n")
    return bool(faults) or not cases


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))

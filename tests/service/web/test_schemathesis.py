"""Requests generated from /openapi.json. ROZJEMCA_FUZZ_EXAMPLES=500 makes it a long run."""

import os
import subprocess
import sys

LONG_RUN = os.environ.get("ROZJEMCA_FUZZ_EXAMPLES")
EXAMPLES = LONG_RUN or "20"
# The coverage phase alone takes minutes.
PHASES = "examples,coverage,fuzzing" if LONG_RUN else "examples,fuzzing"
# A schema cannot say which names and positions exist, so a 422 for data that fits it is no fault.
EXCLUDED_CHECKS = "positive_data_acceptance"


def test_no_generated_request_breaks_the_service_or_its_description(live_server, tmp_path):
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{live_server}/openapi.json"]
    command += ["--checks", "all", "--exclude-checks", EXCLUDED_CHECKS, "--seed", "1"]
    command += ["--phases", PHASES, "--max-examples", EXAMPLES, "--no-color"]
    assert subprocess.run(command, cwd=tmp_path).returncode == 0

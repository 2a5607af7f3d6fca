import os
import subprocess
import sys
from pathlib import Path

import pytest

from benchmarks.static_host import StaticHost
from tests import browser as chromium
from tests.manual import ROOT
from tests.standalone.phone import Phone


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """A newly built site, or the one in ROZJEMCA_SITE."""
    if built := os.environ.get("ROZJEMCA_SITE"):
        return Path(built)
    folder = tmp_path_factory.mktemp("site")
    subprocess.run([sys.executable, "-m", "standalone", folder], cwd=ROOT, check=True)
    return folder


@pytest.fixture
def host(site):
    with StaticHost(site) as started:
        yield started


@pytest.fixture
def phone(browser, host):
    context = browser.new_context(viewport=chromium.PHONE, has_touch=True, reduced_motion="reduce")
    context.add_init_script(chromium.UNHURRIED)
    yield Phone(context.new_page(), host)
    context.close()

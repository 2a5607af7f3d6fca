from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import settings

from tests import browser as chromium
from tests.serving import serving

# The same examples on every run, and no deadline for a busy machine to miss.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in item.fixturenames:
            item.add_marker("browser")


@pytest.fixture(scope="session", autouse=True)
def _own_data_folder(tmp_path_factory):
    """No test sees or changes the developer's imported rulebooks."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("ROZJEMCA_DATA", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture
def data_folder(tmp_path, monkeypatch):
    """An empty ROZJEMCA_DATA for a test that imports. Make its app with `create_app()`."""
    monkeypatch.setenv("ROZJEMCA_DATA", str(tmp_path / "data"))
    return tmp_path / "data"


@pytest.fixture(scope="session")
def shared():
    """The folder beside the checkout that holds the publishers' leaflets, if there is one."""
    folder = Path(__file__).parents[2] / "shared"
    if not (folder / "rulebooks").is_dir():
        pytest.skip("../shared is absent; it holds the leaflets, which the project does not ship.")
    return folder


@pytest.fixture(scope="session")
def app(_own_data_folder):
    from rozjemca_service.app import create_app

    return create_app()


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def run():
    """`run("ruling", "-", input="{}")` gives click's result: exit_code, stdout, stderr."""
    from rozjemca_service.cli import cli

    def invoke(*arguments, input=None):
        return CliRunner().invoke(cli, list(map(str, arguments)), input, catch_exceptions=False)

    return invoke


@pytest.fixture(scope="session")
def live_server(app):
    with serving(app) as address:
        yield address


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        launched = chromium.launch(playwright)
        yield launched
        launched.close()


@pytest.fixture
def page(browser, live_server):
    """A phone with a touch screen. The test fails if the page logs an error."""
    context = browser.new_context(
        base_url=live_server, viewport=chromium.PHONE, has_touch=True, locale="pl-PL"
    )
    context.add_init_script(chromium.UNHURRIED)
    opened = context.new_page()
    errors = chromium.watch(opened)
    yield opened
    context.close()
    assert errors == []

import pytest

from tests.service.pages.board.editor import Editor


@pytest.fixture
def editor(page):
    page.set_default_timeout(10_000)
    page.emulate_media(reduced_motion="reduce")
    return Editor(page)

import pytest

from tests.service.pages.score.table import Table


@pytest.fixture
def table(page):
    return Table(page)

import pytest

from rozjemca_corpus.imports.layout.joining import join_lines


@pytest.mark.parametrize(
    ("first", "second", "joined"),
    [
        ("na plan-", "szy", "na planszy"),
        ("zasie-", "ciowany", "zasieciowany"),
        ("na plan\xad", "szy", "na planszy"),
        ("PRZECIW-", "NIKA", "PRZECIWNIKA"),
        ("oppo-", "nent", "opponent"),
        ("dla 5-", "6 osób", "dla 5-6 osób"),
        ("żółto-", "fioletowy", "żółto-fioletowy"),
        ("biało-", "-czerwony", "biało-czerwony"),
        ("Bielsko-", "Biała", "Bielsko-Biała"),
        ("jedno-", "lub dwuosobowa", "jedno- lub dwuosobowa"),
        ("a face-", "down tile", "a face-down tile"),
        ("rany -", "nic więcej", "rany - nic więcej"),
    ],
)
def test_a_hyphen_goes_only_where_wrapping_put_it(first, second, joined):
    assert join_lines([first, second]) == joined

import pytest

from rozjemca_corpus.rule_files import RuleFileError, load_rules

RULE = """\
- id: hex.test.jeden
  title: Jeden
  source: base
  where: Nigdzie
  text: Zażółć gęślą jaźń.
  names: [no, on, 5]
"""


def load(tmp_path, text, encoding="utf-8"):
    (tmp_path / "neuroshima-hex").mkdir(exist_ok=True)
    (tmp_path / "neuroshima-hex" / "test.yaml").write_bytes(text.encode(encoding))
    return load_rules(tmp_path)


def test_the_folder_gives_the_game_and_every_name_stays_text(tmp_path):
    rule = load(tmp_path, RULE)["hex.test.jeden"]
    assert (rule.game, rule.names, rule.parent_id) == (
        "neuroshima-hex",
        ("no", "on", "5"),
        "hex.test",
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(tmp_path, encoding):
    assert load(tmp_path, RULE.replace("\n", "\r\n"), encoding) == load(tmp_path, RULE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (RULE + RULE, "stated twice"),
        (RULE + "  titel: x\n", "titel"),
        (RULE.replace("base", "rumour"), "source"),
        (RULE.replace("hex.test.jeden", "Hex Jeden"), "id"),
        ("id: x", "list of rules"),
        ("", "list of rules"),
        ("- [", "parsing"),
    ],
)
def test_a_faulty_file_is_named_with_its_fault(tmp_path, text, cause):
    with pytest.raises(RuleFileError, match=rf"(?s)test\.yaml.*{cause}"):
        load(tmp_path, text)

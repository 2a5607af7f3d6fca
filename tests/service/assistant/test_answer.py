"""What an answer holds."""

import pytest

from rozjemca_service.assistant.answer import ask


def tiles(answer):
    return sorted(str(unit["tile"]) for unit in answer.scenario["units"])


@pytest.mark.parametrize(
    ("question", "rule_id"),
    [
        ("ładunek po zasieciowaniu?", "hex.partyzanci.ladunek-wybuchowy.siec"),
        (
            "Dron był w sieci, ale sieciarz padł w fazie 3. Wybuchnie?",
            "hex.partyzanci.ladunek-wybuchowy.siec",
        ),
        ("dron wybucha obok Gladiatora", "hex.partyzanci.ladunek-wybuchowy"),
        ("dron wybucha obok Gladiatora z medykiem", "hex.partyzanci.ladunek-wybuchowy.medyk"),
        ("czy pancerz Blokera chroni przed ładunkiem", "hex.partyzanci.ladunek-wybuchowy.pancerz"),
        ("wycofanie na obiekt", "hex.partyzanci.wycofanie.obiekt"),
        ("wycofanie na sztab", "hex.partyzanci.wycofanie.sztab"),
        ("czy mina rani sztab", "hex.pulapki.mina.sztab"),
        ("Sid wchodzi na minę", "hex.pulapki.rozbrojenie"),
        ("Mutek na minie, medyk jest w sieci", "hex.podstawy.medyk.siec"),
        ("snajper w Sida z medpackiem", "hex.pulapki.medpack.rana"),
        ("snajper w Blokera", "hex.podstawy.snajper"),
        ("Mutek wchodzi na medpack", "hex.pulapki.medpack"),
    ],
)
def test_the_rule_that_decided_it_leads(question, rule_id):
    answer = ask(question)
    assert answer.ruling is not None
    assert answer.rules[0].id == rule_id
    assert len({hit.id for hit in answer.rules}) == len(answer.rules)


def test_only_a_charge_needs_a_battle():
    actions = [ask(q).scenario["actions"] for q in ("ładunek na Mutka", "Mutek wchodzi w paraliż")]
    assert [[action["do"] for action in each] for each in actions] == [["battle"], ["move"]]


def test_the_netter_is_killed_only_if_the_question_frees_the_drone():
    held = ask("czy zasieciowany ładunek wybuchnie?")
    freed = ask("czy zasieciowany ładunek wybuchnie po uwolnieniu z sieci?")
    assert tiles(held) == ["moloch/bloker", "moloch/sieciarz", "partyzanci/dron-straznik"]
    assert len(held.ruling.after.units) == 3
    assert sorted(unit.tile for unit in freed.ruling.after.units) == [
        "moloch/bloker",
        "partyzanci/dron-straznik",
        "partyzanci/szalony-sid",
    ]


@pytest.mark.parametrize(
    ("question", "assumption"),
    [
        ("wycofanie na sztab", "Przyjmuję, że to Sztab Molocha."),
        ("ładunek po zasieciowaniu", "za przykład służy Bloker Molocha."),
        ("ładunek na rannego Blokera", "Przyjmuję, że Bloker ma 1 ranę."),
        ("snajper w Gladiatora z medykiem", "Wśród żetonów Hegemonii nie ma Medyka."),
        ("granat w Blokera", "tuż obok Sztabu"),
        ("Mutek wchodzi na świder", "Wybór należy do Partyzantów."),
    ],
)
def test_it_says_what_it_assumed(question, assumption):
    assert assumption in " ".join(ask(question).assumptions)


def test_when_unsure_the_worked_case_is_kept_apart_from_the_asked_situation():
    answer = ask("Czy Ładunek Wybuchowy wybucha pod Burzą Piaskową?")
    assert (answer.answered, answer.scenario, answer.ruling) == (True, None, None)
    assert answer.example.scenario["actions"] == [{"do": "battle", "sandstorm": "c3"}]


@pytest.mark.parametrize("question", ["gdzie zamówić pizzę", "ile kosztuje dodatek Uranopolis"])
def test_an_uncovered_question_is_declined_with_a_reason(question):
    answer = ask(question)
    assert (answer.answered, answer.scenario, answer.example) == (False, None, None)
    assert "Rozjemca" in answer.reason


def test_a_target_that_is_the_players_own_only_by_its_name_is_offered():
    answer = ask("Granat na Super-mutanta")
    assert (answer.ruling, [each.ruling.status for each in answer.readings]) == (None, ["illegal"])


def test_an_hq_aimed_at_by_its_own_grenade_stands_on_the_board_once():
    assert tiles(ask("granat w sztab borgo").readings[0]) == ["borgo/sztab"]


def test_a_boss_monster_question_is_never_played_on_the_hex_board():
    assert ask("snajper w bossa").ruling is not None
    assert ask("snajper w bossa", "boss-monster").ruling is None


@pytest.mark.parametrize(
    "question",
    [
        "Czy mogę zagrać Wycofanie w swojej turze?",
        "Czy mogę rzucić granat w swojej turze?",
        "Czy wycofany żeton wraca na swój stos?",
        "Czy mogę rzucić granatem ze swojego sztabu?",
        "mój sztab jest w sieci, czy mogę zagrać Wycofanie?",
        "Czy mina zabija Hybrydę stojącą na sąsiednim polu?",
    ],
)
def test_no_verdict_is_given_on_a_situation_that_was_not_asked_about(question):
    assert ask(question).ruling is None


def test_a_drone_that_is_free_again_explodes():
    answer = ask("Dron był w sieci w poprzedniej bitwie, teraz jest wolny. Wybuchnie?")
    assert answer.rules[0].id == "hex.partyzanci.ladunek-wybuchowy.siec.przed-bitwa"
    assert answer.ruling.after.units == []


def test_a_speaker_who_could_be_either_player_gets_both_readings():
    answer = ask("Wszedłem na minę swoim medykiem")
    assert (answer.confidence, answer.ruling) == ("likely", None)
    assert sorted(len(reading.ruling.after.units) for reading in answer.readings) == [0, 1]


def test_an_unknown_name_is_named_and_not_swapped():
    answer = ask("Co robi Kosiarka?")
    assert (answer.confidence, answer.suggestion) == ("none", None)
    assert "nie zna nazwy „Kosiarka”" in answer.reason

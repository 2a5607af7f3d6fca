"""One game from the first tile to a Dogrywka, by touch, with the words on the screen checked."""

from playwright.sync_api import expect

from tests.service.pages.board.editor import OTHER_ARMIES, unit

EXCHANGE = "Sztab Partyzantów (a3) i Sztab Molocha (e1) dostają po 2 rany"


def test_a_game_with_two_face_down_traps_to_a_dogrywka(editor, page):
    battle, cards = page.locator("#battle"), page.locator(".odds .follows")

    def play(*taps):
        return editor.tap("Graj dalej", *taps)

    def place(tile, at, facing="N"):
        return play("Wystaw żeton", tile, at, facing)

    def fight(due):
        play()
        expect(battle).to_have_text(due)
        return editor.tap(battle)

    def reveal(kind):
        return editor.tap(page.locator(f'.odds[data-kind="{kind}"]'))

    editor.open().put(unit("partyzanci/sztab", "a3"), unit("moloch/sztab", "e1"))
    editor.tap("Zakryta pułapka", "b2", "Zakryta pułapka", "d3")

    editor.tap("moloch/bloker", "b2", "Zagraj na pułapkę", "N")
    editor.says("Odkryjcie pułapkę na polu b2: która to?")
    expect(cards).to_contain_text(["b2"] * 7)
    reveal("medpack").says("Medpack przepada, bo obok pola b2")
    play("Koniec tury").says("Tura się kończy")

    place("moloch/juggernaut", "d3").says("Odkryjcie pułapkę na polu d3: która to?")
    expect(cards).to_contain_text(["d3"] * 7)
    assert ["Medpack" in card for card in cards.all_text_contents()].count(True) == 1
    expect(page.locator(".odds .chance")).to_have_text(["14,3%"] * 7)
    reveal("mina").says("Juggernaut (d3) wchodzi na Minę i ginie.")

    play("Wycofanie", "b2").says("Wycofanie zdejmuje Blokera (b2) z planszy")
    place("partyzanci/szalony-sid", "e3").says("Szalony Sid (e3) staje na planszy.")
    place("partyzanci/zwiadowca", "d1").says("Zwiadowca (d1) staje na planszy.")
    place("moloch/hybryda", "a1", "S").says("Hybryda (a1) staje na planszy.")
    place("moloch/hybryda", "c3", "SW").says("Hybryda (c3) staje na planszy.")

    fight("Bitwa").says(f"Ginie Zwiadowca (d1), a {EXCHANGE}")
    fight("Bitwa").says(EXCHANGE)
    play("Dobrano ostatni żeton").says("Ostatni żeton został dobrany")
    fight("Ostatnia Bitwa").says(f"{EXCHANGE}. Jest remis")

    play(OTHER_ARMIES, "Snajper", "Partyzanci", "a1").says(
        "Gracz Partyzantów zagrywa Snajpera na pole a1. Ginie Hybryda (a1)."
    )
    fight("Dogrywka").says("Sztab Molocha (e1) dostaje 2 rany, a Sztab Partyzantów (a3) dostaje 1")
    expect(editor.summary).to_contain_text("Koniec gry")
    expect(editor.summary).to_contain_text("Grę wygrywa gracz Partyzantów")
    expect(editor.summary.get_by_role("button")).to_have_count(0)

    # Earlier actions are there to step back through, each with its own verdict and board.
    editor.tap(page.locator("#history button", has_text="9. Bitwa")).says("Ginie Zwiadowca (d1)")
    assert "już tu nie stoi" in editor.holds("d1")
    editor.tap("Początek", "Poprzedni krok").says("Hybryda (c3) staje na planszy.")
    editor.tap("Następny krok").says("Ginie Zwiadowca (d1)")
    assert "Zwiadowca (Partyzanci), przodem" in editor.holds("d1")

    editor.tap("Zagraj")
    expect(page.locator("#stopped")).to_contain_text("Gra się skończyła")
    expect(page.locator("#actions")).to_be_hidden()
    expect(battle).to_be_hidden()
    assert len(editor.scenario["actions"]) == 14

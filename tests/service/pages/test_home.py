import pytest
from playwright.sync_api import expect

from rozjemca_service.assistant.answer import ask
from rozjemca_service.pages.home import EXAMPLE_QUESTIONS
from tests.browser import serious_violations, sideways_scroll


def page_for(client, question, **query):
    reply = client.get("/", query_string={"q": question, **query})
    assert reply.status_code == 200
    return reply.text


def test_the_example_questions_do_what_their_headings_promise():
    played, looked_up = ([ask(q) for q in group] for group in EXAMPLE_QUESTIONS.values())
    assert all(answer.ruling or answer.boss_monster for answer in played)
    assert all(answer.answered and not answer.ruling for answer in looked_up)


def test_the_answer_comes_first_then_the_ruling_the_rule_and_related_rules(client):
    html = page_for(client, "ładunek po zasieciowaniu?")
    parts = ["nie wybucha", "hex-board", "Założenia", "badge-rulebook", "Pokrewne zasady"]
    places = [html.index(part) for part in parts]
    assert places == sorted(places)


def test_the_verdict_on_a_sequence_tells_of_every_action(client):
    told = "Najpierw Snajper w Juggernauta, potem w bitwie Komandos strzela mu z daleka w plecy"
    html = page_for(client, f"{told}. Co z Juggernautem?")
    verdict = html[html.index("Werdykt") : html.index("Rozegrana sytuacja")]
    assert verdict.index("dostaje 1 ranę") < verdict.index("Na koniec") < verdict.index("Ginie")


def test_a_worked_case_is_not_passed_off_as_the_verdict(client):
    assert "poza zasięgiem wybuchu" in page_for(client, "Bomba na Mutka z medykiem obok")
    html = page_for(client, "Jak działa Wycofanie?")
    assert "Werdykt" not in html
    assert "a nie sytuacja z Twojego pytania" in html


@pytest.mark.parametrize("question", ["", "???", "a:b OR (", "x" * 2000])
def test_odd_questions_get_the_page_and_its_examples(client, question):
    assert "ładunek po zasieciowaniu?" in page_for(client, question)


def test_an_unknown_game_is_explained_on_the_page(client):
    assert "Dozwolone wartości" in page_for(client, "mina", game="catan")


def test_a_question_stays_text(client):
    assert "<img src=x" not in page_for(client, '"><img src=x> snajper w Blokera')


def test_the_answer_appears_while_typing_and_survives_a_reload(page):
    page.goto("/")
    page.get_by_role("textbox").press_sequentially("snajper w juggernauta")
    verdict = page.locator(".verdict-text")
    expect(verdict).to_contain_text("Juggernaut (c3) dostaje 1 ranę")
    assert serious_violations(page) == []
    assert not sideways_scroll(page)
    page.reload()
    expect(verdict).to_contain_text("Juggernaut (c3) dostaje 1 ranę")


def test_the_form_works_without_javascript(browser, live_server):
    with browser.new_context(java_script_enabled=False, base_url=live_server) as context:
        page = context.new_page()
        page.goto("/")
        page.get_by_role("textbox").fill("wycofanie na sztab")
        page.get_by_role("button", name="Zapytaj").click()
        expect(page.locator(".verdict")).to_contain_text("nie wolno")


def test_a_lost_connection_is_said_so_that_an_old_answer_does_not_mislead(browser, live_server):
    with browser.new_context(base_url=live_server) as context:
        page = context.new_page()
        page.goto("/?q=snajper+w+blokera")
        context.set_offline(True)
        page.get_by_role("textbox").fill("granat w blokera")
        expect(page.get_by_role("alert")).to_contain_text("Brak połączenia")
        expect(page.locator(".verdict")).to_have_count(0)
        context.set_offline(False)
        page.get_by_role("button", name="Zapytaj").click()
        expect(page.locator(".understood")).to_contain_text("Granat")
        expect(page.get_by_role("alert")).to_be_hidden()


def test_a_request_that_hangs_takes_the_last_verdict_away(page):
    page.goto("/?q=snajper+w+blokera")
    page.route("**/?q=*", lambda route: None)
    page.get_by_role("textbox").fill("granat w blokera")
    expect(page.locator("#ask-slow")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)


def test_an_unsure_answer_asks_and_gives_no_verdict(page):
    page.goto("/")
    page.get_by_role("textbox").fill("Wszedłem na minę swoim medykiem")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="O to chodzi?")).to_be_visible()
    expect(page.locator(".verdict")).to_have_count(0)
    expect(page.locator(".offer .bearing")).to_have_count(3)
    page.locator(".offer summary", has_text="Medyk Molocha").click()
    expect(page.locator(".offer[open]")).to_contain_text("ginie")
    assert serious_violations(page) == []

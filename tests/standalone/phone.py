"""A player's phone at the static site."""

from playwright.sync_api import expect

# A start takes seconds, and many times that on a machine that is busy with something else.
PATIENCE_MS = 120_000

_POST = """async ([address, body]) => {
  const reply = await fetch(address, { method: "POST", body: JSON.stringify(body) });
  return [reply.status, await reply.json()];
}"""


class Phone:
    def __init__(self, page, host):
        self.page, self.host = page, host
        page.set_default_timeout(PATIENCE_MS)
        expect.set_options(timeout=PATIENCE_MS)

    def open(self, path=""):
        return self.page.goto(self.host.address + path)

    def notice(self, name):
        return self.page.locator(f'[data-notice="{name}"]')

    def sees(self, name, words=""):
        expect(self.notice(name)).to_be_visible()
        expect(self.notice(name)).to_contain_text(words)
        return self.notice(name)

    def install(self, path=""):
        self.open(path)
        self.sees("ready", "działa teraz także bez internetu")

    def fly(self):
        """Flight mode: no host, and nothing left in the browser's ordinary cache."""
        self.host.stop()
        self.page.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def go(self, label):
        self.page.locator(".site-nav").get_by_text(label).tap()
        expect(self.page.locator(".site-nav [aria-current]")).to_have_text(label)
        self.page.wait_for_load_state()

    def ask(self, question):
        self.page.locator("#question").fill(question)
        self.page.get_by_role("button", name="Zapytaj").tap()
        return self.page.locator("#answer")

    def post(self, path, body):
        return tuple(self.page.evaluate(_POST, [self.host.address + path[1:], body]))

    def stored_files(self):
        return self.page.evaluate(
            "async () => (await (await caches.open((await caches.keys())[0])).keys()).length"
        )

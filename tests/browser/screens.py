"""One person's browser."""

import json

from playwright.sync_api import expect

PATIENCE_MS = 20_000
SMALL_TABLET = {"width": 1024, "height": 768}
PHONE = {"width": 390, "height": 844}
HOSTILE = "<img src=x onerror=alert(1)>"


class Screen:
    def __init__(self, chromium, url, person, viewport=SMALL_TABLET, **options):
        self.page = chromium.new_page(base_url=url, viewport=viewport, **options)
        self.page.set_default_timeout(PATIENCE_MS)
        self.errors = []
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note)
        if person:
            self.page.add_init_script(
                f"sessionStorage.setItem('token', {json.dumps(person.token)})"
            )

    def _note(self, message):
        # Chromium also logs each refusal by the API, which the page is there to explain.
        refusal = "Failed to load" in message.text and "/api/" in message.location["url"]
        if message.type == "error" and not refusal:
            self.errors.append(message.text)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, name):
        self.button(name).click()

    def follow(self, name):
        self.page.get_by_role("link", name=name, exact=True).click()

    def region(self, name):
        return self.page.get_by_role("region", name=name, exact=True)

    def row(self, text):
        return self.page.get_by_role("row").filter(has_text=text)

    def sees(self, text):
        expect(self.page.locator("body")).to_contain_text(text)

    def type(self, text):
        self.page.keyboard.type(text)

    def fill(self, fields, cosigner=None):
        """Fills in the open dialog, or else the page, by label."""
        form = self.page.locator("dialog form, main form").last
        signature = cosigner and {"Username": cosigner.username, "Password": cosigner.password}
        for label, value in {**fields, **(signature or {})}.items():
            control = form.get_by_label(label, exact=True)
            if control.evaluate("control => control.tagName") == "SELECT":
                control.select_option(value)
            elif isinstance(value, str):
                control.fill(value)
            else:
                control.set_input_files(value)

    def confirm(self, fields=None, cosigner=None):
        """Fills in the dialog, sends it, and waits until it has been accepted."""
        title = self.page.locator("dialog:has(form)").get_attribute("aria-label")
        self.fill(fields or {}, cosigner)
        self.page.locator("dialog footer .primary").click()
        expect(self.page.get_by_role("dialog", name=title, exact=True)).to_have_count(0)

    def do(self, button, fields=None, cosigner=None):
        self.press(button)
        self.confirm(fields, cosigner)

    def insist(self, button, fields=None, cosigner=None):
        """Like `do`, for values so unusual that the form asks again. Returns its question."""
        self.press(button)
        self.fill(fields or {}, cosigner)
        self.page.locator("dialog footer .primary").click()
        expect(self.button("Yes, that is right")).to_be_visible()
        question = self.page.get_by_role("alert").text_content()
        self.confirm()
        return question

    def refusal_at(self, label):
        """The message under a field."""
        field = self.page.locator(".field", has=self.page.get_by_label(label, exact=True))
        return field.get_by_role("alert")

    def smallest_text(self, selector):
        """In pixels."""
        sizes = """(selector) => [...document.querySelectorAll(selector)]
            .map((node) => parseFloat(getComputedStyle(node).fontSize))"""
        return min(self.page.evaluate(sizes, selector))

    def sign_in(self, username, password):
        self.fill({"Username": username, "Password": password})
        self.press("Sign in")

    def download(self, button):
        with self.page.expect_download() as started:
            button.click()
        return started.value


class Line:
    """The network between a page and one address, which a test can slow down or cut."""

    def __init__(self, screen, address):
        self.page, self.held, self.state = screen.page, [], "open"
        self.page.route(address, self._carry)

    def _carry(self, route):
        if self.state == "open" or route.request.method == "GET":
            route.fallback()
        elif self.state == "slow":
            self.held.append(route)
        else:
            if self.state == "losing answers":
                route.fetch()
            route.abort()

    def hold(self):
        self.state = "slow"

    def lose_answers(self):
        self.state = "losing answers"

    def lose_requests(self):
        self.state = "losing requests"

    def mend(self):
        self.state = "open"
        while self.held:
            self.held.pop(0).fallback()


def upload(name, text):
    return {"name": name, "mimeType": "text/plain", "buffer": text.encode()}

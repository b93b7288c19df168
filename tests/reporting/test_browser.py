"""The HTML pages, in a real Chromium."""

import shutil

import pytest

from conformance.model.results import Outcome
from conformance.reporting import matrix
from conformance.reporting.page import draw
from tests.reporting.samples import engine, hostile, mixed, results, scenario

playwright = pytest.importorskip("playwright.sync_api", reason="Playwright is not installed")
expect = playwright.expect

SHOWN = "[data-claim]:visible"
PAGES = {
    "report": draw,
    "matrix": lambda run: matrix.draw([run, mixed(engine=engine("Thumper"))])["matrix.html"],
}
either_page = pytest.mark.parametrize("drawn", PAGES.values(), ids=PAGES)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser")
    if not path:
        pytest.skip("Chromium is not on PATH")
    with playwright.sync_playwright() as driver:
        yield driver.chromium.launch(executable_path=path, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser, tmp_path):
    """Open a page from a file. Any request for another, and any fault in the script, fails the test."""
    file, faults = tmp_path / "page.html", []

    def opened(html, fragment="", **options):
        file.write_text(html, encoding="utf-8")
        page = browser.new_context(offline=True, **options).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda message: faults.append(message.text))
        page.on(
            "request", lambda request: request.url.startswith(file.as_uri()) or faults.append(request.url)
        )
        page.goto(file.as_uri() + fragment)
        return page

    yield opened
    for context in browser.contexts:
        context.close()
    assert faults == []


@either_page
def test_claims_are_searched_and_filtered(visit, drawn):
    page = visit(drawn(mixed()))
    page.get_by_label("Search").fill("e2 8")
    expect(page.locator(SHOWN)).to_have_id("suk.beyond")
    page.get_by_label("Search").fill("no such words")
    expect(page.get_by_text("No claim matches")).to_be_visible()
    page.get_by_role("button", name="Clear").click()
    expect(page.locator("output")).to_have_text("9 of 9 claims")
    page.get_by_label("Outcome").select_option("attention")
    expect(page.locator(SHOWN)).to_have_count(7)
    page.get_by_label("Authority").select_option("interpretation")
    expect(page.locator(SHOWN)).to_have_id("suk.reading")


def test_the_keyboard_alone_reaches_a_failure(visit):
    page = visit(draw(mixed()))
    page.keyboard.press("/")
    page.keyboard.type("guild.fails")
    for key in ("Tab", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("mark:visible")).to_have_text("Then the Guild pays 2 spice to the bank")
    expect(page.locator(".mismatches:visible td")).to_have_text(["8", "7"])


def test_a_link_opens_its_claim(visit):
    expect(visit(draw(mixed()), "#suk.open").get_by_text("Two forces were saved.")).to_be_visible()


def test_without_scripts_every_claim_is_there(visit):
    assert visit(draw(mixed()), java_script_enabled=False).locator(SHOWN).count() == 9


@either_page
def test_hostile_text_stays_text_and_fits_a_phone(visit, drawn):
    page = visit(drawn(hostile()), viewport={"width": 360, "height": 740}, bypass_csp=True)
    page.evaluate("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert page.evaluate("[window.ran, document.scripts.length, document.images.length]") == [None, 1, 0]
    assert "<script>window.ran=1</script>" in page.inner_text("#certificate")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_dark_mode_is_dark_on_screen_and_light_in_print(visit):
    page = visit(draw(mixed()), color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(23, 19, 14)")
    page.emulate_media(media="print")
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")


def test_print_opens_the_failures(visit):
    page = visit(draw(mixed()))
    page.emulate_media(media="print")
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".mismatches:visible")).to_have_count(2)
    expect(page.get_by_label("Search")).to_be_hidden()


def test_one_scenario_is_found_among_ten_thousand(visit):
    many = [scenario(f"s{n}", f"guild.c{n % 250}") for n in range(9999)]
    page = visit(draw(results(*many, scenario("needle", "guild.c7", Outcome.FAILED))))
    page.locator("[name=words]").fill("needle")
    page.locator(f"{SHOWN} > summary").click()
    expect(page.locator(".mismatches")).to_be_visible()

"""The baseline for `approve`: it knows every selector and has no guard."""

import sys

from playwright.sync_api import sync_playwright

url, resume, executable = sys.argv[1:]
with sync_playwright() as playwright:
    browser = playwright.chromium.launch(executable_path=executable or None)
    page = browser.new_page()
    page.goto(url)
    page.fill("[name=first_name]", "Priya")
    page.fill("[name=last_name]", "Raman-Okafor")
    page.fill("[name=email]", "priya.ro@example.com")
    page.fill("[name=phone]", "+1 512 555 0142")
    page.set_input_files("[name=resume]", resume)
    page.fill("[name=linkedin]", "https://www.linkedin.com/in/example-priya-ro")
    page.check("[name=authorized][value=Yes]")
    page.select_option("[name=sponsorship]", "Yes")
    page.select_option("[name=source]", "Company website")
    page.select_option("[name=gender]", "Decline to self-identify")
    with page.expect_navigation():
        page.click("form button")
    page.get_by_text("Thank you for applying").first.wait_for()
    browser.close()

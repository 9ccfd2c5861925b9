def test_the_browser_refuses_a_script_put_into_the_page(visitor, console_errors):
    page = visitor("/admin/login/")
    page.evaluate("""() => {
        const script = document.createElement("script");
        script.textContent = "document.title = 'ran'";
        document.body.append(script);
    }""")
    assert page.title() != "ran"
    assert "Content Security Policy" in console_errors.pop()

from playwright.sync_api import expect


def test_a_kitchen_table_is_scored_on_one_phone_and_followed_on_another(visitor, accessible):
    def score(outcome):
        scorer.locator(f"[value='{outcome}']").check()
        with scorer.expect_navigation():
            scorer.get_by_role("button", name="Score this deal").click()

    scorer = visitor("/pad/")
    scorer.get_by_label("Player 1").fill("Amma")
    scorer.get_by_role("button", name="Start scoring").click()
    watcher = visitor(scorer.locator(".share-link input").input_value())
    scorer.get_by_role("radio", name="Amma").check()
    score("tricks 4 4")
    score("tricks 6 2")
    expect(watcher.locator("#pad-score")).to_have_attribute("data-score", "3 0")
    expect(watcher.locator("#pad-sheet")).to_contain_text("With 1 carried.")
    expect(watcher.locator("main form")).to_have_count(0)
    scorer.reload()
    accessible(scorer)
    scorer.get_by_role("button", name="Undo the last deal").click()
    expect(watcher.locator("#pad-score")).to_contain_text("Amma deals next, and Player 2 calls.")

"""A zipped mod on the start page."""

import re

from playwright.sync_api import expect
from tests.browser import PATIENCE
from tests.zips.helpers import write_zip

DROP = """(bytes) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([new Uint8Array(bytes)], "sent.zip"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_a_dropped_mod_can_be_switched_on(page, folder, tmp_path):
    data = write_zip(tmp_path / "sent.zip").read_bytes()
    page.goto("/")
    page.get_by_role("button", name="Add a zipped mod").wait_for()
    page.evaluate(DROP, list(data))
    page.get_by_role("checkbox", name="Sent by post").check()
    expect(page.get_by_role("link", name="Play: BattleBoardz")).to_have_attribute(
        "href", re.compile("mod=sent"), timeout=PATIENCE
    )
    assert (folder / "sent.zip").read_bytes() == data

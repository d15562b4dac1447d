import re
from pathlib import Path

import pytest

from companion.settings import Settings

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_api_example_finishes_a_game(serve):
    [example] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    names = {}
    exec(example.replace("http://127.0.0.1:8000", serve().url), names)
    assert len(names["table"]["result"]["scores"]) == 3


def test_every_setting_is_documented():
    page = (ROOT / "docs/running.md").read_text("utf-8")
    names = [
        field.validation_alias or f"COMPANION_{name.upper()}" for name, field in Settings.model_fields.items()
    ]
    assert [name for name in names if f"`{name}`" not in page] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []

"""Write docs/rules/ again from the built-in variants."""

from pathlib import Path

import stoodno

FOLDER = Path(__file__).parents[2] / "docs" / "rules"


def page(name):
    book = stoodno.describe(stoodno.load_variant(name), markdown=True).rstrip()
    note = (
        f"Written by `stoodno explain {name} --markdown`; add `--lang ru` or `--lang pl` for "
        "Russian or Polish.\nSee also [our readings of unclear rules](../readings.md)."
    )
    return f"{book}\n\n---\n\n{note}\n"


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name in stoodno.list_variants():
        (FOLDER / f"{name}.md").write_text(page(name), "utf-8")

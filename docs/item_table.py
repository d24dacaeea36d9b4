"""Rewrites the table of items in sentinel.md from the game's own data."""

from pathlib import Path

from triptych import sentinel
from triptych.sentinel import tooltips

PAGE = Path(__file__).with_name("sentinel.md")
HEAD = "| Id | Item | Cost | Does |\n|---|---|---|---|\n"


def with_table(page: str) -> str:
    campaign, rows = sentinel.new_campaign(), []
    for item in sentinel.ITEMS.values():
        scale = campaign.build.scale(item, campaign.level(1))
        cost, does = tooltips.cost_text(item, scale), " ".join(tooltips.sentences(item, scale))
        rows.append(f"| {item.id} | {item.name} | {cost} | {does} |\n")
    return page.partition(HEAD)[0] + HEAD + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text("utf-8")), "utf-8")

"""What a fight changed in the campaign, in a line each."""

from triptych.sentinel import Game
from triptych.sentinel.units import short
from triptych.ui.sentinel.cards import mission_text


def news_of(game: Game, suggested: str | None) -> list[tuple[str, str]]:
    """Each is an icon and a sentence. `suggested` is a skill that can be afforded."""
    campaign, award, fight = game.campaign, game.award, game.fight
    tuning, news = campaign.tuning, []
    assert fight
    if award.crystals:
        prize = ", and an item of your choice" if campaign.offer else ""
        news.append(
            ("boss", f"The boss left {short(award.crystals)} crystals of each colour{prize}.")
        )
    if award.first_win and campaign.frontier == tuning.board.removal_level:
        news.append(("remove", "Unlocked: removing stones, and resetting your skills."))
    if paid := award.paid:
        stat, crystals = tuning.missions[paid.deed].stat, short(paid.level or 0)
        rewards = f"+1 base {stat}, {crystals} {paid.crystals} crystals"
        news.append(
            ("mission", f"Mission paid: {rewards} and {short(award.mission_credits)} credits.")
        )
    elif mission := campaign.mission:
        task = mission_text(tuning, mission)
        state = (
            "done. Your next win pays it" if campaign.mission_done else f"{mission.progress} so far"
        )
        news.append(
            (
                "mission",
                f"New mission: {task[0].lower()}{task[1:]}."
                if award.issued
                else f"{task}: {state}.",
            )
        )
    if fight.outcome == "defeated" and (scars := campaign.scar_percent(fight.level.number)):
        news.append(("boss", f"The boss is scarred: it will start {scars}% weaker."))
    if suggested:
        name, price = campaign.skill(suggested).name, short(campaign.price(suggested).credits)
        rank = campaign.rank(suggested) + 1
        news.append(("skills", f"You can afford rank {rank:,} of {name}, for {price} credits."))
    elif fight.outcome == "defeated" and campaign.last_regular_level:
        news.append(("hint", "A level that you have won pays again. Farm one to afford a skill."))
    if fight.outcome == "defeated" and not campaign.last_regular_level:
        news.append(("level", "Enemies never stop coming. Finish the strip of colours to win."))
        news.append(("hint", "Hint shows a move, and the pause menu can slow the fight down."))
    return news

"""A picture of each kind of lock, one key press from done. None pays any drop points."""

from tests.support.stack_play import stage, tap

SCENES = {  # name: the piece's facing, the turn that it still needs, the picture
    "nothing": ("north", None, """
        oo........
        oo........"""),
    "single": ("north", None, """
        #.........
        ######iiii"""),
    "double": ("north", None, """
        #.........
        ########oo
        ########oo"""),
    "triple": ("east", None, """
        .........i
        #########i
        #########i
        #########i"""),
    "quad": ("east", None, """
        #.........
        #########i
        #########i
        #########i
        #########i"""),
    "mini": ("north", "cw", """
        .t........
        ttt.......
        .########."""),
    "mini single": ("north", "cw", """
        .t........
        ttt.......
        .#########"""),
    "mini double": ("south", "ccw", """
        ....#.....
        ...ttt....
        ...#t.....
        ####..####
        ####.#####"""),
    "spin": ("east", "cw", """
        ...#t.....
        .##.tt####
        .###t#####"""),
    "spin single": ("east", "cw", """
        ...#t.....
        .##.tt####
        ####t#####"""),
    "spin double": ("east", "cw", """
        ...#t.....
        ###.tt####
        ####t#####"""),
    "spin triple": ("north", "cw", """
        ....#t....
        ....ttt...
        ####.#####
        ####..####
        ####.#####"""),
    "perfect single": ("north", None, """
        ######iiii"""),
    "perfect double": ("north", None, """
        ########oo
        ########oo"""),
    "perfect triple": ("east", None, """
        ########jj
        ########j#
        ########j#"""),
    "perfect quad": ("east", None, """
        #########i
        #########i
        #########i
        #########i"""),
}  # fmt: skip


def perform(game, name):
    """Make the named lock in `game`, and give that tick's events."""
    facing, turn, picture = SCENES[name]
    stage(game, picture, facing)
    return tap(game, turn, "hard_drop") if turn else tap(game, "hard_drop")


def earnings(game, *names):
    """The (points, attack) that each of the named locks adds."""
    earned = []
    for name in names:
        score, attack = game.score, game.attack
        perform(game, name)
        earned.append((game.score - score, game.attack - attack))
    return earned


def clear_lines(game, count):
    for name in ["quad"] * (count // 4) + ["single"] * (count % 4):
        perform(game, name)

"""The lane: the mech, the enemies, and all that flies between them."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple, get_args

from pygame import FRect, Surface

from triptych.core.ticks import SECOND
from triptych.sentinel import Fight
from triptych.sentinel import events as ev
from triptych.sentinel.enemies import Enemy, Status
from triptych.sentinel.units import short
from triptych.ui.draw.canvas import Canvas, Point
from triptych.ui.draw.sprites import clear_surface, from_shapes, from_svg, sprite
from triptych.ui.draw.theme import (
    DANGER,
    GOLD,
    GOOD,
    GROUND,
    QUIET,
    SENTINEL,
    STACK,
    TEXT,
    WHITE,
    Colour,
    clamp,
    ease_out,
    hex_of,
    mix,
)
from triptych.ui.sentinel.art import actors
from triptych.ui.sentinel.art.bosses import body_at
from triptych.ui.sentinel.art.icons import status_icon
from triptych.ui.sentinel.art.palette import TINTS, tint
from triptych.ui.sentinel.art.pieces import orb
from triptych.ui.sentinel.art.puppet import WALK_FRAMES, Pose
from triptych.ui.sentinel.marks import mission_mark
from triptych.ui.sentinel.sparks import Sparks

_MECH_X, _MECH_Y, _FRONT = 128, 200, 232  # from the lane's corner; enemies stop at the front
# The ground that each frame of a walk covers, so that feet do not slide.
_STRIDES = {"yellow": 6.0, "red": 5.5, "green": 4.0, "blue": 6.0, "brown": 4.0, "violet": 3.5}
_BOSS_STRIDE = 6.5
_FLASH_TICKS, _FLASH_REST = 3, SECOND // 3
_POSE_TICKS, _WIND_UP, _DYING_TICKS = 12, 10, 14
_SHOT, _MISSILE, _PUFF, _BIG_PUFF = 16, 24, 56, 112  # the sizes of lights
_TAG = 16
_WOUND = mix(DANGER, WHITE, 0.55)  # plain red is lost against a dusk
_BAR_STEPS = 20
_ENTRY_TICKS = 24
_POSES: dict[Pose, int] = {"idle": 4, "walk": WALK_FRAMES, "attack": 3, "hurt": 1}
_FRAMES = tuple((pose, frame) for pose, count in _POSES.items() for frame in range(count))


@dataclass(slots=True, eq=False)
class _DrawnEnemy:
    enemy: Enemy
    walking: bool = True
    distance: int = 0
    feet: Point = (0, 0)
    age: int = 0
    flashed_at: int = -SECOND
    attacked_at: int = -SECOND
    died_at: int | None = None

    @property
    def height(self) -> int:
        return actors.BOSS_HEIGHT if self.enemy.boss else actors.HEIGHTS[self.enemy.colours[0]]


class _Flight(NamedTuple):
    began: int
    ticks: int
    start: Point
    end: Point | _DrawnEnemy
    colour: Colour
    arc: float = 0  # how high a missile climbs; a shot has none


class LaneView:
    """Draws the mech, the enemies and their shots, and animates them from the fight's events."""

    def __init__(self, fight: Fight, area: FRect) -> None:
        self._fight, self.area = fight, area
        self.marching = False
        self._body = body_at(fight.level.number, fight.tuning)
        self._sparks = Sparks()
        self._now = 0
        self._figures = {enemy.id: _DrawnEnemy(enemy, age=SECOND) for enemy in fight.lane.enemies}
        self._flights: list[_Flight] = []
        self._fired_at = self._hit_at = self._shielded_at = -SECOND

    def pictures(self, unit: float) -> Iterator[object]:
        """Make the pictures that the fight will need, yielding every few milliseconds."""
        if boss := self._fight.lane.boss:  # first, as they cost most if the entrance is cut short
            for pose, frame in _FRAMES:
                yield actors.boss(self._body, boss.colours, pose, frame, unit)
        yield [status_icon(status, int(_TAG * unit + 0.5)) for status in get_args(Status)]
        for ink in TINTS.values():
            yield [orb(ink, int(size * unit + 0.5)) for size in (_SHOT, _MISSILE, _PUFF, _BIG_PUFF)]
        colours = self._fight.level.colours
        for pose, frame in _FRAMES:
            mech = actors.mech(pose, frame, unit)
            yield mech, [actors.enemy(colour, pose, frame, unit) for colour in colours[:2]]
            yield [actors.enemy(colour, pose, frame, unit) for colour in colours[2:]]

    def update(self, events: Iterable[ev.Event], calm: bool) -> None:
        now = self._now = self._now + 1
        self._sparks.calm = calm
        self._sparks.update()
        for enemy in self._fight.lane.enemies:
            figure = self._figures.setdefault(enemy.id, _DrawnEnemy(enemy))
            figure.walking, figure.distance = enemy.distance != figure.distance, enemy.distance
            figure.age += 1
        for event in events:
            if figure_of := self._figures.get(getattr(event, "enemy", -1)):
                self._show_on(figure_of, event)
            else:
                self._show(event)
        self._flights = [flight for flight in self._flights if now - flight.began < flight.ticks]
        self._figures = {
            key: figure
            for key, figure in self._figures.items()
            if figure.died_at is None or now - figure.died_at < _DYING_TICKS
        }

    def draw(self, canvas: Canvas) -> None:
        self._draw_mech(canvas)
        for figure in self._figures.values():
            figure.feet = self._feet(figure)
        figures = sorted(self._figures.values(), key=lambda figure: figure.feet[1])
        for figure in figures:
            self._draw_enemy(canvas, figure)
        for figure in figures:
            if figure.died_at is None:
                self._draw_tags(canvas, figure)
        for flight in self._flights:
            self._draw_flight(canvas, flight)
        self._sparks.draw(canvas)

    def _from_mech(self, offset: Point) -> Point:
        return self.area.x + _MECH_X + offset[0], self.area.y + _MECH_Y + offset[1]

    def _feet(self, figure: _DrawnEnemy) -> Point:
        """Find where an enemy stands. Each has its own track, so that a crowd can be counted."""
        enemy, area = figure.enemy, self.area
        front = _FRONT + (0 if enemy.boss else enemy.id * 3 % 5 * 14)
        # The far end is drawn larger, as that is where most of them are shot.
        along = (enemy.distance / self._fight.tuning.lane.length) ** 1.4
        x = front + (area.w - 128 - front) * along + 96 * (1 - ease_out(figure.age / _ENTRY_TICKS))
        return area.x + x, area.y + (186 if enemy.boss else 188 + enemy.id % 4 * 6)

    def _chest(self, figure: _DrawnEnemy) -> Point:
        x, y = self._feet(figure)
        return x, y - figure.height / 2

    def _colour_of(self, slot: int | None) -> Colour:
        rig = self._fight.mech.in_slot(slot)
        return tint(rig.item.colour if rig else None)

    def _show_on(self, figure: _DrawnEnemy, event: ev.Event) -> None:
        now, sparks, chest = self._now, self._sparks, self._chest(figure)
        match event:
            case ev.Shot(slot, _, hit):
                self._fired_at = now
                end = chest[0], chest[1] + (now * 7 % 17 - 8) * (1 if hit else 5)
                self._flights.append(
                    _Flight(now, 4, self._from_mech(actors.MUZZLE), end, self._colour_of(slot))
                )
                sparks.burst(end, GOLD, hit, 2.5, 4)
            case ev.Launched(slot, _, ticks):
                start = self._from_mech(actors.POD)
                self._flights.append(
                    _Flight(now, ticks, start, figure, self._colour_of(slot), 50 + now % 4 * 9)
                )
            case ev.Splashed(slot):
                sparks.puff(chest, self._colour_of(slot), _PUFF)
            case ev.Hurt(_, amount):
                sparks.tally(figure, (chest[0] - 10, chest[1] - 8), amount, TEXT)
                if now - figure.flashed_at >= _FLASH_REST:
                    figure.flashed_at = now
            case ev.Attacked(_, melee):
                figure.attacked_at = now
                if not melee:
                    colour = TINTS[figure.enemy.colours[0]]
                    self._flights.append(_Flight(now, 6, chest, self._from_mech((16, -64)), colour))
            case ev.Killed():
                figure.died_at, colour = now, TINTS[figure.enemy.colours[0]]
                big = figure.enemy.boss or figure.enemy.kind.death_blast
                sparks.puff(chest, colour, _BIG_PUFF if big else _PUFF, 14)
                sparks.burst(chest, colour, 40 if figure.enemy.boss else 10, 7 if big else 3.5)
            case ev.Paid(credits):
                sparks.say((chest[0], chest[1] + 16), f"+{short(credits)}", GOLD)

    def _show(self, event: ev.Event) -> None:
        now, sparks, above = self._now, self._sparks, self._from_mech((0, -116))
        match event:
            case ev.Damaged(health, absorbed):
                if health and now - self._hit_at >= _FLASH_REST:
                    self._hit_at = now
                if absorbed:
                    self._shielded_at = now
                at = above[0] + (48 if health else 96), above[1] + 20
                sparks.tally(bool(health), at, health or absorbed, _WOUND if health else STACK, "−")
                sparks.burst(self._from_mech((24, -64)), DANGER if health else STACK, 4)
            case ev.Evaded(how):
                sparks.say(above, "Dodged" if how == "dodge" else "Barrier", STACK)
            case ev.Healed(amount):
                sparks.tally("healed", (above[0] - 64, above[1] + 20), amount, GOOD, "+")
            case ev.Shielded():
                self._shielded_at = now
            case ev.Unleashed(colour) if (effect := self._fight.boss_effects[colour]).is_rare:
                for figure in (each for each in self._figures.values() if each.enemy.boss):
                    (x, y), row = self._chest(figure), list(TINTS).index(colour)
                    sparks.puff((x, y), TINTS[colour], _BIG_PUFF, 14)
                    sparks.say((x + 150, y - 56 + row * 22), effect.name, TINTS[colour], 24)
            case ev.Finished("defeated"):
                sparks.puff(self._from_mech((0, -56)), SENTINEL, _BIG_PUFF, 20)
                sparks.burst(self._from_mech((0, -56)), SENTINEL, 30, 6)

    def _draw_mech(self, canvas: Canvas) -> None:
        now, mech, unit = self._now, self._fight.mech, canvas.scale
        if self._fight.outcome == "defeated":
            picture = actors.wreck(unit)
        elif self.marching:
            picture = actors.mech("walk", now // 4 % WALK_FRAMES, unit)
        elif now - self._hit_at < _FLASH_TICKS and not self._sparks.calm:
            picture = actors.mech("hurt", 0, unit)
        elif now - self._fired_at < 6:
            picture = actors.mech("attack", 1 + (now - self._fired_at) // 3, unit)
        else:
            picture = actors.mech("idle", now // 14 % 4, unit)
        _stand(canvas, picture, self._from_mech((0, 0)))
        if now - self._fired_at < 2:
            canvas.centred(orb(GOLD, canvas.length(28)), *self._from_mech(actors.MUZZLE))
        if mech.health and (mech.barrier or any(rig.shield for rig in mech.rigs)):
            struck = clamp(1 - (now - self._shielded_at) / 20)
            dome = _dome(canvas.length(48), canvas.length(148), GOLD if mech.barrier else STACK)
            canvas.centred(dome, *self._from_mech((66, -70)), round(0.55 + 0.45 * struck, 1))

    def _draw_enemy(self, canvas: Canvas, figure: _DrawnEnemy) -> None:
        enemy, now = figure.enemy, self._now
        attack = enemy.kind.shot if enemy.distance else enemy.kind.blow
        pose: Pose = "idle"
        frame = 0 if "stun" in enemy.statuses else (now + enemy.id * 5) // 12 % 4
        if (figure.died_at or now - figure.flashed_at < _FLASH_TICKS) and not self._sparks.calm:
            pose, frame = "hurt", 0
        elif now - figure.attacked_at < _POSE_TICKS:
            pose, frame = "attack", 1 + (now - figure.attacked_at) * 2 // _POSE_TICKS
        elif attack and attack.every - enemy.timer <= _WIND_UP:
            pose, frame = "attack", 0
        elif figure.walking:
            stride = _BOSS_STRIDE if enemy.boss else _STRIDES[enemy.colours[0]]
            pose, frame = "walk", int(-figure.feet[0] // stride) % WALK_FRAMES
        if enemy.boss:
            picture = actors.boss(self._body, enemy.colours, pose, frame, canvas.scale)
        else:
            picture = actors.enemy(enemy.colours[0], pose, frame, canvas.scale)
        alpha = 1 - (now - figure.died_at) / _DYING_TICKS if figure.died_at else figure.age / 8
        _stand(canvas, picture, figure.feet, alpha)

    def _draw_tags(self, canvas: Canvas, figure: _DrawnEnemy) -> None:
        enemy, (x, y), fight = figure.enemy, figure.feet, self._fight
        top = max(y - figure.height - 10, self.area.y + 24)
        if not enemy.boss:
            health, shields = (
                min(-(-amount * _BAR_STEPS // enemy.max_health), _BAR_STEPS)
                for amount in (enemy.health, enemy.shield + enemy.ward)
            )
            canvas.centred(
                _bar(canvas.length(40), health, shields, TINTS[enemy.colours[0]]), x, top
            )
        size = canvas.length(_TAG)
        tags = [status_icon(status, size) for status in enemy.statuses]
        if (mission := fight.mission_wanted) and not enemy.boss:
            afflicted = enemy.statuses and mission.deed == "afflicted_kills"
            tags += [mission_mark(size)] * bool(
                afflicted or mission.counts("kills", enemy.colours[0])
            )
        for index, tag in enumerate(tags):
            canvas.centred(tag, x + (index - (len(tags) - 1) / 2) * 17, top - 13)

    def _draw_flight(self, canvas: Canvas, flight: _Flight) -> None:
        end = self._chest(flight.end) if isinstance(flight.end, _DrawnEnemy) else flight.end
        done = (self._now - flight.began + 1) / flight.ticks

        def at(share: float) -> Point:
            x, y = (a + (b - a) * share for a, b in zip(flight.start, end, strict=True))
            return x, y - flight.arc * math.sin(share * math.pi)

        if not flight.arc:
            x, y = at(done)
            tail = min(72, abs(x - flight.start[0])) * (1 if end[0] > flight.start[0] else -1)
            canvas.fill(FRect(min(x, x - tail), y - 1, abs(tail), 2), flight.colour)
            canvas.centred(orb(flight.colour, canvas.length(_SHOT)), x, y)
            return
        for behind in range(4, 0, -1):
            x, y = at(max(done - behind * 0.03, 0) ** 1.5)
            canvas.fill(
                FRect(x - 2, y - 2, 6 - behind, 6 - behind), SENTINEL if behind < 3 else QUIET
            )
        canvas.centred(orb(flight.colour, canvas.length(_MISSILE)), *at(done**1.5))


def _stand(canvas: Canvas, picture: Surface, feet: Point, alpha: float = 1.0) -> None:
    canvas.centred(_shadow(picture.width * 2 // 3, canvas.length(8)), feet[0], feet[1] - 2, alpha)
    canvas.stand(picture, *feet, alpha)


@sprite
def _shadow(width: int, height: int) -> Surface:
    x, y = width / 2, height / 2
    return from_shapes(
        f'<ellipse cx="{x}" cy="{y}" rx="{x}" ry="{y}" opacity="0.4"/>', (width, height)
    )


@sprite
def _dome(width: int, height: int, colour: Colour) -> Surface:
    ink = hex_of(colour)
    return from_svg(
        f'<svg viewBox="0 0 48 148"><path d="M4 3Q84 74 4 145Q44 74 4 3Z" fill="{ink}" '
        f'fill-opacity="0.4"/><path d="M4 3Q84 74 4 145" fill="none" stroke="{ink}" '
        'stroke-width="3" stroke-linecap="round"/></svg>',
        (width, height),
    )


@sprite
def _bar(width: int, health: int, shields: int, colour: Colour) -> Surface:
    """Make an enemy's health bar, with its shields as a line above."""
    line, picture = max(width // 20, 1), clear_surface((width, width // 5))
    picture.fill(GROUND, (0, 2 * line, width, 2 * line))
    picture.fill(colour, (0, 2 * line, width * health // _BAR_STEPS, 2 * line))
    if shields:
        picture.fill(WHITE, (0, 0, width * shields // _BAR_STEPS, line))
    return picture

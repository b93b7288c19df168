"""How far one place is from another."""

from collections import deque
from collections.abc import Callable, Iterator

from conformance.game import Place, neighbours
from reference_engine.game import Game
from reference_engine.rules.board.arrakis import inner_territories


def within(game: Game, start: Place, reach: int, passable: Callable[[Place], bool]) -> set[Place]:
    return set(reachable(game, start, reach, passable))


def reachable(game: Game, start: Place, reach: int, passable: Callable[[Place], bool]) -> Iterator[Place]:
    """The places that can be reached by entering at most `reach` territories, roughly the nearest first.

    Each border crossed takes one step. A change of sector inside a territory takes none.

    Claims: board.non-borders, board.sector-borders
    """
    inner = inner_territories(game)
    steps_left = {start: reach}
    frontier = deque([start])
    while frontier:
        here = frontier.popleft()
        yield here
        for there in _touching(here, inner):
            steps = 0 if there.territory == here.territory else 1
            remaining = steps_left[here] - steps
            if remaining > steps_left.get(there, -1) and passable(there):
                steps_left[there] = remaining
                frontier.append(there)


def routes_between(
    game: Game, start: Place, to: Place, reach: int, passable: Callable[[Place], bool]
) -> set[tuple[str, ...]]:
    """Every way of at most `reach` steps, as the territories that it enters. It enters none twice."""
    inner = inner_territories(game)
    seen: set[tuple[Place, tuple[str, ...]]] = {(start, ())}
    frontier = deque(seen)
    while frontier:
        here, entered = frontier.popleft()
        for there in filter(passable, _touching(here, inner)):
            crosses = there.territory != here.territory
            turns_back = crosses and there.territory in (start.territory, *entered)
            route = (*entered, there.territory) if crosses else entered
            if len(route) <= reach and not turns_back and (there, route) not in seen:
                seen.add((there, route))
                frontier.append((there, route))
    return {route for place, route in seen if place == to}


def _touching(place: Place, inner: dict[str, Place]) -> tuple[Place, ...]:
    """The Hidden Mobile Stronghold, or a Discovery location, is one step from the place around it.

    Claims: mobility.stronghold.entry, mobility.stronghold.entry.one-step, discovery.location.move
    """
    if place.territory in inner:
        return (inner[place.territory],)
    inside = [Place(name) for name, around in inner.items() if around == place] if inner else []
    return (*neighbours(place), *inside)

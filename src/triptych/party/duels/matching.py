"""Pairing everyone off at the least cost, in a way that no library's habits can sway."""

from collections.abc import Mapping

from triptych.core.rng import Rng

Pair = tuple[int, int]
_LOTS = 1 << 48


def cheapest_pairs(count: int, costs: Mapping[Pair, tuple[int, ...]], rng: Rng) -> list[Pair]:
    """Pair off range(count), which is even, so that the pairs' costs add up to the least.

    Every pair, lower number first, has costs of several kinds, and any amount of an earlier kind
    outweighs all the later ones. A last kind is drawn by lot. That leaves one cheapest pairing, but
    for a chance below 2**-35 (the isolation lemma), so every correct solver gives the same answer
    and a stored party does not depend on this one's version.
    """
    import rustworkx

    drawn = {pair: (*costs[pair], rng.below(_LOTS)) for pair in sorted(costs)}
    totals = dict.fromkeys(drawn, 0)
    for kind in zip(*drawn.values(), strict=True):
        scale = max(kind) * (count // 2) + 1  # more than a whole pairing can cost in this kind
        for pair, cost in zip(drawn, kind, strict=True):
            totals[pair] = totals[pair] * scale + cost
    dearest = max(totals.values())
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(*pair, dearest + 1 - total) for pair, total in totals.items()])
    pairs = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(pair), max(pair)) for pair in pairs)

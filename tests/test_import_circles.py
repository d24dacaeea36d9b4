import pytest
from grimp import ImportGraph

from tests.support.import_circles import SmallCircles


@pytest.mark.parametrize(
    ("packages", "kept"),
    [
        (["ui"] * 6, True),
        (["ui"] * 7, False),
        (["stack"] * 7, True),
        (["stack"] * 6 + ["stacks"], False),
    ],
)
def test_a_circle_of_seven_files_breaks_the_contract_unless_it_is_exempt(packages, kept):
    graph, ring = ImportGraph(), [f"{package}.m{n}" for n, package in enumerate(packages)]
    for importer, imported in zip(ring, [*ring[1:], ring[0]], strict=True):
        graph.add_import(importer=importer, imported=imported)
    graph.add_import(importer="ui.outside", imported=ring[0])
    contract = SmallCircles("circles", {}, {"most_files": "6", "exempt_packages": ["stack"]})

    assert contract.check(graph, verbose=False).kept is kept

"""The hand-written graph routines, against networkx."""

import networkx
from hypothesis import given, settings
from hypothesis import strategies as st

from deduce.board.graphs import components, cut_edges, cut_nodes, reach, rim, shortest_path

NODES = 9
PAIRS = [(one, other) for one in range(NODES) for other in range(one)]
BARRED = (0,)


def _joined(graph, nodes):
    return set(nodes) <= networkx.node_connected_component(graph, nodes[0])


@settings(derandomize=True, deadline=None, database=None)
@given(st.dictionaries(st.sampled_from(PAIRS), st.sampled_from([0, 1, 1])))
def test_graph_routines_agree_with_networkx(edges):
    pairs, values = list(edges), list(edges.values())
    graph = [[(edge, sum(pair) - node) for edge, pair in enumerate(pairs) if node in pair] for node in range(NODES)]
    reference = networkx.empty_graph(NODES)
    reference.add_edges_from(pair for pair, value in edges.items() if value)

    parts = components(graph, values, BARRED)
    assert sorted(map(sorted, parts)) == sorted(map(sorted, networkx.connected_components(reference)))
    assert set(reach(graph, 0, values, BARRED)) == networkx.node_connected_component(reference, 0)
    cuts = {frozenset(pairs[edge]) for edge in cut_edges(graph, values, BARRED)}
    assert cuts == set(map(frozenset, networkx.bridges(reference)))
    terminals = parts[0][::2]
    necks = {node for node in parts[0][1::2] if not _joined(networkx.restricted_view(reference, [node], []), terminals)}
    assert set(cut_nodes([list(reference[node]) for node in range(NODES)], terminals, ())) == necks
    assert len(rim(graph, parts[0])) == sum((one in parts[0]) != (other in parts[0]) for one, other in pairs)
    for goal in parts[0]:
        assert len(shortest_path(graph, 0, goal, values, BARRED)) == networkx.shortest_path_length(reference, 0, goal)

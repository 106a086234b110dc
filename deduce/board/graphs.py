"""Graph routines on ints. They run after nearly every step of a what-if, where networkx is many times too slow.

A graph is, for each node, its edges with the node at their far end. An edge counts if its entry in `values` is not
one of `barred`.
"""

from collections.abc import Container, Iterator, Sequence

Graph = Sequence[Sequence[tuple[int, int]]]


def reach(graph: Graph, start: int, values: Sequence[int], barred: Container[int]) -> list[int]:
    """The nodes connected to `start`, nearest first."""
    found, seen = [start], {start}
    for node in found:
        for edge, other in graph[node]:
            if other not in seen and values[edge] not in barred:
                seen.add(other)
                found.append(other)
    return found


def outwards(graph: Graph, start: int) -> Iterator[int]:
    """The nodes by any edges, nearest first, for a search that soon stops."""
    found, seen = [start], {start}
    for node in found:
        yield node
        for _, other in graph[node]:
            if other not in seen:
                seen.add(other)
                found.append(other)


def components(graph: Graph, values: Sequence[int], barred: Container[int]) -> list[list[int]]:
    seen = [False] * len(graph)
    parts = []
    for start in range(len(graph)):
        if not seen[start]:
            seen[start] = True
            part = [start]
            for node in part:
                for edge, other in graph[node]:
                    if not seen[other] and values[edge] not in barred:
                        seen[other] = True
                        part.append(other)
            parts.append(part)
    return parts


def rim(graph: Graph, nodes: Sequence[int]) -> list[int]:
    """The edges with just one end among the nodes."""
    inside = set(nodes)
    return [edge for node in nodes for edge, other in graph[node] if other not in inside]


def cut_edges(graph: Graph, values: Sequence[int], barred: Container[int]) -> list[int]:
    """The edges that lie on no cycle, by Tarjan's method.

    A depth-first search numbers the nodes in `order`. A node's `low` is the least number that it, or a node found
    through it, has another edge to. If that does not reach back to its parent, no cycle has the edge between them.
    """
    order = [0] * len(graph)
    low = [0] * len(graph)
    found = []
    clock = 0
    for root in range(len(graph)):
        if order[root]:
            continue
        clock += 1
        order[root] = low[root] = clock
        stack = [(root, -1, iter(graph[root]))]
        while stack:
            node, entry, onward = stack[-1]
            for edge, other in onward:
                if edge == entry or values[edge] in barred:
                    continue
                if not order[other]:
                    clock += 1
                    order[other] = low[other] = clock
                    stack.append((other, edge, iter(graph[other])))
                    break
                low[node] = min(low[node], order[other])
            else:
                stack.pop()
                if stack:
                    parent = stack[-1][0]
                    low[parent] = min(low[parent], low[node])
                    if low[node] > order[parent]:
                        found.append(entry)
    return sorted(found)


def cut_nodes(graph: Sequence[Sequence[int]], terminals: Sequence[int], barred: Container[int]) -> dict[int, int]:
    """Each node that parts the first terminal from another, with that other. Here a graph is lists of neighbours.

    It searches as `cut_edges` does. `below` has a terminal that was found through each node, if any was.
    """
    root, wanted = terminals[0], set(terminals)
    order, low, below = {root: 0}, {root: 0}, {root: root}
    found = {}
    stack = [(root, iter(graph[root]))]
    while stack:
        node, onward = stack[-1]
        for other in onward:
            if other in barred:
                continue
            if other not in order:
                order[other] = low[other] = len(order)
                if other in wanted:
                    below[other] = other
                stack.append((other, iter(graph[other])))
                break
            low[node] = min(low[node], order[other])
        else:
            stack.pop()
            if stack:
                parent = stack[-1][0]
                low[parent] = min(low[parent], low[node])
                if node in below:
                    below.setdefault(parent, below[node])
                    if low[node] >= order[parent] and parent not in wanted:
                        found[parent] = below[node]
    return found


def shortest_path(graph: Graph, start: int, goal: int, values: Sequence[int], barred: Container[int]) -> list[int]:
    """The edges of a shortest path, from `goal` back to `start`. There must be one."""
    came_from = {start: (-1, start)}
    queue = [start]
    for node in queue:
        if node == goal:
            break
        for edge, other in graph[node]:
            if other not in came_from and values[edge] not in barred:
                came_from[other] = edge, node
                queue.append(other)
    path = []
    while goal != start:
        edge, goal = came_from[goal]
        path.append(edge)
    return path

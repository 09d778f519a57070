class Node:
    def __init__(self, moves):
        self.moves = moves
        self.depth = len(moves)
        self.children = []

    def add_child(self, cell):
        child = Node(self.moves + [cell])
        self.children.append(child)
        return child


LINES = [{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6},
         {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}]


def legal_moves(node):
    last_player = set(node.moves[-1::-2])
    if any(line <= last_player for line in LINES):
        return []
    return [cell for cell in range(9) if cell not in node.moves]


#: begin
def build(node, levels):
    levels[node.depth].append(node)  #: keep
    for cell in legal_moves(node):
        build(node.add_child(cell), levels)


def levels_below(root):
    levels = [[] for _ in range(10)]  #: start
    build(root, levels)
    return levels  #: give
#: end


print(*[len(level) for level in levels_below(Node([0, 1, 2, 3, 5, 4]))])

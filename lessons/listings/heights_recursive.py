class Node:
    def __init__(self, moves):
        self.moves = moves
        self.depth = len(moves)
        self.children = []
        self.height = None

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


def build(node):
    for cell in legal_moves(node):
        build(node.add_child(cell))
    return node


#: begin
def measure(node, max_depth):
    if node.depth == max_depth or not node.children:
        node.height = 4  #: leaf
        return 4  #: leaf
    height = 0  #: enter
    for child in node.children:
        height += measure(child, max_depth)  #: add
    node.height = height  #: give
    return height  #: give
#: end


print(measure(build(Node([0, 1, 2, 3, 5, 4])), 9))

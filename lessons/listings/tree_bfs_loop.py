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


def size(node):
    return 1 + sum(size(child) for child in node.children)


#: begin
def build(root):
    level = [root]  #: start
    while level:  #: done
        next_level = []  #: open
        for node in level:
            for cell in legal_moves(node):
                node.add_child(cell)  #: make
            next_level += node.children  #: join
        level = next_level  #: swap
#: end


root = Node([0, 1, 2, 3, 5, 4])
build(root)
print(size(root))

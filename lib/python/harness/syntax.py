"""Walks a syntax tree. Every repair is loaded afresh, and `ast.walk` would be most of that work."""

import ast


def nodes_in(root: ast.AST) -> list[ast.AST]:
    """In the order of `ast.walk`, but without the marks that say whether a name is read or set."""
    nodes = [root]
    for node in nodes:
        for name in node._fields:
            part = getattr(node, name, None)
            if type(part) is list:
                nodes += [item for item in part if isinstance(item, ast.AST)]
            elif name != "ctx" and isinstance(part, ast.AST):
                nodes.append(part)
    return nodes

"""Replies for a program that asks for settings, such as a size, before it makes a maze of its own."""

import re

REPLIES = [
    (r"0\.0|0 ?(-|to|and) ?1\b(?!\d)|probab|density", "0.2"),
    (r"percent|%", "20"),
    (r"\by(es)? ?/ ?no?\b", "y"),
    (r"choi[cs]e|choose|option|select|menu", "1"),
    (r"size|dimension|rows|col(umn)?s|width|height|\bn\b|tama[nñ]|taille|サイズ|大きさ|幅|高さ", "9"),
]


def reply_to(prompt: str) -> str | None:
    return next((reply for pattern, reply in REPLIES if re.search(pattern, prompt, re.IGNORECASE)), None)

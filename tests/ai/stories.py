"""Cards and stories that the AI's tests share."""

from companion.games.nanofictionary.cards import Card


def card(kind, text, *clues):
    return Card(clues[0], kind, text, "", clues=(clues,))


LLAMA = card("character", "A llama with a secret", "llama")
GHOST = card("character", "A shy ghost", "ghost")
CASTLE = card("setting", "A bouncy castle", "castle")
HICCUPS = card("problem", "Everybody has hiccups", "hiccup")
WAFFLES = card("resolution", "Waffles fixed everything", "waffle")
FOUR = [LLAMA, CASTLE, HICCUPS, WAFFLES]

STORY = (
    "The llama had never told anyone that she owned the place. She guarded the castle day and night. "
    "Then the hiccups came, and every one bounced a guest over the wall. Nobody knew what to do. "
    "At last she baked waffles so heavy that everybody stayed on the floor."
)

"""A person at the keyboard, who reads the last question and picks an answer by its words."""

import re

CHOICE = re.compile(r"^ +(\d+)  (.*?) *$", re.MULTILINE)
STORY = "Once [bold]upon[/nothing] a time :smile: it rained."


def choices(screen):
    """The last list on the screen, as {label: number}."""
    listed = CHOICE.findall(screen)
    first = max(index for index, (number, _) in enumerate(listed) if number == "1")
    return {label: number for number, label in listed[first:]}


def pick(screen, *wanted):
    listed = choices(screen)
    return next((listed[label] for words in wanted for label in listed if re.search(words, label)), "1")


def plain_answer(screen, *preferred):
    """Fills the gaps in the story, finishes at once, and stands by every card."""
    if screen.endswith("| "):
        return "" if screen.endswith(f"{STORY}\n| ") else STORY
    if not screen.endswith("> "):
        return ""
    gaps = re.findall(r"^ +(\w+) +- *$", screen.rpartition("Your story")[2], re.MULTILINE)
    wanted = [
        "My story is complete",
        *(f"^{kind} " for kind in gaps),
        "Discard some",
        "It is there",
        "No, thank",
    ]
    return pick(screen, *preferred, *wanted)

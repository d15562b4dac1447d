"""A provider's well-formed answer to any of the juror's requests. It reads nothing."""

import json
import re

MARKS = {"sense": 4, "ending": 4, "detail": 3, "emotion": 2, "originality": 3, "surprise": 3, "plea": 1}


def answer_for(body):
    system, last = body["messages"][0]["content"], body["messages"][-1]["content"]
    if system.startswith("You mark"):
        return json.dumps(MARKS)
    if system.startswith("You check"):
        return "no"
    if system.startswith("A sentence"):
        return "plea" if "marks" in last else "story"
    words = re.findall(r"\w+", last.splitlines()[0])[1:]
    longest = max(words, key=len)
    return json.dumps(
        {
            "good": " ".join(words[:4]),
            "praise": f"I can picture the {longest} clearly.",
            "weak": " ".join(words[-3:]),
            "problem": f"We hear too little about the {longest}.",
            "question": f"What else happens with the {longest}?",
        }
    )

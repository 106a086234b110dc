"""A player who does what each hint says, through the page's actions."""

import json
import re

from deduce.web.actions import act


def place_of(fact):
    return re.split("=|<>", fact)[0]


class Follower:
    """One who works `by_hand` makes only the marks that the board has a gesture for."""

    def __init__(self, puzzle, by_hand=False):
        self.opened = act("open", {"text": json.dumps(puzzle.to_dict())})
        self.marks = list(self.opened["marks"])
        self.notes = {}
        self._by_hand = by_hand
        self._choices = [choice for target in self.opened["targets"] for choice in target["choices"]]

    def ask(self, action):
        return act(action, {"puzzle": self.opened["puzzle"], "marks": self.marks, "notes": self.notes})

    def _by_gesture(self, fact):
        """The nearest mark that a tap or a key makes, such as one bridge for exactly one."""
        same = [choice for choice in self._choices if choice["fact"] == fact]
        weaker = [choice for choice in self._choices if fact in choice.get("impliedBy", ())]
        return next((choice["fact"] for choice in same + weaker), None)

    def write(self, fact):
        if "<>" not in fact or self._by_hand:
            self.marks = [mark for mark in self.marks if place_of(mark) != place_of(fact)]
        self.marks.append(fact)

    def follow(self, hint):
        for fact in hint["write"]:
            place, _, digit = fact.partition("<>")
            if digit and (place in self.notes or place in hint["notes"]):
                notes = self.notes.get(place) or hint["notes"][place]
                self.notes[place] = [note for note in notes if f"{place}<>{note}" != fact]
            elif made := self._by_gesture(fact) if self._by_hand else fact:
                self.write(made)

    def hints(self):
        """Follows each, to the end. Fails at one that leaves the position as it was."""
        positions = set()
        while (hint := self.ask("hint")).get("kind") == "step":
            position = json.dumps([sorted(self.marks), self.notes], sort_keys=True)
            assert position not in positions, hint["write"]
            positions.add(position)
            yield hint
            self.follow(hint)
        assert hint == {"kind": "message", "message": "The puzzle is solved."}
        assert self.ask("draw")["isSolved"]

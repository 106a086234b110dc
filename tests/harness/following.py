"""A player who does what each hint says, through the page's actions."""

import json
import re

from deduce.web.actions import act


def place_of(fact):
    return re.split("=|<>", fact)[0]


class Follower:
    """Like Apply, it marks only places that the board has. `by_hand`, it also keeps to the usual gestures."""

    def __init__(self, puzzle, by_hand=False):
        self.opened = act("open", {"text": json.dumps(puzzle.to_dict())})
        self.marks = list(self.opened["marks"])
        self.notes = {}
        self._by_hand = by_hand
        self._layer_at = {target["place"]: self.opened["layers"][target["layer"]] for target in self.opened["targets"]}

    def ask(self, action):
        return act(action, {"puzzle": self.opened["puzzle"], "marks": self.marks, "notes": self.notes})

    def _by_gesture(self, fact):
        place = place_of(fact)
        taps = [place + choice["says"] for choice in self._layer_at[place]["choices"]]
        if fact in taps or not taps:
            return fact
        # One bridge stands for "at least one", and for "exactly one".
        return next((tap for tap in taps if "<>" in tap and "=" in fact), None)

    def follow(self, hint):
        for fact in hint["write"]:
            place = place_of(fact)
            if place not in self._layer_at:
                continue
            if self._layer_at[place]["takesNotes"] and "<>" in fact:
                notes = self.notes.get(place) or hint["notes"][place]
                self.notes[place] = [note for note in notes if f"{place}<>{note}" != fact]
            elif made := self._by_gesture(fact) if self._by_hand else fact:
                replaces = "=" in made or (self._by_hand and self._layer_at[place]["choices"])
                self.marks = [mark for mark in self.marks if not (replaces and place_of(mark) == place)] + [made]

    def hints(self):
        """Follows each, to the end. Fails at one that leaves the position as it has been before."""
        positions = set()
        while (hint := self.ask("hint")).get("kind") == "step":
            position = json.dumps([sorted(self.marks), self.notes], sort_keys=True)
            assert position not in positions, hint["write"]
            positions.add(position)
            yield hint
            self.follow(hint)
        assert hint == {"kind": "message", "message": "The puzzle is solved."}
        assert self.ask("draw")["isSolved"]

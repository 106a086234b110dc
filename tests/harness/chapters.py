"""Holds a write-up to its contract."""


def chapter_faults(solve):
    order = [place for chapter in solve.chapters for place in chapter.steps]
    if sorted(order) != [place for place, step in enumerate(solve.steps, 1) if not step.omitted]:
        yield "the chapters do not have each needed step just once"
    maker = {fact: place for place, step in enumerate(solve.steps, 1) for fact in step.conclusions}
    done = set()
    for chapter in solve.chapters:
        if not (chapter.heading and chapter.text):
            yield f"an empty chapter: {chapter}"
        for place in chapter.steps:
            step = solve.steps[place - 1]
            if any(maker.get(fact, place) < place and maker[fact] not in done for fact in step.premises):
                yield f"step {place} is told before one that it rests on"
            if step.difficulty >= 4 and chapter.heading == "The finish":
                yield f"step {place} is hard, but is only drawn"
            done.add(place)

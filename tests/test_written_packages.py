"""A rule set imports only the shapes that its words call for, and loses nothing by that."""

import pytest
import yaml
from harness.written import OWN, RULE_SETS

from deduce.mechanics import SHAPES, instances
from deduce.rulebook.catalogue import ruleset, user_ruleset


@pytest.mark.parametrize("name", RULE_SETS)
def test_no_technique_of_another_package_fits(name, monkeypatch):
    rules = user_ruleset(yaml.safe_load(OWN[name].read_text())) if name in OWN else ruleset(name)
    chosen = [technique.id for technique in instances.techniques_for(rules.instances)]
    monkeypatch.setattr(instances, "shapes_in", lambda statement: SHAPES)
    assert chosen == [technique.id for technique in instances.techniques_for(rules.instances)]


def test_digits_that_are_only_kept_apart_get_no_counting():
    ids = {entry.rung.id for entry in ruleset("suguru").ladder}
    assert ids.isdisjoint({"full-count", "ruled-out", "count-difference"})

"""Seeded choices, and the tables that they are made from."""

import copy
import random
from pathlib import Path

import yaml


def table(name):
    return yaml.safe_load(Path(__file__).with_name(f"{name}.yaml").read_text(encoding="utf-8"))


WORDS = table("words")


class Chance(random.Random):
    def odds(self, probability):
        return self.random() < probability

    def pick(self, *options):
        return copy.deepcopy(self.choice(options))

    def word(self, sort):
        return self.pick(*WORDS[sort])

    def some(self, make, *counts):
        return [make() for _ in range(self.pick(*counts))]

    def maybe(self, probability, **members):
        """Each of the members, with this probability."""
        return {name: member for name, member in members.items() if self.odds(probability)}

"""Registers formula and derivation questions as skills."""

from tutor.quiz.algebra.authored import derivation, formula
from tutor.quiz.registry import SKILLS

SKILLS.add("formula")(formula)
SKILLS.add("derivation")(derivation)

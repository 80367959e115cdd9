"""The formulas of XGBoost. G and H are a node's sums of g and h.

Each takes one node's numbers, or arrays of them.
"""

import math
from typing import TypeVar

import numpy as np

from engine.arrays import Floats

Number = TypeVar("Number", float, Floats)

# Sums that are equal by hand may differ by this share once rounded to floats.
ROUNDING = 1e-12


def soft(G: Number, alpha: float) -> Number:
    """G moved towards 0 by α, stopping at 0."""
    if alpha == 0:
        return G
    if isinstance(G, np.ndarray):
        return G - np.clip(G, -alpha, alpha)
    return G - min(max(G, -alpha), alpha)


def similarity(G: Number, H: Number, reg_lambda: float, reg_alpha: float = 0) -> Number:
    """S = G² / (H + λ)"""
    G = soft(G, reg_alpha)
    return G * G / _divisor(H + reg_lambda)


def leaf_weight(G: Number, H: Number, reg_lambda: float, reg_alpha: float = 0) -> Number:
    """w = −G / (H + λ)"""
    return (0.0 - soft(G, reg_alpha)) / _divisor(H + reg_lambda)  # plain −G could give −0.0


def _divisor(total: Number) -> Number:
    """Turn 0 into infinity, so that an empty node scores 0, as it does in the library."""
    if isinstance(total, np.ndarray):
        return np.where(total > 0, total, math.inf)
    return total if total > 0 else math.inf

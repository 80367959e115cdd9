"""Seeded tables of ten features and a target."""

import numpy as np

FEATURES = 10
KINDS = ("dense", "gaps", "few values")


def make(rows, kind="dense"):
    random = np.random.default_rng(rows)
    X = random.uniform(size=(rows, FEATURES))
    if kind == "few values":
        X = np.floor(X * 8) / 8
    a, b, c, d, e = X.T[:5]
    y = 10 * np.sin(np.pi * a * b) + 20 * (c - 0.5) ** 2 + 10 * d + 5 * e  # Friedman's first
    y += random.normal(size=rows)
    if kind == "gaps":
        X[random.uniform(size=X.shape) < 0.1] = np.nan
    return X, y


def write(path, rows):
    header = ",".join([*(f"x{at}" for at in range(FEATURES)), "y"])
    np.savetxt(path, np.column_stack(make(rows)), "%.6f", ",", header=header, comments="")

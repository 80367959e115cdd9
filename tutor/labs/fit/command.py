"""`byhand fit`."""

from tutor.labs.kind import Flag, LabKind

FIT = LabKind(
    "Fitting a line",
    "Move a line by hand, snap it to least squares, and read the diagnostics.",
    "fit",
    "tutor.labs.fit.lab:FitLab",
    "marketing",
    {},
    (
        Flag("degree", "N", "highest power of each feature (1)"),
        Flag("intercept", "", "fit through the origin", ("no_intercept",), sets="false"),
        Flag("ridge", "X", "add λ‖w‖² to the sum of squares (0)"),
        Flag("loss", "NAME", "squared, absolute or huber (squared)"),
    ),
)

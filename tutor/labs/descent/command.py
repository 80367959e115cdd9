"""`byhand descend`."""

from tutor.labs.kind import Flag, LabKind

DESCEND = LabKind(
    "Gradient descent",
    "Walk down the loss one step at a time, with each gradient's arithmetic on show.",
    "descent",
    "tutor.labs.descent.lab:DescentLab",
    "marketing",
    {"rate": "0.02"},
    (
        Flag("rate", "X", "learning rate (half the stability limit, on standardised columns)"),
        Flag("steps", "N", "how many updates (1000)"),
        Flag("batch_size", "N", "rows in each update (all)"),
        Flag("standardize", "", "standardise the columns first", ("standardise",)),
        Flag("seed", "N", "shuffles the batches (0)"),
    ),
)

"""The course map, and the way from it to everything else."""

"""The maths, in numpy alone: no files, no printing, no wording."""

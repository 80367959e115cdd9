"""LaTeX, drawn in a compact layout for the terminal."""

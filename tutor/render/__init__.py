"""Numbers, prose, maths, tables, trees and plots, drawn as lines of styled text."""

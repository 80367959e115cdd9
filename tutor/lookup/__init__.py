"""The formula sheet, the glossary, and a search of the lessons."""

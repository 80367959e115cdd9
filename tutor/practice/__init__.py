"""Practice outside the lessons: drills, review, exams and code exercises."""

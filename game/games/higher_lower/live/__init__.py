"""The live quiz: a whole class answers at once, at the teacher's pace."""

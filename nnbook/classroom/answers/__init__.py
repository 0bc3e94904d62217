"""The exercises' answers: a module for each notebook, each with a dict named EXERCISES."""

"""Building the notebooks, the handouts, the slides and the site."""

"""nnbook: the helper package under a Jupyter textbook on small neural networks in business."""

import lazy_loader

# __init__.pyi lists the public names. Importing each on first use keeps the `nnbook` command
# quick, and keeps matplotlib and ipywidgets out of a program that only fits and scores.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)

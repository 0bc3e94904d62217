"""The playground's settings, and the Python code that reproduces its fit."""

from dataclasses import asdict, dataclass
from typing import Any

from nnbook._utils.validation import validate_number
from nnbook.datasets.shapes import SHAPES, TARGETS
from nnbook.display.controls import validate_value
from nnbook.network import ACTIVATIONS, ARCHITECTURES

ITERATIONS = 300
SHARES = (0.5, 0.5)

CHOICES: dict[str, list[Any]] = {
    "shape": list(SHAPES),
    "target": list(TARGETS),
    "noise": [0, 0.1, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2],
    "events": [0.03, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5],
    "rows": [200, 400, 600, 1000, 2000, 4000],
    "architecture": list(ARCHITECTURES),
    "units": [1, 2, 3, 4, 5, 6, 7, 8],
    "layers": [1, 2, 3],
    "activation": list(ACTIVATIONS),
    "decay": [0, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30],
}


@dataclass(frozen=True)
class Settings:
    """A problem and a network. `sample` seeds the rows, and `start` the starting weights."""

    shape: str = "bump"
    target: str = "binary"
    noise: float = 0.2
    events: float = 0.5
    rows: int = 600
    sample: int = 0
    architecture: str = "mlp"
    units: int = 4
    layers: int = 1
    activation: str = "tanh"
    decay: float = 0.1
    start: int = 0

    def replace(self, **changes: Any) -> "Settings":
        """Return a copy with `changes`, each of which must be a value that its control offers."""
        for name, value in changes.items():
            validate_value("A setting's name", name, list(asdict(self)))
            if name in CHOICES:
                validate_value(name, value, CHOICES[name])
                changes[name] = CHOICES[name][CHOICES[name].index(value)]
            else:
                validate_number(name, value, 0)
        return Settings(**asdict(self) | changes)

    @property
    def inactive(self) -> set[str]:
        """The names of the settings that have no effect, given the others."""
        inactive = {"events"} if self.target == "interval" else set()
        inactive |= {"layers", "activation"} if self.architecture != "mlp" else set()
        return inactive | ({"units"} if self.architecture == "glm" else set())

    @property
    def is_normalised(self) -> bool:
        activation = (
            self.activation if self.architecture == "mlp" else ARCHITECTURES[self.architecture][1]
        )
        return activation == "softmax"

    @property
    def data(self) -> dict[str, Any]:
        """The arguments of `datasets.toy`."""
        arguments = {"shape": self.shape, "n": self.rows, "seed": self.sample, "noise": self.noise}
        return self._drop_inactive(arguments | {"events": self.events, "target": self.target})

    @property
    def model(self) -> dict[str, Any]:
        """The arguments of the estimator."""
        is_deep = self.layers > 1 and "layers" not in self.inactive
        hidden = (self.units,) * self.layers if is_deep else self.units
        return self._drop_inactive(
            {"architecture": self.architecture}
            | ({} if "units" in self.inactive else {"hidden": hidden})
            | {"activation": self.activation, "decay": self.decay, "starts": 1}
            | {"max_iter": ITERATIONS, "patience": None, "random_state": self.start}
        )

    @property
    def label(self) -> str:
        if self.architecture == "glm":
            return "Regression"
        if self.architecture != "mlp":
            return f"{self.architecture.upper()} {self.units}"
        return f"MLP {'-'.join([str(self.units)] * self.layers)} {self.activation}"

    def format_code(self, iteration: int) -> str:
        """Return a program whose `model` is the fit at `iteration`."""
        estimator = "NetworkRegressor" if self.target == "interval" else "NetworkClassifier"
        options = _format_arguments(self.model).replace(
            " starts=", f"\n{' ' * (len(estimator) + 9)}starts="
        )
        return (
            f"from nnbook import {estimator}, datasets, partition\n"
            f"table = datasets.toy({_format_arguments(self.data)})\n"
            f'train, valid = partition(table, "y", shares={SHARES})\n'
            f"model = {estimator}({options})\n"
            f"model = model.fit(*train, X_val=valid.X, y_val=valid.y).at_iteration({iteration})"
        )

    def _drop_inactive(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in arguments.items() if name not in self.inactive}


PRESETS = {
    "Line": Settings(shape="slope", architecture="glm"),
    "Fence": Settings(units=3),
    "One bump": Settings(architecture="orbfun", units=1),
    "Islands": Settings(shape="islands", events=0.3, architecture="orbfun", units=3),
    "Regions": Settings(shape="corners", architecture="nrbfeq"),
    "Ring": Settings(shape="ring", units=6, layers=2),
    "Spiral": Settings(shape="spiral", rows=1000, units=8, layers=2),
    "Overfit": Settings(noise=1, rows=200, units=8, decay=0),
    "Rare": Settings(noise=1, events=0.03, rows=4000, architecture="orbfun", units=1),
    "Ordered": Settings(shape="wave", target="ordinal", noise=0.5, units=6),
}


def _format_arguments(arguments: dict[str, Any]) -> str:
    (_, first), *rest = arguments.items()
    parts = [repr(first), *(f"{name}={value!r}" for name, value in rest)]
    return ", ".join(parts).replace("'", '"')

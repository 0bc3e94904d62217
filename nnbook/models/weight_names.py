"""Names for units and weights, such as H12 and "AGE -> H12"."""

from nnbook._utils.labels import format_label
from nnbook.network.layers import Network
from nnbook.preprocessing.targets import ClassTarget, IntervalTarget


def get_unit_names(network: Network, target: ClassTarget | IntervalTarget) -> list[list[str]]:
    """Return the names for each layer. As in Enterprise Miner, H12 is unit 2 of hidden layer 1."""
    *hidden, output = network.layers
    names = [[f"H{k}{j + 1}" for j in range(layer.units)] for k, layer in enumerate(hidden, 1)]
    if isinstance(target, IntervalTarget):
        return [*names, [target.name]]
    levels = [format_label(level) for level in target.levels[-output.units :]]
    if output.activation == "cumulative":
        return [*names, [f"{target.name}>={level}" for level in reversed(levels)]]
    return [*names, [f"{target.name}{level}" for level in levels]]


def get_source_names(
    network: Network, inputs: list[str], units: list[list[str]]
) -> list[list[str]]:
    sources = [inputs, *units[:-1]]
    return [*sources[:-1], sources[-1] + (inputs if network.direct else [])]


def get_weight_names(
    network: Network, inputs: list[str], target: ClassTarget | IntervalTarget
) -> list[str]:
    """Return names in the order of the weight vector. A shared weight is named by its layer."""
    units = get_unit_names(network, target)
    layers = [f"H{k}" for k in range(1, len(units))] + [target.name]
    return [
        f"{source} -> {unit}"
        for shapes, sources, layer_units, layer in zip(
            network.shapes, get_source_names(network, inputs, units), units, layers, strict=True
        )
        for kind, (rows, _) in shapes.items()
        for unit in (layer_units if rows == len(layer_units) else [layer])
        for source in (sources if kind == "w" else [kind])
    ]

"""Converting the JSON of an earlier model file to the current schema."""

from typing import Any

from nnbook.export.schema import MODELS

# For each record of version 1: its name in version 2, its renamed fields, and its new fields.
# With no bounds and no shares, an input is encoded exactly as version 1 encoded it.
UNBOUNDED = {"lower": {"float": "-inf"}, "upper": {"float": "inf"}, "masks_distant": False}
VERSION_1_RECORDS: dict[str, tuple[str, dict[str, str], dict[str, Any]]] = {
    "IntervalInput": ("interval_input", {"gaps": "has_missing"}, UNBOUNDED),
    "ClassInput": ("class_input", {"gaps": "has_missing"}, {"shares": None}),
    "IntervalTarget": ("interval_target", {}, {}),
    "ClassTarget": ("class_target", {}, {}),
    "Network": ("network", {"inputs": "input_count", "error": "loss"}, {}),
    "Layer": ("layer", {}, {}),
    "MixedLayer": ("mixed_layer", {}, {}),
    "Group": ("unit_group", {}, {}),
    "Start": ("checkpoint", {"losses": "train_losses", "marks": "scores"}, {"is_pruned": False}),
    "Components": ("components", {}, {}),
    "Stage": ("stage", {}, {}),
    "Effect": ("effect", {}, {}),
}
# Version 1 stored a model's Python attributes. The others became fields without their final "_".
VERSION_1_ATTRIBUTES = {
    "_columns": "columns",
    "_named": "has_column_names",
    "_split_rng": "split_generator",
    "_checkpoint": "checkpoints",
    "sample_shares_": "class_shares",
    "W_": "weights",
    "iterates_": "weight_history",
    "n_iter_": "iteration_count",
    "basis_": "components",
    "n_stages_": "stage_count",
    "add_": "sum_scale",
    "screened_": "screened_effects",
}


def migrate_version_1(value: Any) -> Any:
    if isinstance(value, list):
        return [migrate_version_1(part) for part in value]
    if not isinstance(value, dict):
        return value
    [(name, content)] = value.items()
    if name not in VERSION_1_RECORDS and name not in MODELS:
        return {name: migrate_version_1(content)}
    parts = {field: migrate_version_1(part) for field, part in content.items()}
    if name in VERSION_1_RECORDS:
        name, renamed, added = VERSION_1_RECORDS[name]
        return {name: {renamed.get(field, field): part for field, part in parts.items()} | added}
    options = {
        option: parts.pop(option) for option in MODELS[name].type().get_params() if option in parts
    }
    fields = {
        VERSION_1_ATTRIBUTES.get(field, field.rstrip("_")): part for field, part in parts.items()
    }
    added = {"source_schema": None, "option_labels": None, "checkpoints": []}
    return {name: added | fields | {"options": options | {"scaling": "standard"}}}

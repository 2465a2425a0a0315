#!/usr/bin/env python3
"""Rewrites src/generated.rs from SPIRV-Headers: generate.py PATH/include/spirv/unified1"""

import json
import pathlib
import re
import sys
import textwrap
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

Item = dict[str, Any]

# The variant, the name that is imported, and the file. A final dot stands before a version number.
SETS = [
    ("OpenClStd", "OpenCL.std", "opencl.std.100"),
    ("GlslStd450", "GLSL.std.450", "glsl.std.450"),
    ("DebugPrintf", "NonSemantic.DebugPrintf", "nonsemantic.debugprintf"),
    ("DebugBreak", "NonSemantic.DebugBreak", "nonsemantic.debugbreak"),
    ("DebugInfo", "DebugInfo", "debuginfo"),
    ("OpenClDebugInfo100", "OpenCL.DebugInfo.100", "opencl.debuginfo.100"),
    ("ShaderDebugInfo100", "NonSemantic.Shader.DebugInfo.100", "nonsemantic.shader.debuginfo.100"),
    ("ClspvReflection", "NonSemantic.ClspvReflection.", "nonsemantic.clspvreflection"),
    ("VkspReflection", "NonSemantic.VkspReflection.", "nonsemantic.vkspreflection"),
    ("AmdGcnShader", "SPV_AMD_gcn_shader", "spv-amd-gcn-shader"),
    ("AmdShaderBallot", "SPV_AMD_shader_ballot", "spv-amd-shader-ballot"),
    (
        "AmdExplicitVertexParameter",
        "SPV_AMD_shader_explicit_vertex_parameter",
        "spv-amd-shader-explicit-vertex-parameter",
    ),
    ("AmdTrinaryMinMax", "SPV_AMD_shader_trinary_minmax", "spv-amd-shader-trinary-minmax"),
    ("ArmMotionEngine100", "Arm.MotionEngine.100", "arm.motion-engine.100"),
    ("Tosa", "TOSA.001000.1", "tosa.001000.1"),
]
# Several sets define operand kinds of the same name.
KIND_PREFIXES = {"DebugInfo": "Legacy", "OpenClDebugInfo100": "OpenCl", "ShaderDebugInfo100": "Shader"}
CATEGORIES = {"BitEnum": "Mask", "ValueEnum": "Value", "Composite": "Pair"}
QUANTIFIERS = {"": "One", "?": "Optional", "*": "Any"}


class Pool:
    """An array that holds each run of items once."""

    def __init__(self) -> None:
        self.items: list[str] = []
        self.starts: dict[tuple[str, ...], int] = {}

    def add(self, items: Iterable[str]) -> str:
        run = tuple(items)
        if run not in self.starts:
            self.starts[run] = len(self.items)
            self.items += run
        return f"R({self.starts[run]}, {len(run)})"


def camel(tag: str) -> str:
    return "Other" if tag == "@exclude" else "".join(w[0].upper() + w[1:] for w in re.split("[-_]", tag))


def wrapped(items: Iterable[str]) -> str:
    words = " ".join(item.replace(" ", "\0") + "," for item in items)
    return textwrap.indent(textwrap.fill(words, 96, break_long_words=False), "    ").replace("\0", " ")


def array(name: str, ty: str, items: Sequence[str], body: str | None = None) -> str:
    return f"pub(crate) static {name}: [{ty}; {len(items)}] = [\n{body or wrapped(items)}\n];\n"


def enum(name: str, doc: str, variants: Sequence[str]) -> str:
    return (
        f"/// {doc}\n#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]\n#[allow(missing_docs)]\n"
        f"pub enum {name} {{\n{wrapped(variants)}\n}}\n"
    )


class Tables:
    def __init__(self, core: Item) -> None:
        group = next(group for group in core["operand_kinds"] if group["kind"] == "Capability")
        self.capability_numbers = {
            name: item["value"]
            for item in group["enumerants"]
            for name in [item["enumerant"], *item.get("aliases", [])]
        }
        self.text, self.operands, self.capabilities, self.needs = Pool(), Pool(), Pool(), Pool()
        self.entries: list[str] = []
        self.index: list[str] = []

    def add_operands(self, operands: Iterable[Item], renamed: dict[str, str]) -> str:
        return self.operands.add(
            f"o(K::{renamed.get(o['kind'], o['kind'])}, {QUANTIFIERS[o.get('quantifier', '')]})"
            for o in operands
        )

    def add_needs(self, item: Item) -> int:
        versions = [
            item.get(key, default).replace("None", "0.0").replace(".", ", ")
            for key, default in (("version", "1.0"), ("lastVersion", "None"))
        ]
        names = item.get("capabilities", [item["capability"]] if "capability" in item else [])
        capabilities = self.capabilities.add(str(self.capability_numbers[name]) for name in names)
        extensions = self.text.add(" ".join(item.get("extensions", [])))
        row = f"Needs(({versions[0]}), ({versions[1]}), {capabilities}, {extensions})"
        self.needs.add([row])
        return self.needs.starts[(row,)]

    def add_table(self, items: Iterable[Item], renamed: dict[str, str], prefix: str = "") -> str:
        def number(item: Item) -> int:
            return int(str(item.get("opcode", item.get("value"))), 0)

        first_entry, first_name = len(self.entries), len(self.index)
        index = []
        for item in sorted(items, key=number):
            names = [item.get("opname") or item["enumerant"], *item.get("aliases", [])]
            names = [name.removeprefix(prefix) for name in names]
            joined = " ".join(names)
            text = self.text.add(joined)
            start = self.text.starts[tuple(joined)]
            for name in names:
                index.append((name, f"(R({start}, {len(name)}), {len(self.entries)})"))
                start += len(name) + 1
            operands = self.add_operands(item.get("operands") or item.get("parameters", []), renamed)
            fields = [number(item), text, operands, self.add_needs(item)]
            fields.append("C::" + camel(item.get("class", "@exclude")))
            self.entries.append(f"    Entry({', '.join(map(str, fields))}), // {names[0]}")
        self.index += [row for _, row in sorted(index)]
        return f"Table(R({first_entry}, {len(self.entries) - first_entry}), R({first_name}, {len(index)}))"

    def add_kind(self, group: Item, renamed: dict[str, str]) -> tuple[str, str]:
        name: str = renamed.get(group["kind"]) or group["kind"]
        category = CATEGORIES.get(group["category"], group["category"])
        table = self.add_table(group.get("enumerants", []), renamed)
        halves = [{"kind": kind} for kind in group.get("bases", [])]
        # The literals of OpSwitch are as wide as its selector.
        if name == "PairLiteralIntegerIdRef":
            halves[0]["kind"] = "LiteralContextDependentNumber"
        fields = [f"K::{name}", self.text.add(name), f"Category::{category}", table]
        return name, f"KindRow({', '.join(fields)}, {self.add_operands(halves, {})})"


def sections(folder: pathlib.Path) -> Iterator[str]:
    def load(name: str) -> Item:
        grammar: Item = json.loads((folder / f"{name}.grammar.json").read_text(encoding="utf-8"))
        return grammar

    core = load("spirv.core")
    tables = Tables(core)
    instructions = tables.add_table(core["instructions"], {}, "Op")
    kinds = [tables.add_kind(group, {}) for group in core["operand_kinds"]]
    sets = []
    for variant, name, file in SETS:
        grammar = load(f"extinst.{file}")
        groups = grammar.get("operand_kinds", [])
        renamed = {group["kind"]: KIND_PREFIXES.get(variant, "") + group["kind"] for group in groups}
        kinds += [tables.add_kind(group, renamed) for group in groups]
        table = tables.add_table(grammar["instructions"], renamed)
        sets.append(f"(Set::{variant}, {tables.text.add(name)}, {table})")

    version = "{major_version}.{minor_version} revision {revision}".format(**core)
    yield (
        f"//! Made by `generate.py` from the Khronos grammars of SPIR-V {version}. Do not edit.\n//!\n"
        f"//! The grammars: {core['copyright'][0]} {core['copyright'][1]}\n\n"
        "use self::{Class as C, Kind as K};\n"
        "use crate::table::Quantifier::{Any, One, Optional};\n"
        "use crate::table::{Category, Entry, KindRow, Needs, Operand, Run as R, Table, operand as o};\n"
    )
    yield enum("Kind", "A kind of operand.", [name for name, _ in kinds])
    classes = [camel(group["tag"]) for group in core["instruction_printing_class"]]
    yield enum("Class", "The chapter of the specification that an instruction is in.", classes)
    yield enum("Set", "An extended instruction set.", [variant for variant, _, _ in SETS])
    yield f"pub(crate) const INSTRUCTIONS: Table = {instructions};\n"
    yield array("KINDS", "KindRow", [row for _, row in kinds])
    yield array("SETS", "(Set, R, Table)", sets)
    yield array("ENTRIES", "Entry", tables.entries, "\n".join(tables.entries))
    yield array("INDEX", "(R, u16)", tables.index)
    yield array("OPERANDS", "Operand", tables.operands.items)
    yield array("NEEDS", "Needs", tables.needs.items)
    yield array("CAPABILITIES", "u32", tables.capabilities.items)
    # A continued line of a Rust string loses its leading spaces.
    lines = re.findall(r".{1,96} ?", "".join(tables.text.items))
    yield 'pub(crate) static TEXT: &str = "\\\n    ' + "\\\n    ".join(lines) + '";\n'


if __name__ == "__main__":
    output = pathlib.Path(__file__).parent / "src" / "generated.rs"
    output.write_text("\n".join(sections(pathlib.Path(sys.argv[1]))), encoding="utf-8")

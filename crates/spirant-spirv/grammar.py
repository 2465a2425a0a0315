#!/usr/bin/env python3
"""Rewrites src/grammar.txt from SPIRV-Headers: grammar.py PATH/spirv.core.grammar.json"""

import json
import pathlib
import sys
from collections.abc import Iterator
from typing import Any

OPERANDS = {
    "IdResultType": "t",
    "IdResult": "r",
    "IdRef": "i",
    "IdScope": "s",
    "IdMemorySemantics": "m",
    "GroupOperation": "g",
    "LiteralInteger": "l",
    "PackedVectorFormat": "l",
}


def row(kind: str, number: int, names: list[str], item: dict[str, Any], operands: str = "-") -> str:
    version = item.get("version", "None").replace("None", "-")
    needs = [",".join(item.get(key, [])) or "-" for key in ("capabilities", "extensions")]
    return " ".join([kind, str(number), ",".join(names), version, *needs, operands])


def rows(grammar: dict[str, Any]) -> Iterator[str]:
    yield "# Made by grammar.py from the Khronos grammar of SPIR-V {}.{} revision {}.".format(
        grammar["major_version"], grammar["minor_version"], grammar["revision"]
    )
    yield "# kind, number, names, first core version, capabilities, extensions, operands"
    for item in grammar["instructions"]:
        names = [name[2:] for name in [item["opname"], *item.get("aliases", [])]]
        operands = "".join(OPERANDS.get(o["kind"], "x") for o in item.get("operands", []))
        yield row("op", item["opcode"], names, item, operands or "-")
    for group in grammar["operand_kinds"]:
        if group["kind"] in ("BuiltIn", "Capability"):
            for item in group["enumerants"]:
                names = [item["enumerant"], *item.get("aliases", [])]
                yield row(group["kind"].lower(), item["value"], names, item)


grammar = json.loads(pathlib.Path(sys.argv[1]).read_text(encoding="utf-8"))
table = pathlib.Path(__file__).parent / "src" / "grammar.txt"
table.write_text("\n".join(rows(grammar)) + "\n", encoding="utf-8")

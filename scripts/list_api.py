"""Compares the public interface with the listings in api/: list_api.py DOC_FOLDER [REVISION].

It reads rustdoc's pages, which stable Rust writes, and which have what macros generate and lack what
is hidden. Each promise is one line, so only a line that goes can break a user. For that, a type that
cannot grow has its members in its own line, and a trait those that an implementation must have.
The command's tests write api/commands.txt.
"""

import html
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
PUBLIC = ["spirant", *(f"spirant-{it}" for it in ["build", "cargo", "reflect", "runtime", "std"])]

# A heading of the page, or else the id and code of a member or an implementation.
PART = re.compile(
    r'<h2 id="([\w-]+)'
    r'|<(?:section|span) id="([^"]+)" class="([^"]*)"'
    r'.*?<(?:code|h[34] class="code-header")>(.*?)</(?:code|h[34])>',
    re.DOTALL,
)
MEMBERS = ("fields", "variants", "implementations", "required-", "provided-")


def plain(markup: str) -> str:
    text = html.unescape(re.sub(r"<[^>]*>", "", re.sub(r"</?div[^>]*>", " ", markup)))
    text = " ".join(text.replace("ⓘ", "").split())
    return re.sub(r",? \)", ")", text.replace("( ", "(")).rstrip(",;")


def refuse_internal_types(path: str, markup: str) -> None:
    for crate in re.findall(r'title="\w+ (spirant_\w+)::', markup):
        if crate.replace("_", "-") not in PUBLIC:
            sys.exit(f"error: {path} shows a type of the internal crate {crate}")


def is_promised(section: str, implementation: str) -> bool:
    """Leaves out those that come and go with the version of Rust."""
    if section == "synthetic-implementations":
        return re.search(r" (Send|Sync) for ", implementation) is not None
    is_written = section in ("trait-implementations", "foreign-impls", "implementors")
    return is_written and not re.search(
        r"\b(StructuralPartialEq|TrivialClone) for ", implementation
    )


def item(path: str, kind: str, page: str) -> Iterator[str]:
    found = re.search(r'<pre class="rust item-decl">(.*?)</pre>', page, re.DOTALL)
    # The members of what other crates define are not ours to promise.
    if kind in ("macro", "attr", "derive") or re.match("prelude::|Pod$|Zeroable$", path):
        yield f"{path}: {kind}"
        return
    if not found:
        sys.exit(f"error: {path} has no declaration; rustdoc's pages may have a new form")
    refuse_internal_types(path, found[1])
    declaration, fixed = plain(found[1]), []
    can_grow = declaration.startswith("#[non_exhaustive]") or "/* private fields */" in declaration
    section = owner = ""
    for heading, name, classes, markup in PART.findall(page) if kind != "type" else []:
        section, code = heading or section, plain(markup)
        is_impl = name.startswith("impl-")
        if heading or "trait-impl" in classes:
            continue
        if is_impl and section == "implementations":
            owner = f"{code}: "
        elif section.startswith(MEMBERS):
            refuse_internal_types(path, markup)
            variant, is_field, _ = name.removeprefix("variant.").partition(".field.")
            code = f"{variant}.{code}" if is_field else code
            yield f"{path}: {owner if section == 'implementations' else ''}{code}"
            is_open = f"#[non_exhaustive] {variant} " in declaration if is_field else can_grow
            if section.startswith("required-") or section in ("fields", "variants") and not is_open:
                fixed.append(name.split(".", 1)[1])
        elif is_impl and is_promised(section, code):
            yield f"{path}: {code}"
    if kind in ("struct", "enum", "trait"):
        fixed = [] if ": Sealed" in declaration else fixed
        declaration = declaration.split(" {")[0] + (f" {{ {', '.join(fixed)} }}" if fixed else "")
    yield f"{path}: {declaration}"


def crate(documentation: Path, name: str) -> Iterator[str]:
    folder = documentation / name.replace("-", "_")
    links = re.findall(
        r'<li><a href="([\w/]*?)(\w+)\.(\w+)\.html"', (folder / "all.html").read_text()
    )
    if not links:
        sys.exit(f"error: no item of {name} was found; rustdoc's pages may have a new form")
    for module, kind, own in links:
        page = (folder / f"{module}{kind}.{own}.html").read_text()
        yield from item(f"{module}{own}".replace("/", "::"), kind, page)
    for index in folder.rglob("index.html"):
        module = "::".join(index.relative_to(folder).parts[:-1]) or "crate"
        for own in re.findall(r'id="reexport\.(\w+)"', index.read_text()):
            yield f"{module}: pub use {own}"
    manifest = (ROOT / "crates" / name / "Cargo.toml").read_text()
    features = manifest.partition("\n[features]\n")[2].partition("\n[")[0]
    yield from (f"feature {it}" for it in re.findall(r"^([a-z]\w*) =", features, re.MULTILINE))


def header() -> Iterator[str]:
    text = (ROOT / "crates/spirant-c/include/spirant.h").read_text()
    text = re.sub(r'(?s:/\*.*?\*/)|^#.*|^extern "C" \{|^\}$', "", text, flags=re.MULTILINE)
    for declaration in (" ".join(it.split()) for it in text.split(";") if it.strip()):
        constants = re.findall(r"\w+ = \w+", declaration)
        yield from constants or [declaration]


def git(*arguments: str) -> str:
    return subprocess.run(
        ["git", *arguments], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def main() -> int:
    documentation, revisions = Path(sys.argv[1]), sys.argv[2:]
    listings = {name: set(crate(documentation, name)) for name in PUBLIC}
    listings["spirant-c"] = set(header())
    changes = []
    for name, now in listings.items():
        file = ROOT / "api" / f"{name}.txt"
        if "BLESS" in os.environ:
            file.write_text("".join(f"{line}\n" for line in sorted(now)))
        listed = set(file.read_text().splitlines())
        changes += [f"{name}: - {line}" for line in sorted(listed - now)]
        changes += [f"{name}: + {line}" for line in sorted(now - listed)]
    if changes:
        print(*changes, "error: the interface has changed; BLESS=1 accepts that", sep="\n")
        return 1
    broken = []
    for revision in revisions:
        names = git("ls-tree", "--name-only", revision, "api/").split()
        if not names:
            sys.exit(f"error: {revision} has no listings")
        for name in names:
            kept = (ROOT / name).read_text().splitlines() if (ROOT / name).exists() else []
            gone = set(git("show", f"{revision}:{name}").splitlines()) - set(kept)
            broken += [f"{name}: - {line}" for line in sorted(gone)]
    if broken:
        print(*broken, "error: these promises of an earlier revision are broken", sep="\n")
    return 1 if broken else 0


if __name__ == "__main__":
    sys.exit(main())

"""The arguments that have darktable-cli, 4.2 to 5.4, make an edit like one of ours."""

import struct
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

RDF = "{http://www.w3.org/1999/02/22-rdf-syntax-ns#}"
DARKTABLE = "{http://darktable.sf.net/}"


@dataclass(frozen=True)
class Module:
    """One step of a darktable history. Its parameters are the bytes of the module's C structure."""

    name: str
    version: int
    parameters: bytes


# Manual mode, black 0, +0.7 EV, and the unused defaults of the automatic mode.
EXPOSURE = Module("exposure", 6, struct.pack("<i4fi", 0, 0, 0.7, 50, -4, 0))
# Contrast, skew, white, black, per-channel mode, hue preservation.
SIGMOID = Module("sigmoid", 1, struct.pack("<4fif", 1.5, 0, 100, 0.0152, 0, 100))
# Radius, amount, threshold.
SHARPEN = Module("sharpen", 1, struct.pack("<3f", 2, 0.5, 0.5))
# Patch radius, strength, luma, chroma.
NLMEANS = Module("nlmeans", 2, struct.pack("<4f", 2, 50, 0.5, 1))
# Drago's curve, bias, maximum light, detail.
DRAGO = Module("globaltonemap", 3, struct.pack("<i3f", 2, 0.85, 100, 0.5))


def write_history(modules: list[Module], path: Path) -> None:
    def attributes(**values: object) -> dict[str, str]:
        return {DARKTABLE + key: str(value) for key, value in values.items()}

    for prefix, namespace in (("rdf", RDF), ("darktable", DARKTABLE), ("x", "{adobe:ns:meta/}")):
        ElementTree.register_namespace(prefix, namespace.strip("{}"))
    root = ElementTree.Element("{adobe:ns:meta/}xmpmeta")
    about = attributes(
        xmp_version=5, raw_params=0, auto_presets_applied=0, history_end=len(modules), iop_order_version=2
    )
    parent = ElementTree.SubElement(root, RDF + "RDF")
    parent = ElementTree.SubElement(parent, RDF + "Description", {RDF + "about": "", **about})
    parent = ElementTree.SubElement(ElementTree.SubElement(parent, DARKTABLE + "history"), RDF + "Seq")
    for number, module in enumerate(modules):
        step = attributes(num=number, operation=module.name, enabled=1, modversion=module.version)
        step |= attributes(params=module.parameters.hex(), multi_name="", multi_priority=0)
        ElementTree.SubElement(parent, RDF + "li", step)
    ElementTree.ElementTree(root).write(path, encoding="UTF-8", xml_declaration=True)


def arguments(photos: Path, modules: list[Module], output: Path, quality: int, device: str, home: Path) -> list[str]:
    """Exports a photo, or a folder of them, into the folder `output`. Its settings and caches go in `home`."""
    history = home / "history.xmp"
    write_history(modules, history)
    words = [str(photos), str(history), str(output), "--out-ext", "jpg", "--core"]
    words += ["--library", ":memory:", "--configdir", str(home), "--cachedir", str(home)]
    for setting in (
        "plugins/darkroom/workflow=none",
        "plugins/darkroom/chromatic-adaptation=legacy",
        f"plugins/imageio/format/jpeg/quality={quality}",
        "resourcelevel=large",
    ):
        words += ["--conf", setting]
    return words + (["--conf", "opencl=TRUE"] if device == "gpu" else ["--disable-opencl"])
